// What a guarded program calls as it runs: it counts its steps, keeps its output, and ends it.
import { Clock } from './clock.js';

const MAX_STEPS = 100_000_000;
const STEPS_BETWEEN_CHECKS = 1_000;
const MAX_PRINTED = 100_000;
export const SAMPLE_OF_A_FLOOD = 2_000;

/** Unwinds a program that the driver has ended. Each of the program's guards throws it anew. */
export class Stopped extends Error {}

/** The program needs the real thing where it has a stand-in. */
export class Lacking extends Error {
  /** @param {string} what */
  constructor(what) {
    super(`${what} is not available to the check`);
  }
}

/** A stretch of a program with no one at the keyboard, so it ends at the first wait. */
export class Run {
  isPlayed = false;
  /** The answer to each dialog that asks yes or no. */
  agrees = false;
  maxSteps = MAX_STEPS;
  steps = 0;
  nextCheck = 0;
  printed = '';
  ending = '';
  /** Its stack shows where the program was. */
  stopped = new Stopped();
  /** What a stand-in could not do. */
  lacks = '';

  constructor(seed = 0) {
    this.clock = new Clock(seed);
    Math.random = seededRandom(seed);
  }

  /** Forgets the last stretch. */
  begin() {
    this.steps = this.nextCheck = 0;
    this.printed = this.ending = this.lacks = '';
  }

  step() {
    if (++this.steps > this.nextCheck) this.check();
  }

  check() {
    if (this.ending) throw this.stopped;
    if (this.steps > this.maxSteps) this.stop('timed-out');
    this.nextCheck = this.steps + STEPS_BETWEEN_CHECKS;
  }

  /** @param {string} text */
  write(text) {
    if (!this.ending) this.printed += text;
    if (this.printed.length > MAX_PRINTED) this.flood();
  }

  flood() {
    this.printed = this.printed.slice(0, SAMPLE_OF_A_FLOOD);
    this.stop('timed-out');
  }

  /** Waits for a line of text or a key. @param {string} ending @returns {string} */
  ask(ending) {
    return this.stop(ending);
  }

  /** @param {string} ending @returns {never} */
  stop(ending) {
    if (!this.ending) [this.ending, this.stopped, this.nextCheck] = [ending, new Stopped(), -1];
    throw this.stopped;
  }

  /** @param {string} what @returns {never} */
  lack(what) {
    this.lacks ||= what;
    throw new Lacking(what);
  }

  /** Stands where the source has JSX. */
  jsx() {
    return this.isPlayed ? this.lack('React') : null;
  }
}

/** Mulberry32. @param {number} seed */
function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
