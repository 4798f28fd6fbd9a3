// Runs a program's scripts far enough to define everything, without playing its game.
import { Run, Stopped } from '../running/run.js';
import { undefinedName } from '../running/troubles.js';
import { Stubs } from './stubs.js';

/** @import { Trouble } from '../protocol' */
/** @import { Executable } from '../running/executable.js' */

/** @typedef {[name: string, isConstant: boolean, get: () => any, set: (value: any) => void]} Accessor */

const MAX_LOADING_STEPS = 20_000_000;
const MAX_LOADING_OUTPUT = 10_000;
export const MAX_CALL_OUTPUT = 200;

/** Also what the loaded functions run in, and what their code calls `$driver`. */
export class Loading extends Run {
  isLoading = true;
  maxSteps = MAX_LOADING_STEPS;
  /** The top level of each unit, and then each function that showed its own. @type {Map<unknown, Accessor[]>} */
  scopes = new Map();
  /** The variables of other functions that ran. @type {Map<number, Accessor[]>} */
  locals = new Map();
  /** @type {Trouble[]} */
  warnings = [];
  output = '';
  /** What a statement lacked that did not run to its end, so that its variables have no value. */
  unfinished = '';
  stubs = new Stubs(this);

  /** @param {Executable} executable */
  constructor(executable) {
    super();
    this.executable = executable;
    const { run, modules, standIns } = executable.start(
      this,
      (specifier) => this.stubs.absent(specifier),
      (name) => this.stubs.global(name),
    );
    this.modules = modules;
    this.standIns = standIns;
    for (const unit of executable.bundle.units) this.runStatement(() => run(unit));
    for (const listener of this.stubs.onLoad) this.runStatement(() => listener(this.stubs.global('document')));
  }

  /** @param {() => unknown} action */
  runStatement(action) {
    try {
      action();
      this.keepOutput();
    } catch (error) {
      this.failed(error);
    }
  }

  /** What the function gives, or nothing if it fails. @param {() => any} action */
  attempt(action) {
    try {
      return action();
    } catch {
      this.begin();
      return undefined;
    }
  }

  begin() {
    super.begin();
    this.stubs.stoodIn = '';
  }

  /** What follows a game that was never played is nonsense. */
  keepOutput() {
    if (!this.unfinished) this.output = (this.output + this.printed).slice(0, MAX_LOADING_OUTPUT);
    this.begin();
  }

  /** A statement at the top level has ended early. @param {unknown} error */
  failed(error) {
    const trouble = error instanceof Stopped ? undefined : this.troubleOf(error);
    if (trouble && !this.unfinished) this.warnings.push(trouble);
    this.keepOutput();
    this.unfinished ||= trouble ? (trouble.lacks ?? '') : 'input';
  }

  /** @param {unknown} error @returns {Trouble} */
  troubleOf(error) {
    const trouble = this.executable.troubleOf(error, this);
    const name = undefinedName(error);
    const { missing, units } = this.executable.bundle;
    const isSetByPlay = units.some(({ scopes }) => scopes.implicit.has(name));
    const behindName = name && (isSetByPlay ? name : missing[0]);
    return { ...trouble, lacks: trouble.lacks || behindName || (name ? '' : this.stubs.stoodIn) };
  }

  /** A search may print much and still be right, so only the end of a call's output is kept. */
  flood() {
    if (this.isLoading) super.flood();
    this.printed = this.printed.slice(-MAX_CALL_OUTPUT);
  }

  /** @param {Accessor[]} accessors */
  showTop(accessors) {
    this.scopes.set(accessors, accessors);
  }

  /** @param {number} number @param {Accessor[]} accessors */
  showScope(number, accessors) {
    if (!this.scopes.has(number)) this.scopes.set(number, accessors);
  }

  /** @param {number} number @param {Accessor[]} accessors */
  showLocals(number, accessors) {
    if (!this.locals.has(number)) this.locals.set(number, accessors);
  }

  /** Constants are made settable for the checker, and not for the program. */
  assignToConstant() {
    throw new TypeError('Assignment to constant variable.');
  }
}
