// A player that is another program, spoken to in the Gomocup protocol on its standard streams.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { clearTimeout, setTimeout } from 'node:timers';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 10_000;
const NO_LIMIT_MS = 1_000_000_000;

// Some engines print their move while they still count as thinking, and drop a command sent then.
const REST_MS = 30;

/** Starts the program at a path, for free-style five in a row. Call `stop` when done. */
export async function startEngine(path, side, moveMs) {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let failure = 'it ended';
  child.on('error', (error) => (failure = error.message));
  child.stdin.on('error', () => {}); // The missing answer reports it.
  const send = (...commands) => child.stdin.write(commands.map((line) => `${line}\r\n`).join(''));

  /** The next line that matches. Chatter such as MESSAGE and DEBUG is passed over. */
  async function answer(pattern) {
    const timer = setTimeout(() => {
      failure = 'it took too long';
      child.kill();
    }, moveMs + PATIENCE_MS);
    try {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const found = pattern.exec(line.value.trim());
        if (found) {
          return found;
        }
        if (/^(ERROR|UNKNOWN)/i.test(line.value)) {
          failure = line.value;
          child.kill();
        }
      }
      throw new Error(`No answer from ${path}: ${failure}`);
    } finally {
      clearTimeout(timer);
    }
  }

  const point = (cell) => `${cell % side},${Math.floor(cell / side)}`;
  let known;
  let rested;

  /** Sends the last move, or all of a game that is new to the engine: 1 marks its own moves. */
  async function play({ moves }) {
    await rested;
    send(`INFO time_left ${NO_LIMIT_MS}`);
    if (moves.slice(0, -1).join() === known) {
      send(`TURN ${point(moves.at(-1))}`);
    } else {
      send('BOARD', ...moves.map((cell, i) => `${point(cell)},${1 + ((moves.length - i) % 2)}`), 'DONE');
    }
    const [, x, y] = await answer(/^(\d+),\s*(\d+)$/);
    rested = pause(REST_MS);
    const cell = Number(x) < side ? Number(y) * side + Number(x) : -1;
    known = [...moves, cell].join();
    return cell;
  }

  async function stop() {
    await rested;
    send('END');
    setTimeout(() => child.kill(), 1000).unref();
  }

  send(`START ${side}`);
  await answer(/^OK$/i);
  send(`INFO timeout_turn ${moveMs}`, `INFO timeout_match ${NO_LIMIT_MS}`, 'INFO rule 0');
  return { play, stop };
}
