// Answers the command through standard input and output, for the program in program.json.
const { readFileSync } = require('node:fs');
const node = require('node:process');
const { createInterface } = require('node:readline');
const { runInThisContext } = require('node:vm');

const [driver, sources] = ['driver.js', 'program.json'].map((name) => readFileSync(name, 'utf8'));
const requests = createInterface({ input: node.stdin });

// With these gone, and no require or import(), a program can reach no file, socket or stream.
for (const name of ['process', 'console', 'fetch', 'WebSocket', 'EventSource'])
  Reflect.deleteProperty(globalThis, name);
Object.assign(globalThis, {
  self: globalThis,
  /** @param {string} _type @param {(event: object) => void} listener */
  addEventListener: (_type, listener) =>
    node.on('unhandledRejection', (reason) => listener({ reason, preventDefault() {} })),
});
/** @type {(request: string) => Promise<string>} */
const answer = runInThisContext(`${driver};drivers`).javaScript(sources);

/** Waits until each reply is written, so that the command can tell which call never ends. */
async function serve() {
  for await (const request of requests) {
    const reply = `${await answer(request)}\n`;
    await new Promise((written) => node.stdout.write(reply, written));
  }
}
serve();
