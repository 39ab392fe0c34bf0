// Building elements. Text only ever becomes text nodes: nothing here parses HTML.

const byId = id => document.getElementById(id)

// h returns an element. An attribute that starts with "on" is a listener, and
// attributes and children that are false or undefined are left out.
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value)
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : value)
  }
  for (const child of children.flat()) {
    if (child) element.append(child)
  }
  return element
}

// lastAtMost returns the index of the last of some rising numbers that is not
// above value, or 0.
function lastAtMost(numbers, value) {
  let low = 0
  for (let high = numbers.length; high - low > 1;) {
    const middle = (low + high) >> 1
    if (numbers[middle] <= value) low = middle
    else high = middle
  }
  return low
}

const pageData = JSON.parse(byId('data').textContent)
