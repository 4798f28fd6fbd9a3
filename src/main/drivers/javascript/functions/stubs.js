// Stand-ins for a page and for missing packages, while a program's functions are called.

/** @import { Loading } from './loading.js' */

const TEXT = /^(?:textContent|innerText|innerHTML|value)$/;
const PAGE = 'an HTML page';
/** They show or play things, and give a function nothing to decide by. */
const DECORATIVE = /react|vue|confetti|styled|sound|swal|\.(?:s?css|svg|png|jpg|mp3|wav)$/i;

export class Stubs {
  /** What the page's cells hold, for a program that keeps its board there. @type {unknown[]} */
  cells = [];
  /** What waits for the page to load. @type {Function[]} */
  onLoad = [];
  /** The last thing for which a stub was used. */
  stoodIn = '';
  all = new WeakSet();
  /** @type {Map<string, unknown>} */
  globals = new Map();

  /** @param {Loading} run */
  constructor(run) {
    this.run = run;
    const cells = Array.from({ length: 10 }, (_, index) => this.cell(index));
    const nineCells = () => this.used(PAGE, cells.slice(0, 9));
    /** An id such as `cell4` or `12` (row 1, column 2) is a cell's. @param {unknown} id */
    this.element = (id) => {
      const digits = /player|score/i.test(String(id)) ? [] : (String(id).match(/\d/g) ?? []).map(Number);
      return this.used(PAGE, cells[digits.length === 2 ? 3 * digits[0] + digits[1] : digits[0]] ?? this.stub(PAGE));
    };
    /** @param {unknown} event @param {unknown} listener */
    this.whenLoaded = (event, listener) =>
      void (/load/i.test(String(event)) && typeof listener === 'function' && this.onLoad.push(listener));
    const start = (/** @type {unknown} */ value) => (typeof value === 'function' ? value() : value);
    /** What every stub has. */
    this.common = {
      __proto__: null,
      getElementById: this.element,
      querySelector: this.element,
      querySelectorAll: nineCells,
      getElementsByClassName: nineCells,
      getElementsByTagName: nineCells,
      addEventListener: this.whenLoaded,
      ready: (/** @type {unknown} */ listener) => this.whenLoaded('load', listener),
      getItem: () => null,
      // So that a loop which empties an element ends.
      hasChildNodes: () => false,
      removeChild() {
        Object.assign(this, { firstChild: null, lastChild: null });
      },
      alert: (text = '') => run.write(`${text}\n`),
      prompt: () => run.ask('awaits-text'),
      useState: (/** @type {unknown} */ value) => [start(value), () => {}],
      useMemo: start,
      useCallback: (/** @type {unknown} */ action) => action,
      Component: class {
        /** @param {unknown} props */
        constructor(props = {}) {
          this.props = props;
        }

        setState() {}
      },
    };
  }

  /** @param {unknown} value */
  isStub(value) {
    return this.all.has(Object(value));
  }

  /** @template T @param {string} what @param {T} value */
  used(what, value) {
    this.stoodIn = what;
    return value;
  }

  /** A package or a file that is not there. @param {string} specifier */
  absent(specifier) {
    return this.stub(specifier, {}, !DECORATIVE.test(specifier));
  }

  /** What a page, or a library such as p5.js, would define. @param {string} name */
  global(name) {
    if (!this.globals.has(name)) this.globals.set(name, this.makeGlobal(name));
    return this.globals.get(name);
  }

  /** @param {string} name */
  makeGlobal(name) {
    if (name === '$' || name === 'jQuery') {
      return (/** @type {unknown} */ argument) => (
        this.whenLoaded('load', argument),
        this.element(typeof argument === 'string' ? argument : '')
      );
    }
    if (name === '_') return this.absent('lodash');
    return Reflect.get(this.common, name) ?? Reflect.get(Math, name) ?? this.element(name);
  }

  /**
   * An object that can be called, and has every property.
   * @param {string} what it stands for
   * @param {Record<string | symbol, unknown>} known its real properties
   * @param {boolean} decides whether its results matter, so that it must not be called for them
   * @returns {any}
   */
  stub(what, known = {}, decides = false) {
    const another = () => this.used(what, this.stub(what, {}, decides));
    const call = () => (decides && !this.run.isLoading ? this.run.lack(what) : another());
    const proxy = new Proxy(function () {}, {
      get: (_, key) => {
        if (key in known) return known[key];
        if (key === Symbol.toPrimitive) return () => this.used(what, '');
        if (key === Symbol.iterator) return () => (decides && !this.run.isLoading ? this.run.lack(what) : [].values());
        if (key === 'length') return decides && !this.run.isLoading ? this.run.lack(what) : 0;
        if (typeof key === 'symbol' || key === 'then') return undefined;
        return TEXT.test(key) ? this.used(what, '') : (known[key] = Reflect.get(this.common, key) ?? another());
      },
      set: (_, key, value) => {
        const isCell = Object.getOwnPropertyDescriptor(known, key)?.set;
        if (!isCell && TEXT.test(String(key))) return this.run.isLoading || (this.run.write(`${value}\n`), true);
        if (key === 'onload') this.whenLoaded('load', value);
        else if (proxy === this.globals.get('window') && !(key in globalThis)) Reflect.set(globalThis, key, value);
        known[key] = value;
        return true;
      },
      apply: call,
      construct: (_, __, kind) => (this.isStub(kind) ? call() : Object.create(kind.prototype)),
    });
    this.all.add(proxy);
    return proxy;
  }

  /** @param {number} index */
  cell(index) {
    const get = () => this.cells[index] ?? '';
    const text = { get, set: (/** @type {unknown} */ mark) => (this.cells[index] = mark) };
    const hasClass = (/** @type {string} */ mark) => get() === mark;
    const known = {
      hasClass,
      text: get,
      html: get,
      val: get,
      classList: this.stub(PAGE, { contains: hasClass }),
      id: String(index),
    };
    return this.stub(
      PAGE,
      Object.defineProperties(known, { textContent: text, innerText: text, innerHTML: text, value: text }),
    );
  }
}
