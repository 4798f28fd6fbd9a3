// A program that has been compiled, and can be run afresh any number of times.
import { isScriptPath } from '../source/program.js';
import { Linker, Module } from './linker.js';
import { builtIn, nodeFor } from './node.js';
import { framesOf, lackShownBy, messageOf, placeOf } from './troubles.js';

/** @import { Bundle, Unit } from '../source/bundle.js' */
/** @import { Trouble } from '../protocol' */
/** @import { Run } from './run.js' */

/** @typedef {(driver: Run, module: Module, globals: object) => () => unknown} UnitFunction */

/** @type {Set<string> | undefined} */
let ownGlobals;

export class Executable {
  /** Throws if this engine cannot parse what acorn did. @param {Bundle} bundle */
  constructor(bundle) {
    this.bundle = bundle;
    if (!('compiledProgram' in self)) (0, eval)(`${bundle.text}\n//# sourceURL=program.js`);
    /** @type {{origin: Error, units: Record<'load' | 'play', UnitFunction>[]}} */
    this.compiled = Reflect.get(self, 'compiledProgram');
    Reflect.deleteProperty(self, 'compiledProgram');
    ownGlobals ??= new Set(Object.keys(globalThis));
  }

  /**
   * Forgets the last run's globals, and gives the means to run the units.
   * @param {Run} run
   * @param {(specifier: string) => unknown} absent stands for a package or a file that is not there
   * @param {(name: string) => unknown} standIn gives a global that Node has not got
   */
  start(run, absent, standIn) {
    for (const name of Object.keys(globalThis)) if (!ownGlobals?.has(name)) Reflect.deleteProperty(globalThis, name);
    const { program, units } = this.bundle;
    const node = nodeFor(run, program);
    /** What a program may keep in a variable, and is no part of it. @type {Set<unknown>} */
    const standIns = new Set([globalThis, node.terminal, node.globals.process.stdout, ...Object.values(node.globals)]);

    /** @param {Unit} unit @param {Module} module */
    const runUnit = (unit, module) => {
      const require = Object.assign((/** @type {string} */ specifier) => module.require(specifier), {
        main: linker.modules.get(program.main),
      });
      const own = {
        ...node.globals,
        module,
        require,
        exports: module.exports,
        __filename: `/${unit.path}`,
        __dirname: `/${unit.path}/..`,
      };
      const globals = new Proxy(own, { get: (known, name) => Reflect.get(known, name) ?? standIn(String(name)) });
      const code = this.compiled.units[units.indexOf(unit)][run.isPlayed ? 'play' : 'load'];
      code(run, module, globals).call(this.bundle.isPage ? standIn('window') : module.exports);
    };
    const linker = new Linker({
      paths: program.paths,
      external(specifier) {
        const module = builtIn(node.modules, specifier, run) || absent(specifier);
        standIns.add(module);
        return module;
      },
      run(module) {
        const unit = units.find(({ path }) => path === module.path);
        if (unit) runUnit(unit, module);
        else if (/\.json$/i.test(module.path)) module.exports = JSON.parse(program.textOf(module.path));
        else if (isScriptPath(module.path)) module.exports = absent(module.path);
      },
    });
    return {
      terminal: node.terminal,
      modules: linker.modules,
      standIns,
      /** A page's own scripts share its path. @param {Unit} unit */
      run: (unit) =>
        units.find(({ path }) => path === unit.path) === unit
          ? void linker.load(unit.path)
          : runUnit(unit, new Module(unit.path, linker)),
    };
  }

  /** @param {unknown} error @returns {Trouble} */
  placeOf(error) {
    const [[script, firstLine] = ['', 1]] = framesOf(this.compiled.origin);
    const lines = framesOf(error).flatMap(([other, line]) => (other === script ? line - firstLine + 1 : []));
    return placeOf(lines, this.bundle.spans);
  }

  /** @param {unknown} error @param {Run} run @returns {Trouble} */
  troubleOf(error, run) {
    return { message: messageOf(error), ...this.placeOf(error), lacks: run.lacks || lackShownBy(error) };
  }
}
