// Proofs on empty boards, each in a new process, beside the previous build if one is given.
import { Game } from '../games.js';
import { firstCall, inNewProcess, SCRIPT, showCount, showMs } from '../measure.js';

// Columns, rows, k and the published value.
const BOARDS = [
  [4, 4, 4, 'tie'],
  [5, 5, 4, 'tie'],
  [6, 5, 4, 'X'],
  [6, 6, 5, 'tie'],
  [7, 7, 5, 'tie'],
  [4, 7, 4, 'tie'],
  [4, 8, 4, 'tie'],
  [4, 9, 4, 'X'],
];

function solved(url, [columns, rows, k, known]) {
  const { value: solution, ms } = firstCall(url, 1, 'solve', new Game(columns, rows, k).text, { k, timeMs: 60_000 });
  if (solution.value !== known && solution.value !== 'unknown') {
    throw new Error(`${columns}×${rows} with k = ${k} is ${known}, but ${url} says ${solution.value}.`);
  }
  return `${solution.value} in ${showMs(ms)}, ${showCount(solution.nodes)} nodes`;
}

function analyzed(url) {
  const { value: moves } = firstCall(url, 1, 'analyze', new Game(6, 6, 4).text, { k: 4, timeMs: 5000 });
  return `${moves.filter((move) => move.value !== 'unknown').length} of ${moves.length} moves proved`;
}

/** Runs in the new process. */
async function solveMany(script, board) {
  const solutions = await Promise.all(Array.from({ length: 100 }, () => script.solve(board, { k: 4 })));
  return `${solutions.filter((solution) => solution.value !== 'unknown').length} proved`;
}

export async function* solving({ previous }) {
  const row = (work, measure) => ({
    work,
    measured: measure(SCRIPT),
    peer: previous && `previous: ${measure(previous)}`,
  });
  yield row('analyze: empty 6×6, k = 4, in 5 s', analyzed);
  yield row('solve: 100 calls at once, 5×5, k = 4, in 1 s', (url) => inNewProcess(url, solveMany, new Game(5, 5, 4).text));
  for (const board of BOARDS) {
    yield row(`solve: empty ${board[0]}×${board[1]}, k = ${board[2]}`, (url) => solved(url, board));
  }
}
