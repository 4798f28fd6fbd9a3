// Runs a whole console program through a script of actions, and records what it prints.
import { nextTask, PATIENCE_MS } from './clock.js';
import { Lacking, Run, Stopped } from './run.js';

/** @import { Action, Screen, Trouble } from '../protocol' */
/** @import { Executable } from './executable.js' */

const MAX_TIMERS = 10_000;

/** @type {Game | undefined} */
let current;

/** Hears of a promise that failed with no one to catch it, which ends a program in Node. @param {unknown} error */
export const onUnhandledRejection = (error) => current?.fail(error);

/** @param {Executable} executable @param {Action[]} actions @param {number} seed @param {boolean} agrees */
export async function play(executable, actions, seed, agrees) {
  const game = (current = new Game(executable, actions, seed));
  game.agrees = agrees;
  await game.play();
  current = undefined;
  return game.screens;
}

class Game extends Run {
  isPlayed = true;
  /** @type {Screen[]} */
  screens = [];
  /** @type {Trouble | undefined} */
  trouble;

  /** @param {Executable} executable @param {Action[]} actions @param {number} seed */
  constructor(executable, actions, seed) {
    super(seed);
    this.executable = executable;
    this.actions = actions;
  }

  async play() {
    const { terminal, run } = this.executable.start(
      this,
      (specifier) => this.lack(specifier),
      () => undefined,
    );
    const { program, units } = this.executable.bundle;
    await this.attempt(() => run(units.find(({ path }) => path === program.main) ?? this.lack('its own source')));
    while (!this.ending) {
      const end = this.clock.now + PATIENCE_MS;
      for (
        let count = 0, timer;
        !this.ending && (timer = this.clock.next(terminal.waiting ? end : Infinity));
        count++
      ) {
        await this.attempt(count < MAX_TIMERS ? timer : () => this.stop('timed-out'));
      }
      if (!terminal.waiting) break;
      await this.attempt(() => terminal.type(this.ask(terminal.waiting)));
    }
    // A browser tells of a failed promise in a task of its own.
    await nextTask();
    if (this.lacks && !this.trouble)
      [this.ending, this.trouble] = ['threw', this.executable.troubleOf(new Lacking(this.lacks), this)];
    if (this.ending === 'timed-out') this.trouble = this.executable.placeOf(this.stopped);
    if (!this.ending.startsWith('awaits')) this.record(this.ending || 'returned');
    [this.ending, this.nextCheck] = [this.ending || 'returned', -1];
  }

  /** @param {() => unknown} action */
  async attempt(action) {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
    await nextTask();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.ending || error instanceof Stopped) return;
    [this.ending, this.trouble, this.nextCheck] = ['threw', this.executable.troubleOf(error, this), -1];
  }

  /** @param {string} ending */
  ask(ending) {
    if (this.ending || this.lacks) this.stop('threw');
    this.record(ending);
    return this.actions[this.screens.length - 1]?.type ?? this.stop(ending);
  }

  /** @param {string} ending */
  record(ending) {
    this.screens.push({ ending, printed: this.printed, trouble: this.trouble });
    this.begin();
    if (!ending.startsWith('awaits')) this.ending = ending;
  }
}
