// Package explore uses the explorer's two pages in Chromium.
package explore
