// Runs a compiled program in a sandbox of its own, so that one that hangs does not cost the compiler.
// It is the host of src/main/drivers/c/wasi.c.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';

/**
 * @typedef {{ memory: WebAssembly.Memory, _start(): void, answerCall(): void,
 *   runMember(member: number, action: number): void }} Exports
 * @typedef {Record<string, string>} Files
 */

/** The values of enum Trap. */
const [NO_TRAP, TRAP_AT_AN_ADDRESS, TRAP_IN_A_DIVISION, TRAP_BY_ABORTING] = [0, 1, 2, 3];

/** Thrown to come back from an attempt, and to end an instance. */
const [ESCAPE, LEAVE] = [Symbol('escape'), Symbol('leave')];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {unknown} error */
function trapOf(error) {
  if (/by zero/.test(String(error))) return TRAP_IN_A_DIVISION;
  return /unreachable/.test(String(error)) ? TRAP_BY_ABORTING : TRAP_AT_AN_ADDRESS;
}

/**
 * What the program writes there is gone with the instance.
 * @param {Files} files
 */
function systemWith(files) {
  const folder = new Map(Object.entries(files).map(([name, text]) => [name, new File(encoder.encode(text))]));
  const nowhere = () => new ConsoleStdout(() => {});
  const streams = [new OpenFile(new File([])), nowhere(), nowhere(), new PreopenDirectory('.', folder)];
  return new WASI([], [], streams, { debug: false });
}

/**
 * The program afresh. Its first request starts it, and any others are calls.
 * @param {WebAssembly.Module} module
 * @param {Files} files
 * @returns {(request: string) => string}
 */
function instantiate(module, files) {
  let [request, reply, hasStarted] = ['', '', false];
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytesAt = (start, length) => new Uint8Array(exports.memory.buffer, start, length);
  const host = {
    /** @type {(start: number, size: number) => void} */
    receive: (start, size) => void encoder.encodeInto(`${request}\0`, bytesAt(start, size)),
    /** @type {(start: number, length: number) => void} */
    send: (start, length) => void (reply = decoder.decode(bytesAt(start, length - 1))),
    /** @type {(member: number, action: number) => number} */
    attempt(member, action) {
      try {
        exports.runMember(member, action);
        return NO_TRAP;
      } catch (error) {
        if (error === LEAVE) throw error;
        return error === ESCAPE ? NO_TRAP : trapOf(error);
      }
    },
    escape() {
      throw ESCAPE;
    },
    leave() {
      throw LEAVE;
    },
  };
  const system = systemWith(files);
  const instance = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: system.wasiImport });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));

  return (line) => {
    [request, reply] = [line, ''];
    try {
      if (hasStarted) exports.answerCall();
      else system.start({ exports });
    } catch (error) {
      if (!reply && typeof error !== 'symbol') reply = crashBeforeMain(line, error);
    }
    hasStarted = true;
    if (!reply) throw new Error('The program has ended its driver');
    return reply;
  };
}

/**
 * @param {string} request
 * @param {unknown} error
 */
function crashBeforeMain(request, error) {
  const screen = { ending: 'threw', trouble: { message: String(error) } };
  return JSON.stringify(request.startsWith('{"play"') ? { screens: [screen] } : screen);
}

/** @param {{ executable: BufferSource, files: string }} program */
async function open(program) {
  const module = await WebAssembly.compile(program.executable);
  /** @type {Files} */
  const files = JSON.parse(program.files);
  /** @type {(request: string) => string} */
  let loaded;
  return (/** @type {string} */ request) => {
    if (request.startsWith('{"load"')) loaded = instantiate(module, files);
    return (request.startsWith('{"play"') ? instantiate(module, files) : loaded)(request);
  };
}

Object.assign(self, { startRuntime: () => open });
