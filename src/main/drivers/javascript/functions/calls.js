// Lists what is in a loaded program, and calls one function at a time.
import { Stopped } from '../running/run.js';
import { bodiesOf } from '../source/bodies.js';
import { Loading, MAX_CALL_OUTPUT } from './loading.js';
import { Members } from './members.js';
import { cellsOf, isNewBoard, isPlain, read, refill, snapshot, write } from './values.js';

/** @import { Call } from '../protocol' */
/** @import { Executable } from '../running/executable.js' */

/** A message after a short wait belongs to the call. A long wait is for the next game. */
const SHORT_WAIT_MS = 1_000;
const MAX_TIMERS = 10;

export class LoadedProgram {
  /** @param {Executable} executable */
  constructor(executable) {
    const run = (this.run = new Loading(executable));
    const { functions, variables, constants } = (this.members = new Members(run));
    const { program, scripts, handlers } = executable.bundle;
    const trees = [...scripts.filter((script) => program.isLearners(script)), ...handlers].map(({ tree }) => tree);
    const hasBoard = [...variables.values()].some(({ start }) => isNewBoard(start));
    const locals = hasBoard ? [] : [...run.locals.values()].flat().map((accessor) => run.attempt(accessor[2]));
    this.listing = {
      functions: [...functions].map(([name, { parameters }]) => ({
        name,
        parameters: parameters.map((each) => ({ name: each })),
      })),
      variables: [...variables].map(([name, { start }]) => ({ name, value: write(start) })),
      constants: constants.map((value) => write(value)),
      starts: locals.filter(isNewBoard).map((board) => write(board)),
      bodies: bodiesOf(trees, new Map([...functions].reverse().map(([name, { node }]) => [node, name]))),
      printed: run.output,
      warnings: run.warnings,
    };
    this.restoreContents = snapshot([...variables.values()].map(({ start }) => start));
    // The channel stops a call that never ends, and with it the rest of its batch.
    Object.assign(run, { isLoading: false, maxSteps: Infinity });
  }

  /** @param {Call} request */
  call(request) {
    const { run, members } = this;
    run.begin();
    run.clock.timers.clear();
    try {
      return this.callWithBoards(request);
    } finally {
      run.begin();
      for (const { start, get, setters } of members.variables.values()) {
        if (!Object.is(run.attempt(get), start)) for (const set of setters) run.attempt(() => set(start));
      }
      this.restoreContents();
    }
  }

  /** @param {Call} request */
  callWithBoards({ call, arguments: given = [], set: settings = {} }) {
    const { run, members } = this;
    /** The boards that were set, by their JSON, so that one that is also passed is one object. @type {[string, () => unknown][]} */
    const boards = [];
    for (const [name, json] of Object.entries(settings)) {
      const variable = members.variables.get(name);
      if (!variable) continue;
      const value = refill(variable.start, read(json));
      for (const set of variable.setters) run.attempt(() => set(value));
      if (!isPlain(value)) boards.push([given.length > 0 ? JSON.stringify(json) : '', variable.get]);
    }
    const passed = given.map((json) => {
      const same = boards.length > 0 ? boards.findIndex(([text]) => text === JSON.stringify(json)) : -1;
      return same < 0 ? read(json) : boards.splice(same, 1)[0][1]();
    });
    const cells = () =>
      cellsOf([...passed.filter((value) => !isPlain(value)), ...boards.map(([, get]) => run.attempt(get))]);
    const values = () => [...members.variables.values()].map(({ get }) => run.attempt(get));

    const [cellsBefore, before] = [cells(), values()];
    const reply = this.invoke(call, passed);
    let { printed } = run;
    run.begin();
    const [cellsAfter, after] = [cells(), values()];
    const places = [...(cellsAfter.length > cellsBefore.length ? cellsAfter : cellsBefore).keys()];
    const changed = places.filter(
      (place) => place >= cellsAfter.length || !Object.is(cellsBefore[place], cellsAfter[place]),
    );
    const assigned = [...members.variables.keys()].flatMap((name, i) =>
      isPlain(after[i]) && !Object.is(before[i], after[i]) ? [[name, write(after[i])]] : [],
    );
    const end = run.clock.now + SHORT_WAIT_MS;
    for (let count = 0, timer; count < MAX_TIMERS && (timer = run.clock.next(end)); count++) run.attempt(timer);
    printed = (printed + run.printed).slice(-MAX_CALL_OUTPUT);
    return {
      ...reply,
      ...(changed.length > 0 && { changed }),
      ...(printed && { printed }),
      ...(assigned.length > 0 && { assigned: Object.fromEntries(assigned) }),
    };
  }

  /** @param {string} name @param {unknown[]} passed */
  invoke(name, passed) {
    const { run } = this;
    const { action, owner, supplied = [] } = this.members.functions.get(name) ?? {};
    try {
      const value = action?.call(owner, ...supplied, ...passed);
      if (run.lacks || run.stubs.isStub(value)) run.lack(run.stubs.stoodIn || 'an HTML page');
      return run.ending ? { ending: run.ending } : { value: write(value) };
    } catch (error) {
      if (error instanceof Stopped) return { ending: run.ending };
      const trouble = run.troubleOf(error);
      return { ending: 'threw', trouble: { ...trouble, lacks: trouble.lacks || this.unsetVariableIn(name) } };
    }
  }

  /** What a function uses that has no value, because its statement did not run to its end. @param {string} name */
  unsetVariableIn(name) {
    const mentions = this.listing.bodies.find((body) => body.name === name)?.mentions ?? [];
    const accessors = this.run.unfinished ? [...this.run.scopes.values()].flat() : [];
    return accessors.some(([each, , get]) => mentions.includes(each) && this.run.attempt(get) === undefined)
      ? this.run.unfinished
      : '';
  }
}
