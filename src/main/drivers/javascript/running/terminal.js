// The keyboard, by each of the ways in which a program for Node reads it.
import { Emitter } from './emitter.js';

/** @import { Run } from './run.js' */

/** Under this key a function keeps its form that gives a promise. */
export const PROMISED = Symbol('promised');

/** `process.stdin`. */
export class Terminal extends Emitter {
  isTTY = true;
  isRaw = false;
  isPaused = false;
  /** @type {string | null} */
  unread = null;
  /** @type {Lines[]} */
  readers = [];

  /** @param {Run} run */
  constructor(run) {
    super();
    this.run = run;
  }

  /** How the program waits, if anything that is typed would reach it. */
  get waiting() {
    const hasListener = ['data', 'readable', 'keypress'].some((event) => this.listenerCount(event) > 0);
    if (this.isPaused || !(hasListener || this.readers.some((reader) => reader.isListening))) return '';
    return this.isRaw ? 'awaits-key' : 'awaits-text';
  }

  /** @param {string} line */
  type(line) {
    for (const text of this.isRaw ? line || '\r' : [`${line}\n`]) {
      this.unread = text;
      this.emit('readable');
      this.emit('data', text);
      this.emit('keypress', text, { name: text === '\r' ? 'return' : text.toLowerCase(), sequence: text, ctrl: false });
    }
    for (const reader of [...this.readers]) reader.take(line);
  }

  read() {
    const text = this.unread;
    this.unread = null;
    return text;
  }

  setRawMode(isRaw = true) {
    return Object.assign(this, { isRaw });
  }

  pause() {
    return Object.assign(this, { isPaused: true });
  }

  resume() {
    return Object.assign(this, { isPaused: false });
  }

  destroy() {
    return this.pause();
  }

  setEncoding() {
    return this;
  }

  /** Waits in the midst of the program, as `prompt` does. @param {unknown} question */
  ask(question = '', ending = 'awaits-text') {
    this.run.write(String(question));
    return this.run.ask(ending);
  }
}

/** An interface of `readline`. */
export class Lines extends Emitter {
  /** @type {((line: string) => void) | undefined} */
  answer;

  /** @param {Terminal} terminal @param {{prompt?: string}} options */
  constructor(terminal, options) {
    super();
    this.terminal = this.input = terminal;
    this.promptText = options?.prompt ?? '> ';
    terminal.resume().readers.push(this);
  }

  get isListening() {
    return Boolean(this.answer) || this.listenerCount('line') > 0;
  }

  /** @param {string} line */
  take(line) {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit('line', line);
  }

  /** As in Node, a question that is still open keeps the answer. @param {string} text @param {any[]} rest */
  question(text, ...rest) {
    const { terminal } = this;
    if (!terminal.run.isPlayed) terminal.ask(text);
    if (!terminal.readers.includes(this)) throw new Error('readline was closed');
    terminal.resume().run.write(String(text));
    return new Promise((resolve) => (this.answer ??= rest.find((each) => typeof each === 'function') ?? resolve));
  }

  prompt() {
    this.terminal.resume().run.write(this.promptText);
  }

  /** @param {string} text */
  setPrompt(text) {
    this.promptText = text;
  }

  /** @param {string} text */
  write(text) {
    this.terminal.run.write(text ?? '');
  }

  pause() {
    this.terminal.pause();
  }

  resume() {
    this.terminal.resume();
  }

  close() {
    if (!this.terminal.readers.includes(this)) return;
    this.terminal.pause().readers = this.terminal.readers.filter((reader) => reader !== this);
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    const next = async () => {
      const isOpen = this.terminal.readers.includes(this);
      return { done: !isOpen, value: isOpen ? await this.question('') : undefined };
    };
    return { next };
  }
}

Object.assign(Lines.prototype.question, { [PROMISED]: Lines.prototype.question });

/** The modules that read the keyboard, by name. @param {Terminal} terminal */
export function keyboardModules(terminal) {
  const nothing = () => {};
  const readline = {
    createInterface: (/** @type {{prompt?: string}} */ options) => new Lines(terminal, options),
    clearScreenDown: () => terminal.run.write('\f'),
    ...Object.fromEntries(['cursorTo', 'moveCursor', 'clearLine', 'emitKeypressEvents'].map((name) => [name, nothing])),
  };
  const promptSync = (/** @type {unknown} */ question, fallback = '') =>
    terminal.ask(question) || (typeof fallback === 'string' ? fallback : '');
  return {
    readline: { ...readline, promises: readline },
    'readline/promises': readline,
    'prompt-sync': () => promptSync,
    'readline-sync': readlineSync(terminal),
    inquirer: inquirer(terminal),
    prompt: {
      start: nothing,
      /** @param {any} fields @param {Function} [then] */
      get(fields, then) {
        const names = fields.properties
          ? Object.keys(fields.properties)
          : [fields].flat().map((field) => field.name ?? field);
        const answers = Object.fromEntries(names.map((name) => [name, terminal.ask(`prompt: ${name}: `)]));
        return then ? void terminal.run.clock.add(() => then(null, answers), 0) : Promise.resolve(answers);
      },
    },
  };
}

/** @param {Terminal} terminal */
function readlineSync(terminal) {
  /** @param {string} text @param {{limit?: any, limitMessage?: string}} options */
  const question = (text, { limit, limitMessage = 'Input another, please.' } = {}) => {
    for (;;) {
      const line = terminal.ask(text).trim();
      const allows = (/** @type {any} */ rule) =>
        typeof rule === 'function'
          ? rule(line)
          : (rule.test?.(line) ?? String(rule).toLowerCase() === line.toLowerCase());
      if (limit === undefined || [limit].flat().some(allows)) return line;
      if (String(limit).includes('$<')) terminal.run.lack('readline-sync');
      terminal.run.write(`${limitMessage}\n`);
    }
  };
  const number = (/** @type {(text: string) => number} */ parse) => (/** @type {string} */ text) =>
    parse(
      question(text, {
        limit: (/** @type {string} */ line) => !Number.isNaN(parse(line)),
        limitMessage: 'Input valid number, please.',
      }),
    );
  const keyIn = (text = '') => terminal.ask(text, 'awaits-key').charAt(0);
  const keyInYN = (text = '') => keyIn(`${text} [y/n]: `).toLowerCase() === 'y';
  return {
    question,
    questionInt: number(parseInt),
    questionFloat: number(parseFloat),
    prompt: (options = {}) => question('> ', options),
    keyIn,
    keyInYN,
    keyInYNStrict: keyInYN,
    keyInPause: (text = 'Continue...') => void keyIn(text),
    keyInSelect: (/** @type {string[]} */ items, text = '') =>
      Number(keyIn(`${items.map((item, i) => `[${i + 1}] ${item}\n`).join('')}${text}: `)) - 1,
    setDefaultOptions() {},
  };
}

/** Only its questions that take a typed line. @param {Terminal} terminal */
function inquirer(terminal) {
  return {
    /** @param {any} questions */
    async prompt(questions) {
      /** @type {Record<string, unknown>} */
      const answers = {};
      for (const { type = 'input', name, message, validate = () => true, ...rest } of [questions].flat()) {
        if (type !== 'input' || Object.keys(rest).length > 0) terminal.run.lack('more of inquirer than plain input');
        for (;;) {
          const verdict = await validate((answers[name] = terminal.ask(`? ${message} `)), answers);
          if (verdict === true) break;
          terminal.run.write(`>> ${verdict}\n`);
        }
      }
      return answers;
    },
  };
}
