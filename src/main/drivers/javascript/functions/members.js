// Finds a loaded program's functions and variables, and makes an object of each class.
import { Lines } from '../running/terminal.js';
import { PRIVATE } from '../source/exposure.js';
import { nameOf, walk } from '../source/syntax.js';
import { cellsOf, isList, isPlain } from './values.js';

/** @import { Node } from '../source/syntax.js' */
/** @import { Accessor, Loading } from './loading.js' */

/**
 * @typedef {{action: Function, node: Node, owner: unknown, supplied: unknown[], parameters: string[]}} Callable
 * @typedef {{start: unknown, get: () => unknown, setters: Accessor[3][]}} Variable
 */

const MAX_DEPTH = 2;
const MAX_CELLS = 100;
const BOARD_NAME = /board|cells|grid|squares/i;
const READS_CELLS =
  /\.(?:textContent|innerText|innerHTML|value)\b(?!\s*=[^=])|classList\.contains|\.hasClass|\.(?:text|html|val)\(\)/;

export class Members {
  /** @type {Map<string, Callable>} */
  functions = new Map();
  /** @type {Map<string, Variable>} */
  variables = new Map();
  /** @type {unknown[]} */
  constants = [];
  seen = new Set();
  /** @type {Set<any>} */
  objects = new Set();
  listedScopes = new Set();

  /** @param {Loading} run */
  constructor(run) {
    this.run = run;
    this.bundle = run.executable.bundle;
    this.listScopes();
    for (const { exports } of run.modules.values()) {
      for (const [name, get] of typeof exports === 'function'
        ? [[exports.name || 'exports', () => exports]]
        : Object.keys(exports).map((key) => [key, () => exports[key]])) {
        if (!isPlain(run.attempt(get))) this.list([name, true, get, () => {}], exports, 0);
      }
    }
    // A factory or a component that nothing has called yet shows its functions when it is.
    for (const { action, owner, node } of this.functions.values()) {
      const number = this.bundle.functions.indexOf(node);
      const takesABoard =
        action.length > 0 && node.params[0]?.type !== 'ObjectPattern' && nameOf(node.params[0]) !== 'props';
      const isFactory = String(action).includes(`showScope(${number},`);
      if (isFactory && !takesABoard && !run.scopes.has(number)) run.attempt(() => action.call(owner, {}));
      this.listScopes();
    }
    for (const [name, callable] of this.functions) if (!this.supply(callable)) this.functions.delete(name);
    if (this.bundle.scripts.some(({ text }) => READS_CELLS.test(text))) {
      this.variables.set('document.cells', {
        start: run.stubs.cells,
        get: () => run.stubs.cells,
        setters: [(cells) => (run.stubs.cells = cells)],
      });
    }
  }

  /** Objects come before classes, so that a class that has an object already is not given another. */
  listScopes() {
    const isFunction = (/** @type {Accessor} */ accessor) =>
      Number(typeof this.run.attempt(accessor[2]) === 'function');
    const scopes = [...this.run.scopes].filter(([key]) => !this.listedScopes.has(key) && this.listedScopes.add(key));
    const accessors = scopes.flatMap((scope) => scope[1]).sort((a, b) => isFunction(a) - isFunction(b));
    // A function goes by the name under which it is declared, before any under which it is required.
    const isAlias = (/** @type {Accessor} */ accessor) =>
      Number(isFunction(accessor) && accessor[2]().name !== accessor[0]);
    for (const accessor of accessors.sort((a, b) => isAlias(a) - isAlias(b))) this.list(accessor, undefined, 0);
  }

  /** @param {Accessor} accessor @param {unknown} owner @param {number} depth */
  list([wanted, isConstant, get, set], owner, depth) {
    const value = this.run.attempt(get);
    let name = wanted.replace(PRIVATE, '#');
    while (this.functions.has(name) || this.variables.has(name)) name = `inner.${name}`;
    if (this.run.stubs.isStub(value) || depth > MAX_DEPTH || this.run.standIns.has(value) || value instanceof Lines)
      return;
    // currentPlayer is one of the players, but its fields are listed again as those of the turn.
    if (!isPlain(value) && this.seen.has(value) && !/^(?:curr|activ)\w*player$/i.test(name)) {
      for (const variable of this.variables.values()) if (variable.start === value) variable.setters.push(set);
      return;
    }
    this.seen.add(value);
    if (typeof value === 'function') this.listFunction(name, value, owner, depth);
    else if (isPlain(value) && isConstant) this.constants.push(value);
    else if (isPlain(value) || this.isBoardOrList(value))
      this.variables.set(name, { start: value, get, setters: [set] });
    else if (!isList(value)) this.listMembers(name, value, depth);
  }

  /** @param {object} value */
  isBoardOrList(value) {
    const isCollection = isList(value) || value instanceof Map || value instanceof Set;
    const items =
      isCollection || Object.getPrototypeOf(value) === Object.prototype ? Object.values(value).flat() : [value];
    const count = items.every(isPlain) && items.length < MAX_CELLS ? cellsOf(value).length : Infinity;
    return isCollection ? count < MAX_CELLS : count === 9 && [3, 9].includes(Object.keys(value).length);
  }

  /** @param {string} name @param {any} action @param {unknown} owner @param {number} depth */
  listFunction(name, action, owner, depth) {
    const text = String(action);
    if (/^class\b/.test(text) || (action.prototype && /^[A-Z]/.test(action.name) && /\bthis\./.test(text))) {
      const isInUse = [...this.objects].some((other) => other.constructor === action);
      this.listMembers(name, action, depth);
      if (!isInUse)
        this.listMembers(name, this.run.attempt(() => new action()) ?? Object.create(action.prototype), depth);
      return;
    }
    const node = this.bundle.functions[Number(/\$driver\.step\((\d+)\)/.exec(text)?.[1])];
    if (!node || !this.bundle.marked.has(node)) return;
    const takesAny = node.params[0]?.type === 'RestElement' || /\barguments\b/.test(text);
    const parameters = Array.from(
      { length: Math.max(action.length, Number(takesAny)) },
      (_, i) => nameOf(node.params[i]) || 'value',
    );
    this.functions.set(name, { action, node, owner, supplied: [], parameters });
  }

  /** @param {string} prefix @param {any} object @param {number} depth */
  listMembers(prefix, object, depth) {
    this.objects.add(object);
    const keys = new Set();
    for (
      let part = object;
      part && part !== Object.prototype && part !== Function.prototype;
      part = Object.getPrototypeOf(part)
    ) {
      for (const key of Object.getOwnPropertyNames(part).slice(0, MAX_CELLS)) keys.add(key);
    }
    for (const key of keys) {
      if (/^(?:constructor|prototype|length|name|caller|arguments|_listeners)$/.test(key)) continue;
      const isConstant = Object.isFrozen(object) || /^[A-Z][A-Z_\d]*$/.test(key);
      // A method that the constructor has bound has no text of its own.
      const get = () =>
        typeof object[key] === 'function' && /^bound /.test(object[key].name)
          ? Object.getPrototypeOf(object)[key]
          : object[key];
      this.list(
        [`${prefix}.${key}`, isConstant, get, (value) => void Reflect.set(object, key, value)],
        object,
        depth + 1,
      );
    }
  }

  /**
   * Passes the page's cells, or one of the program's objects, to a function that wants those first.
   * Says whether the checker can make the other arguments.
   * @param {Callable} callable
   */
  supply(callable) {
    const { node, parameters } = callable;
    const named = [...this.run.scopes.values()].flat().find(([name]) => name === parameters[0]);
    const cells = named && this.run.attempt(named[2]);
    const keys = fieldsUsed(node, parameters[0]);
    const own = [...this.objects].find(
      (object) => keys.some((key) => BOARD_NAME.test(key)) && keys.every((key) => key in object),
    );
    if (Array.isArray(cells) && this.run.stubs.isStub(cells[0])) callable.supplied = [cells];
    else if (own) callable.supplied = [own];
    parameters.splice(0, callable.supplied.length);
    const isAnObject = (/** @type {string[]} */ used) => used.length > 0 && !used.some((key) => BOARD_NAME.test(key));
    return !parameters.some((parameter) => !BOARD_NAME.test(parameter) && isAnObject(fieldsUsed(node, parameter)));
  }
}

/**
 * The fields that a function takes from a parameter, or none if it uses that as a list or a text.
 * @param {Node} definition @param {string} parameter
 */
function fieldsUsed(definition, parameter) {
  /** @type {string[]} */
  const keys = [];
  walk(
    definition.body,
    (node) =>
      void (node.object?.name === parameter && parameter && keys.push(node.computed ? 'length' : node.property.name)),
  );
  return keys.some((key) => key in [] || key in Object('')) ? [] : keys;
}
