// Starts Clang in the sandbox's worker. Its other side is web.element.check.sandbox.ClangToolchain.
import calls from '../../drivers/c/calls.c';
import clocks from '../../drivers/c/clocks.h';
import conio from '../../drivers/c/conio.h';
import consoleSource from '../../drivers/c/console.c';
import driver from '../../drivers/c/driver.c';
import json from '../../drivers/c/json.c';
import members from '../../drivers/c/members.h';
import options from '../../drivers/c/options.h';
import randomDevice from '../../drivers/c/random_device.h';
import run from '../../drivers/c/run.c';
import standIns from '../../drivers/c/stand_ins.h';
import streams from '../../drivers/c/streams.h';
import system from '../../drivers/c/system.c';
import termios from '../../drivers/c/termios.h';
import values from '../../drivers/c/values.c';
import wasi from '../../drivers/c/wasi.c';
import windows from '../../drivers/c/windows.h';

/**
 * @typedef {{ [name: string]: Tree | string | Uint8Array }} Tree
 * @typedef {(words: string[] | null, files: Tree, options: object) => Promise<Tree>} RunClang
 * @typedef {{ write?: Record<string, string>, run?: string[], read?: string }} Request
 */

const DRIVER = {
  'calls.c': calls,
  'clocks.h': clocks,
  'conio.h': conio,
  'console.c': consoleSource,
  'driver.c': driver,
  'json.c': json,
  'members.h': members,
  'options.h': options,
  'random_device.h': randomDevice,
  'run.c': run,
  'stand_ins.h': standIns,
  'streams.h': streams,
  'system.c': system,
  'termios.h': termios,
  'values.c': values,
  'wasi.c': wasi,
  'windows.h': windows,
};

const OUT_OF_MEMORY = '{"outOfMemory":true}';

/** @param {unknown} error */
const isOutOfMemory = (error) => error instanceof RangeError || /memory|allocat/i.test(String(error));

/**
 * The sandbox may fetch nothing, so Clang is served the files that the page has fetched.
 * @param {Record<string, Blob>} files
 * @returns {Promise<RunClang>}
 */
async function loadClang(files) {
  self.fetch = async (address) => {
    const name = String(address).replace(/.*\//, '');
    const body = files[name] ?? files[`${name}.gzip`].stream().pipeThrough(new DecompressionStream('gzip'));
    return new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
  };
  // A blob's own address cannot be the base of another.
  const source = (await files['bundle.js'].text()).replaceAll('import.meta.url', '"file:///"');
  const { runClang } = await import(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  await runClang(null, {}, { fetchProgress() {} });
  return runClang;
}

/** Collects what a run prints. */
function stream() {
  const decoder = new TextDecoder();
  const sink = {
    text: '',
    /** @param {Uint8Array | null} bytes */
    take(bytes) {
      if (bytes) sink.text += decoder.decode(bytes, { stream: true });
    },
  };
  return sink;
}

/**
 * A compiler with a folder of its own.
 * @param {RunClang} runClang
 * @param {Tree} kept what every program's folder starts with
 */
function openFolder(runClang, kept) {
  let folder = { ...kept };

  /** @param {string[]} words */
  async function compile(words) {
    const [stdout, stderr] = [stream(), stream()];
    const makesTheDriver = words[words.length - 1] === 'driver.o';
    let succeeded = true;
    try {
      if (!(makesTheDriver && kept['driver.o'])) {
        folder = await runClang(words, folder, { stdout: stdout.take, stderr: stderr.take, decodeASCII: false });
      }
      if (makesTheDriver) kept['driver.o'] = folder['driver.o'];
    } catch (error) {
      if (isOutOfMemory(error) || /out of memory/i.test(stderr.text)) return OUT_OF_MEMORY;
      succeeded = false;
    }
    return JSON.stringify({ succeeded, text: stdout.text, errors: stderr.text });
  }

  return (/** @type {string} */ line) => {
    /** @type {Request} */
    const request = JSON.parse(line);
    Object.assign(folder, request.write);
    return request.read ? folder[request.read] : compile(request.run ?? []);
  };
}

/** @param {Record<string, Blob>} files */
async function startRuntime(files) {
  try {
    const runClang = await loadClang(files);
    const kept = { driver: DRIVER };
    return () => openFolder(runClang, kept);
  } catch (error) {
    if (!isOutOfMemory(error)) throw error;
    return () => () => OUT_OF_MEMORY;
  }
}

Object.assign(self, { startRuntime });
