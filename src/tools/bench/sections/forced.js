// Forced wins by fours on 15×15.
import { data, script, showMs, timed } from '../measure.js';

/** Whether the winner, against the best level, wins within the moves that the puzzle allows. */
async function isPlayedOut({ board, winner, winIn }, timeMs, times) {
  const cells = [...board.replaceAll('/', '')];
  const options = { first: 'X', timeMs, seed: 1 };
  for (let move = 0; move < winIn; move++) {
    const { value: cell, ms } = await timed(() => script.bestMove(cells, options));
    times.push(ms);
    cells[cell] = winner;
    if (script.judge(cells).result === winner) {
      return true;
    }
    cells[await script.bestMove(cells, options)] = winner === 'X' ? 'O' : 'X';
    if (script.judge(cells).result !== 'open') {
      break;
    }
  }
  return false;
}

export async function* forced({ moveMs }) {
  const work = `15×15: forced wins by fours, ${moveMs} ms a move`;
  const puzzles = data('forced-wins.json');
  const times = [];
  let won = 0;
  for (const puzzle of puzzles) {
    won += (await isPlayedOut(puzzle, moveMs, times)) ? 1 : 0;
  }
  yield {
    work,
    measured: `${won} of ${puzzles.length}, slowest move ${showMs(Math.max(...times))}`,
  };
}
