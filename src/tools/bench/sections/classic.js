// 3×3: exactness, and speed beside tic-tac-toe-minimax.
import peer from 'tic-tac-toe-minimax';
import { firstCall, medianMs, SCRIPT, script, showCount, showMs, timed } from '../measure.js';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const put = (board, cell, mark) => board.slice(0, cell) + mark + board.slice(cell + 1);

/** Plain minimax. Fills `truths` with the value and plies of each move of each open board. */
function minimax(board, mover, truths) {
  const opponent = mover === 'X' ? 'O' : 'X';
  if (LINES.some((line) => [...line].every((cell) => board[cell] === opponent))) {
    return { value: opponent, plies: 0 };
  }
  if (!board.includes('.')) {
    return { value: 'tie', plies: 0 };
  }
  if (!truths.has(board)) {
    const moves = CELLS.filter((cell) => board[cell] === '.').map((cell) => {
      const { value, plies } = minimax(put(board, cell, mover), opponent, truths);
      return { value, plies: plies + 1 };
    });
    truths.set(board, moves);
  }
  const score = ({ value, plies }) => (value === 'tie' ? 0 : value === mover ? 10 - plies : plies - 10);
  return truths.get(board).reduce((best, move) => (score(move) > score(best) ? move : best));
}

async function exactness(first) {
  const truths = new Map();
  minimax('.........', first, truths);
  const summary = (moves) => moves.map(({ value, plies }) => value + plies).join();
  let exact = 0;
  const { ms } = await timed(async () => {
    for (const [board, moves] of truths) {
      exact += summary(await script.analyze(board, { first })) === summary(moves) ? 1 : 0;
    }
  });
  return {
    work: `analyze: every open 3×3 position, ${first} first`,
    measured: `${showCount(exact)} of ${showCount(truths.size)} exact, in ${showMs(ms)}`,
  };
}

/** The median time of a reply, over rounds of all nine first moves. */
async function replyMs(rounds, reply) {
  const roundMs = await medianMs(rounds, async () => {
    for (const cell of CELLS) {
      await reply(cell);
    }
  });
  return roundMs / CELLS.length;
}

export async function* classic() {
  const { ms } = firstCall(SCRIPT, 9, 'bestMove', 'X../.../...');
  yield { work: 'bestMove: the very first call', measured: showMs(ms) };

  const ownMs = await replyMs(51, (cell) => script.bestMove(put('.........', cell, 'X')));
  const peerMs = await replyMs(51, (cell) => {
    const board = CELLS.map((other) => (other === cell ? 'X' : other));
    return peer.default.ComputerMove(board, { huPlayer: 'X', aiPlayer: 'O' }, 'Hard');
  });
  yield {
    work: 'bestMove: a reply to each of the nine first moves',
    measured: `${showMs(ownMs)} a reply, ${(peerMs / ownMs).toFixed(0)} times as fast`,
    peer: `tic-tac-toe-minimax: ${showMs(peerMs)}`,
  };

  yield await exactness('X');
  yield await exactness('O');
}
