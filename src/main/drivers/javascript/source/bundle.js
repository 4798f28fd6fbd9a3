// Compiles a program's scripts to one script of functions, which needs no further eval.
import { accessorsOf, expose, separateStatements } from './exposure.js';
import { NODE_GLOBALS, PAGE_GLOBALS } from './globals.js';
import { guard } from './guards.js';
import { tagsIn } from './html.js';
import { asFunction, linkModule, replaceUnrunnable, topLevelAwaits } from './modules.js';
import { isPagePath, isScriptPath, Script } from './program.js';
import { Scopes } from './scopes.js';
import { Edits, isFunction, walk } from './syntax.js';

/** @import { Program } from './program.js' */
/** @import { Node } from './syntax.js' */
/** @import { Span } from '../running/troubles.js' */

/**
 * Scripts that share their top level: a module, a file for Node, or a page's plain scripts.
 * @typedef {{path: string, scripts: Script[], scopes: Scopes}} Unit
 */

export class Bundle {
  /** Each function's node, by the number in its guard. @type {Node[]} */
  functions = [];
  /** Those of them that the learner wrote. @type {Set<Node>} */
  marked = new Set();
  /** @type {Span[]} */
  spans = [];
  /** The libraries and files that a page names, and that are not run. @type {string[]} */
  missing = [];
  /** The code of a page's attributes such as onclick. @type {Script[]} */
  handlers = [];
  /** The ids of a page's elements. @type {string[]} */
  ids = [];
  text = 'self.compiledProgram={origin:new Error,units:[\n';

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.isPage = isPagePath(program.main);
    const groups = this.isPage ? this.groupsOfPages() : [];
    const files = this.isPage ? [] : program.files.filter(({ path }) => path === program.main || isScriptPath(path));
    const roots = [
      ...groups.flat(),
      ...files.map(({ path }) => program.script(path)).filter((script) => program.isLearners(script)),
    ];
    const modules = program.withImports(roots).filter((script) => !script.isLibrary && !groups.flat().includes(script));
    /** @type {Unit[]} */
    this.units = [...groups, ...modules.map((script) => [script])].map((scripts) => ({
      path: scripts[0].path,
      scripts,
      scopes: new Scopes(scripts.map(({ tree }) => tree)),
    }));
    this.scripts = this.units.flatMap(({ scripts }) => scripts);
    this.trouble = this.scripts.find(({ trouble }) => trouble)?.trouble;
    for (const unit of this.trouble ? [] : this.units) {
      this.text += '{load:';
      this.add(unit, true);
      this.text += ',play:';
      this.add(unit, false);
      this.text += '},\n';
    }
    this.text += ']};';
  }

  /** The plain scripts of each page together, and each module by itself. */
  groupsOfPages() {
    const seen = new Set();
    return this.program.files
      .filter(({ path }) => isPagePath(path))
      .flatMap(({ path, text }) => {
        const { scripts, missing } = this.program.scriptsOfPage(path);
        this.missing.push(...missing, ...scripts.filter(({ isLibrary }) => isLibrary).map((script) => script.path));
        for (const [name, value] of tagsIn(text).flatMap(({ attributes }) => Object.entries(attributes))) {
          if (name === 'id') this.ids.push(value);
          else if (name.startsWith('on') || /^javascript:/i.test(value)) this.handlers.push(new Script(path, value));
        }
        const own = scripts.filter(
          (script) => !script.isLibrary && !script.isUnitTest && !seen.has(script) && seen.add(script),
        );
        const plain = own.filter(({ isModule }) => !isModule);
        return [plain, ...own.filter(({ isModule }) => isModule).map((script) => [script])].filter(
          (group) => group.length > 0,
        );
      });
  }

  /**
   * Each global that has a stand-in is a parameter.
   * @param {Unit} unit
   * @param {boolean} isForLoading
   */
  add({ scripts, scopes }, isForLoading) {
    const { isModule, tree } = scripts[0];
    const isStrict = isModule || tree.body.some((/** @type {Node} */ node) => node.directive === 'use strict');
    const implicit = isStrict ? [] : [...scopes.implicit];
    const trees = scripts.map((script) => script.tree);
    const shown = `$driver.showTop(${accessorsOf(
      trees.flatMap(({ body }) => body),
      implicit,
    )});`;
    const pieces = scripts.map((script) => this.rewrite(script, scopes, isForLoading));
    const preface = `${isStrict && scripts.length === 1 ? '"use strict";' : ''}${isForLoading ? shown : ''}`;

    let line = this.text.split('\n').length;
    for (const { path, firstLine, text } of scripts) {
      const count = text.split('\n').length;
      this.spans.push({ path, firstLine, from: line, count });
      line += count;
    }
    const isAsync = !isForLoading && topLevelAwaits(tree).length > 0;
    const globals = [...scopes.free].filter(
      (name) => NODE_GLOBALS.includes(name) || (isForLoading && this.standsIn(name, scopes)),
    );
    this.text += asFunction(preface + pieces.join('\n;'), {
      parameters: `$driver,$module,{${globals}}`,
      isModule,
      isAsync,
    });
  }

  /** Whether a page or its libraries would define the name. @param {string} name @param {Scopes} scopes */
  standsIn(name, scopes) {
    if (PAGE_GLOBALS.includes(name)) return true;
    if (name in globalThis || scopes.implicit.has(name)) return false;
    const isElement = this.ids.includes(name) || (!this.isPage && scopes.elements.has(name));
    const hasLibrary = this.isPage ? this.missing.length > 0 && /^[A-Z_]/.test(name) : false;
    return isElement || hasLibrary || scopes.free.has('createCanvas');
  }

  /** @param {Script} script @param {Scopes} scopes @param {boolean} isForLoading */
  rewrite(script, scopes, isForLoading) {
    const edits = new Edits();
    const isLearners = this.program.isLearners(script);
    if (isForLoading) separateStatements(script, edits);
    const links = script.isModule ? linkModule(script, edits) : '';
    walk(script.tree, (node, ancestors) => {
      const number = isForLoading && isFunction(node) ? this.functions.push(node) - 1 : '';
      if (isLearners && number !== '') this.marked.add(node);
      guard(node, edits, number);
      if (isForLoading) expose(node, ancestors, { edits, scopes, number });
      replaceUnrunnable(node, edits);
      return !node.type.startsWith('JSX');
    });
    return links + edits.applyTo(script.text);
  }
}
