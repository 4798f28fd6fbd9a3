// The JavaScript driver, which docs/drivers.md describes. It needs nothing of a page or of Node.
import { answerWith, failure } from './answer.js';
import { LoadedProgram } from './functions/calls.js';
import { Executable } from './running/executable.js';
import { onUnhandledRejection, play } from './running/playing.js';
import { messageOf } from './running/troubles.js';
import { Bundle } from './source/bundle.js';
import { outline } from './source/outline.js';
import { Program } from './source/program.js';

/** @import { Answer, Trouble } from './protocol' */

/** @param {PromiseRejectionEvent} event */
function hearRejection(event) {
  event.preventDefault();
  onUnhandledRejection(event.reason);
}

/** The script to run before {@link javaScript} where eval is forbidden. @param {string} sources */
export const compile = (sources) => new Bundle(new Program(JSON.parse(sources))).text;

/** @param {string} sources the program, as JSON @returns {Answer} */
export function javaScript(sources) {
  const parsed = JSON.parse(sources);
  const program = new Program(parsed);
  /** @type {Executable | Trouble | undefined} */
  let executable;
  /** @type {LoadedProgram | undefined} */
  let loaded;
  self.addEventListener('unhandledrejection', hearRejection);

  /** @param {any} request */
  async function reply(request) {
    if (request.outline) return { outlines: outline(program, parsed.language) };
    executable ??= build(program);
    if (!(executable instanceof Executable)) return failure(request, executable);
    if (request.play) {
      loaded = undefined;
      return { screens: await play(executable, request.play, request.seed ?? 0, Boolean(request.agrees)) };
    }
    if (request.load || !loaded) loaded = new LoadedProgram(executable);
    return request.load ? loaded.listing : loaded.call(request);
  }
  return answerWith(reply);
}

/** @param {Program} program @returns {Executable | Trouble} */
function build(program) {
  const bundle = new Bundle(program);
  try {
    return bundle.trouble ?? new Executable(bundle);
  } catch (error) {
    return { message: messageOf(error), lacks: 'a newer Node.js or browser' };
  }
}
