// CommonJS, since acorn-jsx requires acorn, and an import of it would bundle a second copy.
module.exports = require('acorn').Parser.extend(require('acorn-jsx')());
