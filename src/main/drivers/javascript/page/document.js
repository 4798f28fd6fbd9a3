// Makes one self-contained document of a page and its files, with guards in its scripts.
import { guard } from '../source/guards.js';
import { kindOfScript, lineAt } from '../source/html.js';
import { asFunction, linkModule, replaceUnrunnable, topLevelAwaits } from '../source/modules.js';
import { CSS_IMPORT } from '../source/outline.js';
import { baseName, isRemote, resolve } from '../source/paths.js';
import { Script } from '../source/program.js';
import { Scopes } from '../source/scopes.js';
import { Edits, isVariable, nameOf, walk } from '../source/syntax.js';

/** @import { Program } from '../source/program.js' */
/** @import { PageFacts } from './session' */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

/** No picture loads, and a cell must not shrink for that. */
const PICTURES =
  ':where(img:not([hidden])){display:inline-block;min-width:24px;min-height:24px}html{scroll-behavior:auto!important}';
/** What Bootstrap, Tailwind and their like would hide. */
const FRAMEWORK = ':where(.hidden,.d-none,.invisible,.is-hidden){display:none}';
const BOOTSTRAP = ':where(.modal:not(.show,.in),.collapse:not(.show,.in),.dropdown-menu){display:none}';
/** Whichever version a page asks for, it gets the driver's. What that has not got is lacking. */
const JQUERY = /^jquery(?:-latest|[-@.][\d.]+)?(?:\.slim)?(?:\.min)?(?:\.js)?$/i;
const RUNS_TEXT = /^(?:eval|Function|setTimeout|setInterval)$/;

export class PageDocument {
  /** @type {Script[]} */
  scripts = [];
  /** @type {PageFacts} */
  facts = { spans: [], missing: [], lacks: '', lacksStyles: false, readsPointer: false, paths: [] };

  /** @param {Program} program @param {string} path @param {string} runner the script that plays it */
  constructor(program, path, runner) {
    this.program = program;
    this.path = path;
    this.page = new DOMParser().parseFromString(program.textOf(path), 'text/html');
    for (const element of this.page.querySelectorAll('base, meta[http-equiv], iframe, object, embed')) element.remove();
    for (const element of this.page.querySelectorAll('*')) this.guardAttributes(element);
    const styles = this.inlineStyles();
    const modules = this.inlineScripts();

    const start = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><base href="https://page.invalid/"><style>${styles}</style>`;
    // The session goes between the two parts, on one line.
    this.before = `<!doctype html>${this.page.documentElement.outerHTML.split('<head')[0]}<head>${start}<script>${escape(runner)}\n;$start(`;
    this.after = `,{${escape(modules)}})</script>${this.page.head.innerHTML}</head>${this.page.body.outerHTML}`;
    const whole = this.before + this.after;
    this.facts.paths = program.paths;
    this.facts.spans = this.scripts.flatMap(({ path, firstLine, text, isLibrary }, number) =>
      isLibrary
        ? []
        : {
            path,
            firstLine,
            from: lineAt(whole, whole.indexOf(`/*script ${number}*/`)),
            count: lineAt(text, Infinity),
          },
    );
    this.facts.readsPointer = this.scripts.some(({ text }) => /\b(?:client|offset|page)X\b/.test(text));
  }

  /** @param {object} session */
  textFor(session) {
    return this.before + escape(JSON.stringify({ ...session, facts: this.facts })) + this.after;
  }

  /** Returns the styles that go before the page's own. */
  inlineStyles() {
    let styles = PICTURES;
    for (const link of this.page.querySelectorAll('link')) {
      const address = link.getAttribute('href') ?? '';
      const file = resolve(address, this.path, this.program.paths);
      const isSheet = /stylesheet/i.test(link.rel);
      if (isSheet && !file && !/font|icon/i.test(address)) {
        this.facts.lacksStyles = true;
        styles += /bootstrap/i.test(address) ? FRAMEWORK + BOOTSTRAP : FRAMEWORK;
      }
      const style = Object.assign(this.page.createElement('style'), {
        media: link.media,
        textContent: file && this.sheet(file, 0),
      });
      link.replaceWith(...(isSheet && file ? [style] : []));
    }
    if (this.page.querySelector('script[src*="tailwind"]'))
      [this.facts.lacksStyles, styles] = [true, styles + FRAMEWORK];
    return styles;
  }

  /** @param {string} path @param {number} depth @returns {string} */
  sheet(path, depth) {
    const imported = (/** @type {string} */ _rule, /** @type {string} */ address) => {
      const file = resolve(address, path, this.program.paths);
      return file && depth < 3 ? this.sheet(file, depth + 1) : '';
    };
    return this.program
      .textOf(path)
      .replace(CSS_IMPORT, imported)
      .replace(/<\/style/gi, '<\\/style');
  }

  /** Returns the code of the modules, by path. */
  inlineScripts() {
    const html = this.program.textOf(this.path);
    /** @type {Map<Script, string>} */
    const modules = new Map();
    let lacksOwnScript = '';
    for (const element of this.page.querySelectorAll('script')) {
      const [kind, address] = [kindOfScript(element.type), element.getAttribute('src')];
      if (kind === 'data' || element.noModule) continue;
      if (kind === 'babel') this.facts.lacks = 'React';
      const file = resolve(address ?? '', this.path, this.program.paths);
      const isModule = kind === 'module';
      if (address && !file) {
        this.facts.missing.push(baseName(address) || address);
        if (!isRemote(address)) lacksOwnScript ||= baseName(address);
        const ours = Object.assign(this.page.createElement('script'), { text: '$driver.loadJQuery()' });
        element.replaceWith(...(JQUERY.test(baseName(address)) ? [ours] : []));
        continue;
      }
      const firstLine = lineAt(html, Math.max(0, html.indexOf(element.text)));
      const script = file
        ? this.program.script(file, isModule)
        : new Script(this.path, element.text, { firstLine, isModule });
      element.removeAttribute('src');
      const trouble = script.trouble ?? (script.isModule && !isModule && this.troubleOfAModule(script));
      if (trouble) {
        element.text = escape(`$driver.report(${JSON.stringify(trouble)})`);
      } else if (isModule) {
        const key = file ?? `${this.path}#${modules.size}`;
        for (const each of this.program.withImports([script])) modules.set(each, each === script ? key : each.path);
        element.text = escape(`$driver.runModule(${JSON.stringify(key)})`);
      } else {
        element.text = escape(this.guarded(script));
        if (file && (element.defer || element.hasAttribute('async'))) this.page.body.append(element);
      }
    }
    if (this.scripts.length + modules.size === 0) this.facts.lacks ||= lacksOwnScript;
    return [...modules].map(([script, key]) => `${JSON.stringify(key)}:${this.moduleCode(script)}`).join(',\n');
  }

  /** For a module that is loaded as a plain script, which only a bundler allows. @param {Script} script */
  troubleOfAModule({ path, text, tree, firstLine }) {
    const { start = 0 } = tree.body.find((/** @type {{type: string}} */ { type }) => /^(?:Im|Ex)port/.test(type)) ?? {};
    return {
      message: 'SyntaxError: A script with import or export needs type="module"',
      file: path,
      line: firstLine + lineAt(text, start) - 1,
      lacks: this.program.paths.some((each) => baseName(each) === 'package.json') ? 'a build step' : '',
    };
  }

  /** @param {Script} script */
  moduleCode(script) {
    const code = script.trouble ? `$driver.report(${JSON.stringify(script.trouble)})` : this.guarded(script);
    return asFunction(code, { parameters: '$module', isModule: true, isAsync: topLevelAwaits(script.tree).length > 0 });
  }

  /** @param {Element} element */
  guardAttributes(element) {
    for (const attribute of element.attributes) {
      const [, scheme = '', code] = /^(javascript:)?([^]*)/i.exec(attribute.value) ?? [];
      // A handler looks each global up in its element and its document first, which is slow.
      const start = scheme || 'var $driver=self.$driver;';
      if (scheme || attribute.name.startsWith('on')) attribute.value = start + guardedText(new Script(this.path, code));
    }
    element.removeAttribute('autofocus');
  }

  /** With a mark by which its first line is found in the document. @param {Script} script */
  guarded(script) {
    return `/*script ${this.scripts.push(script) - 1}*/${guardedText(script)}`;
  }
}

/** A page's `location` cannot be replaced, so its scripts are led to a stand-in. @param {Script} script */
function guardedText(script) {
  const edits = new Edits();
  const scopes = new Scopes([script.tree]);
  const links = script.isModule ? linkModule(script, edits) : '';
  walk(script.tree, (node, ancestors) => {
    guard(node, edits);
    replaceUnrunnable(node, edits, script.isModule ? '$module' : '$driver.mainModule');
    const isGlobal =
      node.name === 'location' &&
      isVariable(node, ancestors[0]) &&
      !ancestors[0].shorthand &&
      !scopes.kindOf(node.name, ancestors);
    const isOfWindow =
      node.object && nameOf(node) === 'location' && /^(?:window|document|self|top|parent)$/.test(node.object.name);
    if (isGlobal || isOfWindow) edits.replace(node.start, node.end, '$driver.location');
    for (const given of RUNS_TEXT.test(nameOf(node.callee)) ? node.arguments : [])
      if (given.type !== 'SpreadElement') edits.surround(given, '$driver.withoutLoops((', '))');
  });
  return links + edits.applyTo(script.text);
}

/** So that no text in a script ends its element. @param {string} code */
function escape(code) {
  return code.replace(/<(?=\/script|!-{2})/gi, '\\x3C');
}
