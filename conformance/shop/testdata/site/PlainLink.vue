<template><a>link</a></template>
