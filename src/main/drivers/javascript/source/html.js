// Reads a page's tags. A worker has no DOM to parse them with.

const ATTRIBUTES = String.raw`((?:"[^"]*"|'[^']*'|[^>"'])*)`;
const COMMENT = String.raw`<!-{2}[^]*?(?:-{2}>|$)`;
const RAW_TEXT = String.raw`<(script|style|textarea|title|template|noscript)(?=[\s/>])${ATTRIBUTES}>([^]*?)(?:<\/\1\s*>|$)`;
const TAG = new RegExp(`${COMMENT}|${RAW_TEXT}|<([a-z][\\w-]*)${ATTRIBUTES}>`, 'gi');
const ATTRIBUTE = /([^\s"'=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/**
 * @typedef {object} Tag
 * @property {string} name in lower case
 * @property {Record<string, string>} attributes
 * @property {string} content of a script or a style
 * @property {number} contentAt where that starts in the page
 */

/** @param {string} html @returns {Tag[]} */
export function tagsIn(html) {
  const tags = [...html.matchAll(TAG)].filter((match) => match[1] ?? match[4]);
  return tags.map(
    ({ 1: raw, 2: rawAttributes, 3: content = '', 4: name = raw, 5: attributes = rawAttributes, index }) => ({
      name: name.toLowerCase(),
      attributes: Object.fromEntries(
        [...attributes.matchAll(ATTRIBUTE)].map(([, key, ...values]) => [key.toLowerCase(), values.join('')]),
      ),
      content,
      contentAt: index + `<${name}${attributes}>`.length,
    }),
  );
}

/**
 * How a browser takes a script of this type. Babel, where a page loads it, runs its own type.
 * @param {string | null | undefined} type
 */
export function kindOfScript(type) {
  const name = (type ?? '').trim().toLowerCase();
  if (name === 'module') return 'module';
  if (/^text\/(?:babel|jsx)$/.test(name)) return 'babel';
  return /^(?:(?:text|application)\/(?:x-)?(?:java|ecma)script)?$/.test(name) ? 'classic' : 'data';
}

/** @param {string} text @param {number} at */
export const lineAt = (text, at) => text.slice(0, at).split('\n').length;
