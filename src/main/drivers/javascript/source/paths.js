// Finds the file that an import, a link or an address names.

const ENDINGS = ['', '.js', '.mjs', '.cjs', '.jsx', '.json', '/index.js', '/index.jsx', '/index.html', 'index.html'];

/** @param {string} address */
export const isRemote = (address) => /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(address.trim());

/** @param {string} path */
export const baseName = (path) => path.replace(/[?#].*/, '').replace(/.*[/\\]/, '');

/** @param {string} path */
export function normalize(path) {
  const parts = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/**
 * Case does not matter, as on Windows. An address from the root is tried in each folder above.
 * @param {string} address
 * @param {string} from the path of the file that names it
 * @param {string[]} paths
 * @returns {string | undefined}
 */
export function resolve(address, from, paths) {
  const wanted = address
    .trim()
    .replace(/[?#].*/, '')
    .replace(/%20/g, ' ');
  if (wanted === '' || isRemote(wanted)) return undefined;
  for (let up = 1; up <= (wanted.startsWith('/') ? from.split('/').length : 1); up++) {
    const stem = normalize(`${from}${'/..'.repeat(up)}/${wanted}`);
    for (const path of ENDINGS.map((ending) => stem + ending)) {
      const found = paths.includes(path) ? path : paths.find((other) => other.toLowerCase() === path.toLowerCase());
      if (found) return found;
    }
  }
  // The site may be served from a folder, which is then the first part of such an address.
  return /^\/[^/]+\/[^/]/.test(wanted) ? resolve(wanted.replace(/^\/[^/]+/, ''), from, paths) : undefined;
}

/** The same for an import, where a bare name is a package's. @type {typeof resolve} */
export const resolveImport = (specifier, from, paths) =>
  /^[./]/.test(specifier) ? resolve(specifier, from, paths) : undefined;
