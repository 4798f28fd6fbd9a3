// Matches: between the levels, and against a previous build, gomokuai or any Gomocup engine.
import { basename } from 'node:path';
import peer from 'gomokuai';
import { Game, levelPlayer, match } from '../games.js';
import { startEngine } from '../gomocup.js';
import { data, showMs } from '../measure.js';

const SIDE = 15;
const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'best'];

// These are level. A random opening is often decided already, which pulls a match towards 50%.
const OPENINGS = data('openings.json').map((moves) => new Game(SIDE, SIDE, 5, moves));

/** The share of the points, with its 95% Wilson interval. */
function showScore({ wins, ties, losses }) {
  const games = wins + ties + losses;
  const share = (wins + ties / 2) / games;
  const z = 1.96;
  const spread = z * Math.sqrt((share * (1 - share)) / games + (z / (2 * games)) ** 2);
  const bound = (sign) => (share + z ** 2 / (2 * games) + sign * spread) / (1 + z ** 2 / games);
  const [points, low, high] = [share, bound(-1), bound(1)].map((part) => Math.round(100 * part));
  return `${points}% (${low} to ${high}): ${wins} won, ${ties} tied, ${losses} lost`;
}

async function against(name, opponent, { games, moveMs }) {
  const score = await match([levelPlayer('best', moveMs), opponent], games, OPENINGS);
  return {
    work: `15×15: against ${name}, ${moveMs} ms a move`,
    measured: showScore(score),
    peer: `it used ${showMs(score.meanMs[1])} a move, the script ${showMs(score.meanMs[0])}`,
  };
}

export async function* levels({ games, moveMs }) {
  const boards = [
    ['3×3', 25 * games, [new Game(3, 3, 3)]],
    ['15×15', games, OPENINGS],
  ];
  for (const [size, count, openings] of boards) {
    for (let i = 1; i < LEVELS.length; i++) {
      const players = [levelPlayer(LEVELS[i], moveMs), levelPlayer(LEVELS[i - 1], moveMs)];
      const score = await match(players, count, openings);
      yield { work: `${size}: ${LEVELS[i]} against ${LEVELS[i - 1]}`, measured: showScore(score) };
    }
  }
}

export async function* previous(options) {
  if (options.previous) {
    const opponent = levelPlayer('best', options.moveMs, await import(options.previous));
    yield await against('the previous build', opponent, options);
  } else {
    yield { work: '15×15: against a previous build', measured: 'skipped: no build was given' };
  }
}

export async function* gomokuai(options) {
  const opponent = (game) => {
    // It plays mark 2.
    const own = 'XO'[game.moves.length % 2];
    const { x, y } = peer.bestMove(game.cells.map((mark) => (mark === '.' ? 0 : mark === own ? 2 : 1)), SIDE);
    return y * SIDE + x;
  };
  yield await against('gomokuai', opponent, options);
}

export async function* gomocup(options) {
  const { engine, engineMs } = options;
  if (!engine) {
    yield { work: '15×15: against a Gomocup engine', measured: 'skipped: no engine was given' };
    return;
  }
  const opponent = await startEngine(engine, SIDE, engineMs);
  try {
    yield await against(`${basename(engine)} with ${engineMs} ms`, opponent.play, options);
  } finally {
    await opponent.stop();
  }
}
