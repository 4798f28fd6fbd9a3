// CommonJS, so that jQuery runs only in a page that asks for it.
module.exports = () => require('jquery');
