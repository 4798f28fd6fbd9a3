// The script under test, and ways to time it.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { URL } from 'node:url';

export const SCRIPT = new URL('../../../target/webapp/tic-tac-toe.mjs', import.meta.url).href;

export const script = await import(SCRIPT);

/** A list that is kept among the engine's test resources. */
export function data(name) {
  return JSON.parse(readFileSync(new URL(`../../test/resources/tictactoe/engine/${name}`, import.meta.url), 'utf8'));
}

/** What the work gives, and how many milliseconds it took. */
export async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, ms: performance.now() - start };
}

export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

/** The median time of several runs. */
export async function medianMs(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    times.push((await timed(work)).ms);
  }
  return median(times);
}

/**
 * Calls `work(script, ...values)` on the script at a URL, in a new Node process where nothing is
 * compiled yet. The function is sent as text, so it can use only its arguments and the globals.
 */
export function inNewProcess(url, work, ...values) {
  const program = `const script = await import(${JSON.stringify(url)});
    console.log(JSON.stringify(await (${work})(script, ...${JSON.stringify(values)})));`;
  const flags = ['--expose-gc', '--input-type=module'];
  return JSON.parse(execFileSync(process.execPath, flags, { input: program }));
}

/** The first call of an export in each of several new processes: its value and median time. */
export function firstCall(url, runs, name, ...values) {
  const call = async (script, name, values) => {
    const start = globalThis.performance.now();
    const value = await script[name](...values);
    return { value, ms: globalThis.performance.now() - start };
  };
  const results = Array.from({ length: runs }, () => inNewProcess(url, call, name, values));
  return { value: results[0].value, ms: median(results.map((result) => result.ms)) };
}

export function showMs(ms) {
  return `${ms.toFixed(ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms`;
}

export function showCount(count) {
  return count.toLocaleString('en');
}
