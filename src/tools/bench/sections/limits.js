// Time and memory limits. Each search is the first call of a new process, which is its worst case.
import { dice, Game, opening } from '../games.js';
import { inNewProcess, SCRIPT, showMs } from '../measure.js';

const MB = 2 ** 20;

/** Runs in the new process. A task's length is the gap between two turns of the event loop. */
async function watch(script, name, board, options) {
  const { gc, performance, process, setImmediate, setTimeout } = globalThis;
  const bytesInUse = () => process.memoryUsage().arrayBuffers + process.memoryUsage().heapUsed;
  gc();
  const bytesBefore = bytesInUse();
  const start = performance.now();
  const seen = { longestMs: 0, peakBytes: 0 };
  let last = start;
  let ended;
  script[name](board, options).then(() => (ended = performance.now()));
  do {
    await new Promise(setImmediate);
    seen.longestMs = Math.max(seen.longestMs, performance.now() - last);
    seen.peakBytes = Math.max(seen.peakBytes, bytesInUse() - bytesBefore);
    last = performance.now();
  } while (!ended);
  gc();
  await new Promise((resolve) => setTimeout(resolve, 50));
  gc();
  return { ...seen, overrunMs: ended - start - options.timeMs, keptBytes: bytesInUse() - bytesBefore };
}

function watchEach(games, times) {
  return games.flatMap((game) =>
    ['bestMove', 'solve', 'analyze'].flatMap((name) =>
      times.map((timeMs) => inNewProcess(SCRIPT, watch, name, game.text, { k: game.k, timeMs })),
    ),
  );
}

export async function* limits() {
  const roll = dice(1);
  const games = [
    new Game(7, 7, 5),
    opening(15, 5, 6, 7, roll),
    opening(26, 4, 1, 5, roll),
    opening(26, 5, 30, 24, roll),
    opening(26, 13, 60, 20, roll),
    opening(26, 26, 8, 20, roll),
  ];
  const all = [...watchEach(games, [100, 1000]), ...watchEach([opening(9, 5, 1, 9, roll)], [15_000])];
  const most = (field) => Math.max(...all.map((run) => run[field]));
  const work = (what) => `${what}, worst of ${all.length} searches to 26×26`;
  yield { work: work('timeMs overrun'), measured: showMs(most('overrunMs')) };
  const hurried = Math.max(...watchEach(games, [1]).map((run) => run.overrunMs));
  yield { work: 'the same with timeMs: 1, too short to read the board', measured: showMs(hurried) };
  yield { work: work('longest task'), measured: showMs(most('longestMs')) };
  yield {
    work: work('memory'),
    measured: `${(most('peakBytes') / MB).toFixed(0)} MB at the peak, ${(most('keptBytes') / MB).toFixed(1)} MB afterwards`,
  };
}
