// What Node gives a program, with no way out: its files are in memory, and it has no network.
import { baseName, normalize } from '../source/paths.js';
import { consoleFor, format, inspect } from './console.js';
import { Emitter } from './emitter.js';
import { keyboardModules, PROMISED, Terminal } from './terminal.js';

/** @import { Program } from '../source/program.js' */
/** @import { Run } from './run.js' */

/** @param {Run} run @param {Program} program */
export function nodeFor(run, program) {
  const write = (/** @type {unknown} */ text) => (run.write(String(text)), true);
  const nothing = () => {};
  const terminal = new Terminal(run);
  const console = consoleFor(write);
  const log = (text = '') => void write(`${text}\n`);
  const clock = run.clock.globals();
  const folder = `/${normalize(`${program.main}/..`)}`;
  const stdout = {
    write,
    isTTY: true,
    columns: 80,
    rows: 24,
    on: nothing,
    cursorTo: nothing,
    moveCursor: nothing,
    clearLine: nothing,
  };
  const process = Object.assign(new Emitter(), {
    stdin: terminal,
    stdout,
    stderr: stdout,
    argv: ['node', `/${program.main}`],
    env: {},
    platform: 'linux',
    cwd: () => folder,
    openStdin: () => terminal,
    exit: () => run.stop('exited'),
    nextTick: (/** @type {Function} */ action, /** @type {unknown[]} */ ...given) =>
      void Promise.resolve().then(() => action(...given)),
  });
  const shell = (/** @type {string} */ command) =>
    /^(?:cls|clear)$/.test(command) ? (console.clear(), '') : run.lack('another program');
  const join = (/** @type {string[]} */ ...parts) => (parts[0].startsWith('/') ? '/' : '') + normalize(parts.join('/'));
  const sleep = (delay = 0) => new Promise((resolve) => clock.setTimeout(resolve, delay));
  Object.assign(clock.setTimeout, { [PROMISED]: sleep });

  /** @type {Record<string, any>} */
  const modules = {
    ...keyboardModules(terminal),
    process,
    console,
    events: Emitter,
    fs: filesFor(run, program, folder),
    os: { EOL: '\n', platform: () => 'linux' },
    path: {
      join,
      resolve: join,
      sep: '/',
      basename: baseName,
      dirname: (/** @type {string} */ path) => join(path, '..'),
    },
    url: { fileURLToPath: (/** @type {string} */ url) => url.replace('file://', '') },
    util: { format, inspect: (/** @type {unknown} */ value) => inspect(value), promisify },
    assert: Object.assign((/** @type {unknown} */ truth) => truth || run.lack('assert'), {
      equal: nothing,
      deepEqual: nothing,
    }),
    child_process: { execSync: shell, spawnSync: shell, exec: shell },
    'timers/promises': { setTimeout: sleep },
    ...Object.fromEntries(['chalk', 'colors/safe', 'picocolors', 'cli-color'].map((name) => [name, UNCOLOURED])),
    ...Object.fromEntries(['clear', 'console-clear', 'cli-clear'].map((name) => [name, console.clear])),
  };
  const globals = {
    ...clock,
    console,
    process,
    global: globalThis,
    setImmediate: (/** @type {Function} */ action, /** @type {unknown[]} */ ...given) =>
      clock.setTimeout(action, 0, ...given),
    clearImmediate: clock.clearTimeout,
    alert: log,
    print: log,
    prompt: (question = '') => terminal.ask(`${question}\n`),
    confirm: (question = '') => (log(question), run.agrees),
  };
  return { terminal, modules, globals };
}

/** Any chain of colours, as no colour at all. @type {any} */
const UNCOLOURED = new Proxy(() => {}, {
  get: (_, key) =>
    key === 'then' ? undefined : /^(?:bg)?(?:hex|rgb|keyword)$/i.test(String(key)) ? () => UNCOLOURED : UNCOLOURED,
  apply: (_, __, texts) => texts.join(' '),
});

/** @param {any} action */
function promisify(action) {
  /** @this {unknown} @param {unknown[]} given */
  function promised(...given) {
    return new Promise((resolve, reject) => {
      // A bound question of readline has lost its mark, and its answer comes first.
      const isQuestion = action.name === 'bound question';
      action.call(
        this,
        ...given,
        isQuestion
          ? resolve
          : (/** @type {unknown} */ error, /** @type {unknown} */ value) => (error ? reject(error) : resolve(value)),
      );
    });
  }
  return action[PROMISED] ?? promised;
}

/** @param {Run} run @param {Program} program @param {string} folder */
function filesFor(run, program, folder) {
  const texts = new Map(program.texts);
  const keyOf = (/** @type {string} */ path) => normalize(String(path).startsWith('/') ? path : `${folder}/${path}`);
  const missing = (/** @type {string} */ path) =>
    Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: 'ENOENT', path });
  /** @type {Record<string, (path: string, text: string) => unknown>} */
  const operations = {
    readFile(path) {
      if (typeof path === 'number' || path === '/dev/stdin') run.lack('the end of the input');
      if (!texts.has(keyOf(path))) throw missing(path);
      return texts.get(keyOf(path));
    },
    writeFile: (path, text) => void texts.set(keyOf(path), String(text)),
    appendFile: (path, text) => void texts.set(keyOf(path), (texts.get(keyOf(path)) ?? '') + text),
    unlink: (path) => void texts.delete(keyOf(path)),
    exists: (path) => texts.has(keyOf(path)),
    mkdir() {},
  };
  /** @type {Record<string, any>} */
  const fs = { promises: {} };
  for (const [name, operation] of Object.entries(operations)) {
    fs[`${name}Sync`] = operation;
    fs.promises[name] = async (/** @type {string} */ path, /** @type {string} */ text) => operation(path, text);
    fs[name] = (/** @type {any[]} */ ...given) => {
      const then = given.pop();
      fs.promises[name](...given).then((/** @type {unknown} */ value) => then(null, value), then);
    };
  }
  return fs;
}

/**
 * A module for which a member that it has not got is lacking, and no fault of the program's.
 * @param {Record<string, any>} modules @param {string} specifier @param {Run} run
 */
export function builtIn(modules, specifier, run) {
  const name = specifier.replace(/^node:/, '');
  const module = name === 'fs/promises' ? modules.fs.promises : Object.keys(modules).includes(name) && modules[name];
  if (!module || typeof module === 'function') return module;
  return new Proxy(module, {
    get: (known, key) =>
      key in known || typeof key === 'symbol' || key === 'then' ? known[key] : () => run.lack(`${name}.${key}`),
  });
}
