// Runs each of a program's modules once, and joins their imports to their exports.
import { resolveImport } from '../source/paths.js';

/**
 * @typedef {object} Library where the linker finds modules
 * @property {string[]} paths of all the program's files
 * @property {(module: Module) => void} run runs one of those
 * @property {(specifier: string) => any} external gives a package, or a file that is not there
 */

/** What a module's code calls `$module`, and CommonJS `module`. */
export class Module {
  /** @type {any} */
  exports = {};
  imports = Object.create(null);
  isEsModule = false;

  /** @param {string} path @param {Linker} linker */
  constructor(path, linker) {
    this.path = path;
    this.linker = linker;
    this.meta = { url: `file:///${path}` };
  }

  /** @param {string} specifier */
  find(specifier) {
    const path = resolveImport(specifier, this.path, this.linker.library.paths);
    return path ? this.linker.load(path) : { exports: this.linker.library.external(specifier), isEsModule: false };
  }

  /** @param {string} specifier */
  require(specifier) {
    return this.find(specifier).exports;
  }

  /** @param {[name: string, get: () => unknown][]} getters */
  export(getters) {
    this.isEsModule = true;
    for (const [name, get] of getters)
      Object.defineProperty(this.exports, name, { get, enumerable: true, configurable: true });
  }

  /** @param {string} specifier */
  exportAll(specifier) {
    const all = this.require(specifier);
    const names = Object.keys(all).filter((name) => name !== 'default' && !(name in this.exports));
    this.export(names.map((name) => [name, () => all[name]]));
  }

  /** @param {string} specifier @param {[local: string, imported: string][]} names */
  import(specifier, names) {
    const other = this.find(specifier);
    for (const [local, name] of names) {
      const isWhole = name === '*' || (name === 'default' && !other.isEsModule);
      Object.defineProperty(this.imports, local, { get: () => (isWhole ? other.exports : other.exports[name]) });
    }
  }

  /** @param {string} specifier */
  async importLater(specifier) {
    const { exports, isEsModule } = this.find(specifier);
    return isEsModule ? exports : { ...exports, default: exports };
  }
}

export class Linker {
  /** @type {Map<string, Module>} */
  modules = new Map();

  /** @param {Library} library */
  constructor(library) {
    this.library = library;
  }

  /** @param {string} path */
  load(path) {
    const known = this.modules.get(path);
    if (known) return known;
    const module = new Module(path, this);
    this.modules.set(path, module);
    this.library.run(module);
    return module;
  }
}
