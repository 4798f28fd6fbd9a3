// Gives a page what a frame with no origin has not got, and takes away what would reach its reader.
import { consoleFor } from '../running/console.js';

/** @import { Visit } from './runner.js' */

const FRAME_MS = 50;
const nothing = () => {};

/** @param {Visit} visit */
export function furnishWindow(visit) {
  const { clock, session } = visit;
  const { performance: ownPerformance, ...timers } = clock.globals();
  const lack = (/** @type {string} */ what) =>
    function () {
      visit.lack(what);
    };
  const network = ['fetch', 'WebSocket', 'EventSource', 'RTCPeerConnection', 'webkitRTCPeerConnection'];
  define(window, {
    ...timers,
    ...Object.fromEntries(network.map((name) => [name, lack('the network')])),
    Worker: lack('a worker'),
    console: consoleFor((text) => visit.write(text)),
    alert: (text = '') => visit.look(String(text)),
    confirm: (text = '') => (visit.look(String(text)), session.agrees),
    prompt: (text = '', fallback = '') => visit.ask('awaits-text', String(text)) || String(fallback),
    open: (address = '') => (visit.go(address), null),
    requestAnimationFrame: (/** @type {Function} */ action) => clock.add(() => action(clock.now), FRAME_MS),
    cancelAnimationFrame: timers.clearTimeout,
    localStorage: storage((session.storage.local ??= {})),
    sessionStorage: storage((session.storage.session ??= {})),
    focus: nothing,
  });
  define(performance, { now: ownPerformance.now });
  define(XMLHttpRequest.prototype, { send: lack('the network') });
  define(document, { cookie: '' });
  define(history, { pushState: nothing, replaceState: nothing, back: nothing, go: () => visit.go('') });
  define(crypto, {
    getRandomValues: (/** @type {number[]} */ list) => (
      list.forEach((_, i) => (list[i] = Math.random() * 2 ** 32)),
      list
    ),
  });
  define(Element.prototype, { scrollIntoView: nothing });
  for (const { prototype } of [HTMLElement, SVGElement]) define(prototype, { focus: nothing });
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) define(prototype, { select: nothing });
  define(HTMLMediaElement.prototype, { play: async () => {} });
  // A dialog would take the focus from the reader's page, so it is opened as an attribute opens it.
  if (self.HTMLDialogElement) define(HTMLDialogElement.prototype, { show: openDialog, showModal: openDialog });
  if (visit.facts.missing.some((script) => /sweetalert/i.test(script))) standInForSweetAlert(visit);
  if (visit.facts.missing.some((script) => /^confetti\.browser/.test(script))) define(window, { confetti: async () => {} });
  followLinks(visit);
}

/** Its dialogs tell, or ask yes or no, as the browser's own do. @param {Visit} visit */
function standInForSweetAlert(visit) {
  const fire = async (/** @type {any[]} */ ...given) => {
    const options = typeof given[0] === 'object' ? given[0] : { title: given[0], text: given[1] };
    if (options.input || options.content) visit.lack('SweetAlert');
    visit.look([options.title, options.text, options.html].filter(Boolean).join('\n') || ' ');
    const isConfirmed = visit.session.agrees || !(options.showCancelButton || options.buttons);
    return isConfirmed && { isConfirmed, value: true };
  };
  define(window, { Swal: { fire }, swal: Object.assign(fire, { fire }) });
}

/** @param {object} owner @param {Record<string, unknown>} members */
function define(owner, members) {
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** @this {HTMLDialogElement} */
function openDialog() {
  this.open = true;
}

/** @param {Record<string, string>} items */
function storage(items) {
  const methods = {
    getItem: (/** @type {string} */ key) => items[key] ?? null,
    setItem: (/** @type {string} */ key, /** @type {unknown} */ value) => void (items[key] = String(value)),
    removeItem: (/** @type {string} */ key) => void delete items[key],
    clear: () => Object.keys(items).forEach((key) => delete items[key]),
  };
  return new Proxy(items, {
    get: (_, key) =>
      Reflect.get(methods, key) ?? (key === 'length' ? Object.keys(items).length : Reflect.get(items, key)),
    set: (_, key, value) => Reflect.set(items, key, String(value)),
  });
}

/** The stand-in for `location`. @param {Visit} visit */
export function locationOf(visit) {
  const { path, search } = visit.session;
  const url = new URL(path + search, 'https://page.invalid/');
  const go = (address = '') => visit.go(String(address));
  const methods = { reload: () => go(), assign: go, replace: go, toString: () => url.href };
  return new Proxy(methods, {
    get: (known, key) => Reflect.get(known, key) ?? Reflect.get(url, key),
    set: (_, key, value) => (key === 'hash' ? Reflect.set(url, key, value) : (go(value), true)),
  });
}

/** The frame may neither leave its page nor send a form, so the driver does both for it. @param {Visit} visit */
function followLinks(visit) {
  /** @param {HTMLFormElement} form */
  const send = (form) => {
    const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    const action = form.getAttribute('action') ?? '';
    if (form.getAttribute('method') === 'dialog') form.closest('dialog')?.close();
    else if (/^javascript:/i.test(action)) visit.clock.add(() => (0, eval)(action), 0);
    else visit.go(`${action.replace(/[?#].*/, '')}?${query}`);
  };
  /** @param {HTMLFormElement} form @param {HTMLElement} [submitter] */
  const submit = (form, submitter) => {
    const event = Object.assign(new Event('submit', { bubbles: true, cancelable: true }), { submitter });
    if ((form.noValidate || form.checkValidity()) && form.dispatchEvent(event)) send(form);
  };
  define(HTMLFormElement.prototype, {
    /** @this {HTMLFormElement} */
    submit() {
      send(this);
    },
    /** @this {HTMLFormElement} @param {HTMLElement} [submitter] */
    requestSubmit(submitter) {
      submit(this, submitter);
    },
  });
  addEventListener('click', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const address = target.closest('a[href]')?.getAttribute('href');
    const button = /** @type {HTMLButtonElement | null} */ (target.closest('button, input'));
    if (event.defaultPrevented || /^javascript:/i.test(address ?? '')) return;
    if (button?.form && button.type === 'submit') submit(button.form, button);
    else if (typeof address === 'string') visit.go(address);
    else return;
    event.preventDefault();
  });
}
