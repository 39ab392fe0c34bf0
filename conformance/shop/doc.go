// Package shop tests in Chromium that what package render writes is hydrated by
// what package bundle builds: the example shop, and pages with hostile data.
package shop
