// A program's files, and the scripts that its language would run.
import { kindOfScript, lineAt, tagsIn } from './html.js';
import { baseName, resolve, resolveImport } from './paths.js';
import { nameOf, parse, syntaxTrouble, walk } from './syntax.js';

/** @import { SourceFile, Sources, Trouble } from '../protocol' */
/** @import { Node } from './syntax.js' */

const LIBRARY_PATH =
  /(?:^|\/)(?:node_modules|bower_components)\/|(?:^|\/)(?:jquery|bootstrap|popper|p5|lodash|underscore|modernizr|react|react-dom|vue|angular|sweetalert2?)(?:[-.][\w.-]*)?\.js$/i;
const LIBRARY_SIZE = 20_000;
const TEST_WORDS = /^(?:describe|it|test|suite)$/;

/** @param {string} path */
export const isScriptPath = (path) => /\.[mc]?jsx?$/i.test(path);

/** @param {string} path */
export const isPagePath = (path) => /\.html?$/i.test(path);

/** A file of JavaScript, or a script inside a page. */
export class Script {
  /** Stays empty if the script does not parse, or is a library. @type {Node} */
  tree = { type: 'Program', body: [], sourceType: 'script' };
  /** @type {Trouble | undefined} */
  trouble;

  /** @param {string} path @param {string} text */
  constructor(path, text, { firstLine = 1, isModule = /\.mjs$/i.test(path), parsesLibraries = false } = {}) {
    this.path = path;
    this.text = text;
    this.firstLine = firstLine;
    const hasBanner = /^\s*\/\*(?:!|[^]{0,300}@license)/.test(text);
    const isMinified = text.length > 300 * text.split('\n').length;
    this.isLibrary =
      text.length > LIBRARY_SIZE && (LIBRARY_PATH.test(path) || (isScriptPath(path) && (hasBanner || isMinified)));
    try {
      if (parsesLibraries || !this.isLibrary) this.tree = parse(text, isModule);
    } catch (error) {
      this.trouble = syntaxTrouble(error, this);
    }
  }

  get isModule() {
    return this.tree.sourceType === 'module';
  }

  /** Its top level calls a test runner's function, which it does not define. */
  get isUnitTest() {
    /** @type {Node[]} */
    const statements = this.tree.body;
    const defined = statements
      .flatMap((node) => [node.id, ...(node.declarations ?? []).map((/** @type {Node} */ each) => each.id)])
      .map(nameOf);
    const called = statements.map((node) => node.expression?.callee?.name ?? '');
    return (
      /[._-](?:test|spec)\.\w+$/i.test(this.path) ||
      called.some((name) => TEST_WORDS.test(name) && !defined.includes(name))
    );
  }

  /** What it imports or requires, as it is written. */
  specifiers() {
    /** @type {string[]} */
    const found = [];
    walk(this.tree, (node) => {
      const source = node.callee?.name === 'require' ? node.arguments[0] : node.source;
      if (typeof source?.value === 'string') found.push(source.value);
    });
    return found;
  }
}

export class Program {
  /** @type {Map<string, Script>} */
  parsed = new Map();

  /** @param {Sources} sources */
  constructor({ files, supplied = [] }, parsesLibraries = false) {
    this.files = files;
    this.texts = new Map([...supplied, ...files].map(({ path, text }) => [path, text]));
    this.paths = [...this.texts.keys()];
    this.main = files[0]?.path ?? '';
    this.parsesLibraries = parsesLibraries;
  }

  /** @param {string} path */
  textOf(path) {
    return this.texts.get(path) ?? '';
  }

  /** @param {string} path */
  script(path, isModule = /\.mjs$/i.test(path)) {
    const script =
      this.parsed.get(path) ?? new Script(path, this.textOf(path), { isModule, parsesLibraries: this.parsesLibraries });
    this.parsed.set(path, script);
    return script;
  }

  /** Whether the checker may mark what is in it. @param {Script} script */
  isLearners(script) {
    const isOwn = this.files.some(({ path }) => path === script.path);
    return isOwn && !script.isLibrary && (script.path === this.main || !script.isUnitTest);
  }

  /** The paths that a script imports. @param {Script} script */
  importsOf(script) {
    return script.specifiers().flatMap((specifier) => resolveImport(specifier, script.path, this.paths) ?? []);
  }

  /** These scripts, and all that they import. @param {Script[]} scripts */
  withImports(scripts) {
    const all = new Set(scripts);
    for (const script of all) {
      for (const path of this.importsOf(script).filter(isScriptPath)) all.add(this.script(path));
    }
    return [...all];
  }

  /**
   * The scripts of a page in their order, and the names of those that are not among the files.
   * @param {string} path
   */
  scriptsOfPage(path) {
    const html = this.textOf(path);
    /** @type {Script[]} */
    const scripts = [];
    const missing = [];
    for (const { name, attributes, content, contentAt } of tagsIn(html)) {
      const kind = kindOfScript(attributes.type);
      if (name !== 'script' || kind === 'data' || 'nomodule' in attributes) continue;
      const file = resolve(attributes.src ?? '', path, this.paths);
      if (file) scripts.push(this.script(file, kind === 'module'));
      else if (attributes.src) missing.push(baseName(attributes.src) || attributes.src);
      else scripts.push(new Script(path, content, { firstLine: lineAt(html, contentAt), isModule: kind === 'module' }));
    }
    return { scripts, missing };
  }
}
