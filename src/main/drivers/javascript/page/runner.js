// Plays a page from inside its frame, and posts the session back when it ends or leaves the page.
import { nextTask, PATIENCE_MS } from '../running/clock.js';
import { Linker } from '../running/linker.js';
import { Lacking, Run, Stopped } from '../running/run.js';
import { framesOf, lackShownBy, messageOf, placeOf, undefinedName } from '../running/troubles.js';
import { isRemote, resolve } from '../source/paths.js';
import { Grid } from './grid.js';
import jQuery from './jquery.cjs';
import { click, controlsOf, fill, isField, labelOf, watchListeners } from './mouse.js';
import { lookOf, textOf, visibleElements } from './sight.js';
import { furnishWindow, locationOf } from './window.js';

/** @import { Action, Trouble } from '../protocol' */
/** @import { Module } from '../running/linker.js' */
/** @import { PageFacts, Session } from './session' */

const MAX_VIEWS = 40;
const MAX_TIMERS = 300;
const MAX_DIALOGS = 100;
const HASTE_MS = 1_000;

const realNow = performance.now.bind(performance);
const host = parent;

/** A page from its loading until it is left. It is what the page's guards call `$driver`. */
export class Visit extends Run {
  isPlayed = true;
  /** @type {Trouble | undefined} */
  trouble;
  /** @type {Element[]} */
  controls = [];
  busySince = realNow();
  dialogs = 0;
  hasChanged = false;
  isLeaving = false;

  /**
   * @param {Session & {facts: PageFacts}} start
   * @param {Record<string, (module: Module) => () => void>} modules
   */
  constructor({ facts, ...session }, modules) {
    super(session.seed + session.screens.length);
    this.session = session;
    this.facts = facts;
    this.grid = new Grid(facts.lacksStyles);
    this.address = locationOf(this);
    this.linker = new Linker({
      paths: facts.paths,
      run: (module) => modules[module.path]?.(module)(),
      external: (name) => this.lack(name),
    });
    this.mainModule = this.linker.load(session.path);
    furnishWindow(this);
    watchListeners();
    new MutationObserver(() => (this.hasChanged = true)).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    addEventListener(
      'error',
      (event) => (event.preventDefault(), this.fail(event.error ?? event.message, event.lineno)),
    );
    addEventListener('unhandledrejection', (event) => (event.preventDefault(), this.fail(event.reason)));
    // The driver ends each animation by its own clock, and says so itself.
    for (const type of ['animationend', 'transitionend'])
      addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
    addEventListener('load', () => this.play().catch((error) => this.abandon(error)), { once: true });
  }

  get location() {
    return this.address;
  }

  set location(address) {
    this.go(String(address));
  }

  /** @param {string} path */
  runModule(path) {
    this.linker.load(path);
  }

  /** Code that a page makes as it runs has no guards, so a loop in it could not be ended. @param {unknown} code */
  withoutLoops(code) {
    const isUnguarded = typeof code === 'string' && !code.includes('$driver');
    return isUnguarded && /\b(?:for|while)\s*\(/.test(code) ? this.lack('a loop that is made from text') : code;
  }

  loadJQuery() {
    Object.assign(self, { $: jQuery(), jQuery: jQuery() });
  }

  async play() {
    if (innerWidth === 0) await new Promise((sized) => addEventListener('resize', sized, { once: true }));
    if (document.styleSheets.length === 0) this.lack('a policy that allows inline styles');
    if (this.facts.lacks) this.lack(this.facts.lacks);
    for (await this.settle(); !this.isLeaving; await this.settle()) {
      const action = this.await('awaits-click');
      for (const element of document.querySelectorAll('[onclick]')) this.withoutLoops(element.getAttribute('onclick'));
      if (!this.act(action)) this.finish();
    }
    this.post();
  }

  /** Lets animations and timers run until the page is at rest, and notes each look. */
  async settle() {
    const { actions, screens } = this.session;
    const end = this.clock.now + (actions[screens.length]?.hasty ? HASTE_MS : PATIENCE_MS);
    const values = () => [...document.querySelectorAll('input')].map(({ value }) => value).join();
    let seenValues;
    let seenMarkup = '';
    // A timer may write the same text again and again.
    const differs = () => seenMarkup !== (seenMarkup = document.body?.outerHTML) || document.getAnimations().length > 0;
    for (let count = 0; count < MAX_TIMERS && !this.ending; count++) {
      await nextTask();
      this.busySince = realNow();
      if (seenValues !== (seenValues = values()) || (this.hasChanged && differs())) this.look();
      this.hasChanged = false;
      const timer = this.isLeaving ? undefined : this.clock.next(end);
      if (!timer) break;
      try {
        timer();
      } catch (error) {
        this.fail(error);
      }
    }
  }

  /** Says whether the action had a target. @param {Action} action */
  act({ cell, edge, press, fill: field, text = '' }) {
    const target = cell === undefined ? this.controls[press ?? field ?? -1] : this.grid.cells[cell];
    if (target && field === undefined) click(target, this.facts.lacksStyles, edge);
    else if (target && isField(target)) fill(target, text);
    else return false;
    return true;
  }

  /** Notes how the page looks, midway through its animations and after them. */
  look(dialog = '') {
    if (this.ending) throw this.stopped;
    if (dialog && ++this.dialogs > MAX_DIALOGS) this.stop('timed-out');
    const running = document.getAnimations().filter(({ playState }) => playState === 'running');
    const endOf = (/** @type {Animation} */ animation) => Number(animation.effect?.getComputedTiming().endTime);
    const finite = running.filter((animation) => endOf(animation) < Infinity);
    for (const animation of running.filter((each) => !finite.includes(each))) animation.cancel();
    // A message may fade in and out again.
    const passing = finite.filter((animation) => 'animationName' in animation && endOf(animation) >= 1_000);
    for (const animation of finite) animation.currentTime = endOf(animation) / (passing.includes(animation) ? 2 : 1);
    if (passing.length > 0) this.addView(dialog);
    for (const animation of finite) {
      const { animationName, transitionProperty: propertyName, effect } = /** @type {any} */ (animation);
      const event = Object.assign(new Event(animationName ? 'animationend' : 'transitionend', { bubbles: true }), {
        animationName,
        propertyName,
      });
      this.clock.add(() => effect.target?.dispatchEvent(event), endOf(animation));
      animation.finish();
    }
    this.addView(dialog);
  }

  /** @param {string} dialog */
  addView(dialog) {
    const visible = visibleElements();
    const shown = new Set(visible);
    const cells = this.grid.find(visible);
    const outside = new Set(visible.filter((element) => !cells.some((cell) => cell.contains(element))));
    const view = {
      cells: cells.map((cell) => ({ text: textOf(cell, shown), look: lookOf(cell, shown) })),
      text: [document.body && textOf(document.body, outside), dialog].filter(Boolean).join('\n'),
    };
    const { views } = this.session;
    if (JSON.stringify(view) !== JSON.stringify(views[views.length - 1])) views.splice(MAX_VIEWS - 1, 1, view);
  }

  /** @param {string} ending */
  ask(ending, dialog = '') {
    this.look(dialog);
    return this.await(ending).type ?? this.finish();
  }

  /** Records a screen, and gives the next action. @param {string} ending */
  await(ending) {
    if (this.ending) throw this.stopped;
    if (this.lacks) this.stop('threw');
    const visible = ending === 'awaits-click' ? visibleElements() : [];
    const isDrawn =
      this.facts.readsPointer &&
      this.grid.cells.length === 0 &&
      visible.some(({ localName }) => localName === 'canvas');
    this.controls = controlsOf(visible, this.grid.cells);
    if (isDrawn && this.controls.length <= 1) this.lack('a canvas');
    const shown = new Set(visible);
    this.record(
      ending,
      this.controls.map((control) => ({ label: labelOf(control, shown), field: isField(control) })),
    );
    return this.session.actions[this.session.screens.length - 1] ?? this.finish();
  }

  /** @param {string} ending @param {{label: string, field: boolean}[]} controls */
  record(ending, controls = []) {
    const { session, trouble } = this;
    // Only where a page has no board does a person look at its console.
    const printed = this.grid.cells.length > 0 ? '' : this.printed;
    session.screens.push({ ending, printed, views: session.views, controls, trouble });
    [session.views, this.trouble, this.dialogs, this.busySince] = [[], undefined, 0, realNow()];
    this.begin();
  }

  check() {
    if (!this.ending && realNow() - this.busySince > (this.session.maxBusyMs || Infinity)) this.stop('timed-out');
    super.check();
  }

  /** No one sees a page's console, so it may print any amount. */
  flood() {
    this.printed = '';
  }

  /** @param {string} ending @returns {never} */
  stop(ending) {
    if (this.ending) throw this.stopped;
    if (ending === 'timed-out') this.trouble = this.placeOf(new Stopped());
    else if (this.lacks && !this.trouble?.lacks)
      this.trouble = { message: messageOf(new Lacking(this.lacks)), lacks: this.lacks };
    this.record(ending);
    return this.finish();
  }

  /** @returns {never} */
  finish() {
    this.session.isOver = true;
    this.post();
    throw this.stopped;
  }

  post() {
    if (!this.ending) host.postMessage(JSON.parse(JSON.stringify(this.session)), '*');
    [this.ending, this.nextCheck] = ['returned', -1];
  }

  /** The runner itself cannot go on, so the page is not at fault. @param {unknown} error */
  abandon(error) {
    if (this.ending) return;
    this.trouble = { message: messageOf(error), lacks: this.lacks || 'a browser of its own' };
    this.record('threw');
    this.session.isOver = true;
    this.post();
  }

  /** Leaves for a page of the program's, once the present script has run. @param {string} address */
  go(address) {
    const local = address.replace('https://page.invalid', '');
    if (local.startsWith('#') || isRemote(local)) return;
    const [, file, search = ''] = /^([^?#]*)(\?[^#]*)?/.exec(local) ?? [];
    const path = file ? resolve(file, this.session.path, this.facts.paths) : this.session.path;
    if (!path || !/\.html?$/i.test(path)) this.lacks ||= file;
    else [this.isLeaving, this.session.path, this.session.search] = [true, path, local ? search : this.session.search];
  }

  /** A page outlives its errors. @param {unknown} error */
  fail(error, line = 0) {
    if (error instanceof Stopped) return;
    const mayBeALibrarys = undefinedName(error) || /is not a (?:function|constructor)/.test(messageOf(error));
    const isRefused = error instanceof DOMException && /Security|NotAllowed|NotSupported/.test(error.name);
    const lacks =
      this.lacks ||
      (mayBeALibrarys && this.missingScript(undefinedName(error))) ||
      (isRefused ? 'a browser of its own' : lackShownBy(error));
    this.report({ message: messageOf(error), ...this.placeOf(error, line), lacks });
  }

  /** The missing script that may define a name. Those for icons and styles define none. @param {string} name */
  missingScript(name) {
    const scripts = this.facts.missing.filter((script) => !/icon|awesome|tailwind|^[\da-f]{10}\.js$/i.test(script));
    const others = scripts.filter((script) => !/^jquery[-.\d]*(?:slim|min|js)/i.test(script));
    // jQuery is there, so only a method can be lacking from it: one of another version's.
    const suspects = name ? others : [...others, ...scripts];
    return suspects.find((script) => name && script.toLowerCase().includes(name.toLowerCase())) ?? suspects[0] ?? '';
  }

  /** @param {Trouble} trouble */
  report(trouble) {
    if (!this.trouble || (trouble.lacks && !this.trouble.lacks)) this.trouble = trouble;
  }

  /** @param {unknown} error */
  placeOf(error, line = 0) {
    return placeOf(
      [...framesOf(error).flatMap(([script, each]) => (script === 'about:srcdoc' ? each : [])), line],
      this.facts.spans,
    );
  }
}
