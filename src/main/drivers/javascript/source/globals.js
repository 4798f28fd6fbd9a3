// The globals for which the driver has stand-ins.

/** In every run. */
export const NODE_GLOBALS = (
  'console process require module exports global __dirname __filename alert prompt confirm print Date performance ' +
  'setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate'
).split(' ');

/** Only while functions are called. A game that uses one needs its page to be played. */
export const PAGE_GLOBALS = (
  'document window location navigator history screen localStorage sessionStorage fetch XMLHttpRequest WebSocket event ' +
  'addEventListener requestAnimationFrame cancelAnimationFrame getComputedStyle matchMedia customElements HTMLElement ' +
  'Audio AudioContext Image MutationObserver $ jQuery React ReactDOM Vue angular Swal swal confetti io'
).split(' ');
