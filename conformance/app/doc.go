// Package app builds whole apps with no Node, and uses them in Chromium.
package app
