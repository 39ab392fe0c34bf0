// Syntax colours. The server styles what it knows from tokens and nodes; the
// JavaScript between is coloured here, one visible row at a time.

// By the server's numbers.
const styleNames = ['code', 'tag', 'attribute', 'directive', 'string', 'text', 'comment', 'faint']

const syntax = new RegExp([
  /(?<comment>\/\*.*?\*\/|\/\/.*)/,
  /(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/,
  /(?<tag>‹.*?›|<\/?(?:template|script|style)\b)/,
  /(?<keyword>\b(?:import|export|from|as|const|let|function|return|if|else|with|null|true|false|void|new)\b)/,
  /(?<helper>\b_(?!ctx\b|cache\b|hoisted_)[A-Za-z]\w*)/,
  /(?<number>\b\d+\b)/,
].map(part => part.source).join('|'), 'g')

function highlighted(text) {
  const parts = []
  let done = 0
  for (const match of text.matchAll(syntax)) {
    const name = Object.keys(match.groups).find(name => match.groups[name])
    parts.push(text.slice(done, match.index), h('span', { class: name }, match[0]))
    done = match.index + match[0].length
  }
  return [...parts, text.slice(done)]
}
