// Boards and matches. A player is an async function from a game to a cell.
import { script, timed } from './measure.js';

/** A game that X began, as the cells played. */
export class Game {
  constructor(columns, rows, k, moves = []) {
    Object.assign(this, { columns, rows, k, moves: [...moves] });
  }

  get cells() {
    const cells = Array(this.columns * this.rows).fill('.');
    this.moves.forEach((cell, i) => (cells[cell] = 'XO'[i % 2]));
    return cells;
  }

  get text() {
    return this.cells.join('').match(RegExp(`.{${this.columns}}`, 'g')).join('/');
  }

  get result() {
    return script.judge(this.text, { k: this.k }).result;
  }

  play(cell) {
    if (this.cells[cell] !== '.') {
      throw new Error(`${cell} is not an empty cell of ${this.text}`);
    }
    this.moves.push(cell);
  }
}

/** Seeded whole numbers below a bound. */
export function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/** A game with a few marks in the middle `span` × `span` cells of a square board. */
export function opening(side, k, marks, span, roll) {
  const moves = new Set();
  const place = () => ((side - span) >> 1) + roll(span);
  while (moves.size < marks) {
    moves.add(place() * side + place());
  }
  return new Game(side, side, k, moves);
}

/** A build of the script at a level, with a new seed for each move. */
export function levelPlayer(level, timeMs, build = script) {
  let seed = 0;
  return (game) => build.bestMove(game.text, { k: game.k, level, timeMs, seed: seed++ });
}

/**
 * Plays each opening twice, with the colours swapped. Gives the first player's wins, ties and
 * losses, and each player's mean time for a move.
 */
export async function match(players, games, openings) {
  const score = { wins: 0, ties: 0, losses: 0 };
  const times = [[], []];
  for (let round = 0; round < games; round++) {
    const start = openings[(round >> 1) % openings.length];
    const game = new Game(start.columns, start.rows, start.k, start.moves);
    while (game.result === 'open') {
      const turn = (game.moves.length + round) % 2;
      const { value, ms } = await timed(() => players[turn](game));
      times[turn].push(ms);
      game.play(value);
    }
    score[game.result === 'tie' ? 'ties' : game.result === 'XO'[round % 2] ? 'wins' : 'losses']++;
  }
  const meanMs = times.map((list) => list.reduce((sum, ms) => sum + ms, 0) / list.length);
  return { ...score, meanMs };
}
