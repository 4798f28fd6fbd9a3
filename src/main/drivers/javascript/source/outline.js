// Which files each file needs, and whether a program begins in it.
import { tagsIn } from './html.js';
import { resolve } from './paths.js';
import { isPagePath, isScriptPath } from './program.js';
import { nameOf } from './syntax.js';

/** @import { Program } from './program.js' */
/** @import { Node } from './syntax.js' */

/** @param {Program} program @param {string} language */
export function outline(program, language) {
  const paths = program.files.map(({ path }) => path);
  return language === 'html'
    ? paths.filter(isPagePath).map((path) => outlinePage(program, path))
    : paths.filter(isScriptPath).map((path) => outlineScript(program, path));
}

/** @param {Program} program @param {string} path */
function outlineScript(program, path) {
  const script = program.script(path);
  return {
    path,
    needs: others(program.importsOf(script), path),
    starts: Boolean(script.trouble) || script.tree.body.some(doesSomething),
    ignorable: script.isLibrary || script.isUnitTest,
  };
}

/** @param {Program} program @param {string} path */
function outlinePage(program, path) {
  const tags = tagsIn(program.textOf(path));
  const scripts = program.withImports(program.scriptsOfPage(path).scripts);
  const addresses = tags.map(({ attributes }) => attributes.href ?? attributes.src ?? attributes.action ?? '');
  // A menu's button may lead to the game's page by a script.
  const code = [program.textOf(path), ...scripts.filter(({ isLibrary }) => !isLibrary).map(({ text }) => text)];
  const pages = code.flatMap((text) =>
    [...text.matchAll(/(?:location[\w.]*\s*[=(]|open\()\s*["'`]([^"'`]+)/g)].map((match) => match[1]),
  );
  const linked = [...addresses, ...pages].flatMap((address) => resolve(address, path, program.paths) ?? []);
  const sheets = linked.filter((file) => /\.css$/i.test(file)).flatMap((file) => sheetsImportedBy(program, file));
  const imported = scripts.flatMap((script) => program.importsOf(script));
  return { path, needs: others([...linked, ...sheets, ...imported], path), starts: true };
}

export const CSS_IMPORT = /@import\s+(?:url\(\s*)?["']?([^"')\s]+)["']?\s*\)?[^;]*;/g;

/** @param {Program} program @param {string} path */
function sheetsImportedBy(program, path) {
  return [...program.textOf(path).matchAll(CSS_IMPORT)].flatMap(
    (match) => resolve(match[1], path, program.paths) ?? [],
  );
}

/** @param {string[]} paths @param {string} own */
const others = (paths, own) => [...new Set(paths)].filter((path) => path !== own);

/** @param {Node} statement @returns {boolean} */
function doesSomething(statement) {
  if (statement.type === 'ExpressionStatement') {
    const { type, left, callee } = statement.expression;
    const isListener = type === 'AssignmentExpression' && /^on/.test(nameOf(left));
    return (
      isListener ||
      (/^(?:Call|New|Await|Unary|Chain)Expression$/.test(type) && !/^(?:freeze|defineProperty)$/.test(nameOf(callee)))
    );
  }
  if (statement.type === 'IfStatement')
    return [statement.consequent.body ?? statement.consequent].flat().some(doesSomething);
  return /^(?:While|DoWhile|Try)Statement$/.test(statement.type);
}
