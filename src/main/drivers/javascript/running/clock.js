// Time that passes only when the driver says so.

const NOON = 1_700_049_600_000;
const MOMENT_MS = 0.1;
const RealDate = Date;

/** How long a person waits for a program to do something by itself. */
export const PATIENCE_MS = 10_000;

export class Clock {
  now = 0;
  count = 0;
  /** @type {Map<number, {due: number, action: () => unknown, period?: number}>} */
  timers = new Map();

  /** @param {number} seed */
  constructor(seed) {
    this.start = NOON + 1001 * seed;
  }

  /** It moves on a little each time that it is read, so that a loop which watches it ends. */
  read() {
    return (this.now += MOMENT_MS);
  }

  /** @param {() => unknown} action @param {unknown} delay */
  add(action, delay, repeats = false) {
    const wait = Math.max(Number(delay) || 0, 1);
    this.timers.set(++this.count, { due: this.now + wait, action, period: repeats ? wait : undefined });
    return this.count;
  }

  /** Moves on to the first timer that is due by then, and gives its action. @param {number} end */
  next(end) {
    let first;
    for (const entry of this.timers) if (entry[1].due <= end && !(first && first[1].due <= entry[1].due)) first = entry;
    if (!first) return undefined;
    const [id, timer] = first;
    this.now = Math.max(this.now, timer.due);
    if (timer.period) timer.due = this.now + timer.period;
    else this.timers.delete(id);
    return timer.action;
  }

  /** What a program finds in place of the real ones. */
  globals() {
    const timer =
      (/** @type {boolean} */ repeats) =>
      (/** @type {unknown} */ action, delay = 0, /** @type {unknown[]} */ ...given) =>
        this.add(
          () => (typeof action === 'function' ? action(...given) : (0, eval)(/** @type {string} */ (action))),
          delay,
          repeats,
        );
    const clear = (/** @type {number} */ id) => void this.timers.delete(id);
    const now = () => Math.floor(this.start + this.read());
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      clearTimeout: clear,
      clearInterval: clear,
      performance: { now: () => this.read(), mark() {}, measure() {} },
      Date: new Proxy(RealDate, {
        construct: (real, given, kind) => Reflect.construct(real, given.length > 0 ? given : [now()], kind),
        get: (real, key) => (key === 'now' ? now : Reflect.get(real, key)),
      }),
    };
  }
}

/** @type {MessageChannel | undefined} */
let channel;
/** @type {(() => void)[]} */
const waiting = [];
const { setImmediate } = /** @type {{setImmediate?: (action: () => void) => void}} */ (globalThis);

/** Lets a program's promises run as far as they can. Browsers slow down timers, and not messages. @returns {Promise<void>} */
export function nextTask() {
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
    waiting.push(resolve);
    channel.port2.postMessage(0);
  });
}
