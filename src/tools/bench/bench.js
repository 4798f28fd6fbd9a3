// Measures the compiled script and prints one table. docs/engine.md has the command and options.
import { existsSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { classic } from './sections/classic.js';
import { forced } from './sections/forced.js';
import { limits } from './sections/limits.js';
import { gomocup, gomokuai, levels, previous } from './sections/matches.js';
import { rules } from './sections/rules.js';
import { solving } from './sections/solving.js';

// A section is an async generator of rows: { work, measured, peer }. The last may be left out.
const SECTIONS = { rules, classic, solving, forced, limits, levels, previous, gomokuai, gomocup };

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    games: { type: 'string', default: '40' },
    'move-ms': { type: 'string', default: '200' },
    previous: { type: 'string', default: '' },
    engine: { type: 'string', default: '' },
    'engine-ms': { type: 'string', default: '' },
  },
});

function refuse(message) {
  process.stderr.write(`${message}\n`);
  process.exit(2);
}

function positive(name, text) {
  return /^[1-9]\d*$/.test(text) ? Number(text) : refuse(`--${name} must be a positive whole number.`);
}

const options = {
  games: positive('games', values.games),
  moveMs: positive('move-ms', values['move-ms']),
  previous: values.previous && pathToFileURL(values.previous).href,
  engine: values.engine,
  engineMs: positive('engine-ms', values['engine-ms'] || values['move-ms']),
};
if (values.previous && !existsSync(values.previous)) {
  refuse(`--previous must be the tic-tac-toe.mjs of another build, but there is no ${values.previous}.`);
}
const names = values.only ? values.only.split(',') : Object.keys(SECTIONS);
for (const name of names.filter((name) => !Object.hasOwn(SECTIONS, name))) {
  refuse(`There is no section "${name}". The sections are ${Object.keys(SECTIONS).join(', ')}.`);
}

const print = (line) => process.stdout.write(`${line}\n`);
const printRow = (...cells) =>
  print(`| ${cells.map((cell, i) => cell.padEnd([52, 48, 0][i])).join(' | ')} |`);

print(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}\n`);
printRow('Work', 'Measured', 'Peer');
printRow('---', '---', '---');
for (const name of names) {
  for await (const { work, measured, peer = '' } of SECTIONS[name](options)) {
    printRow(work, measured, peer);
  }
}
