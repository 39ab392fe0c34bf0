<template><main><slot /><slot name="second" /><div id="modals" /></main></template>
