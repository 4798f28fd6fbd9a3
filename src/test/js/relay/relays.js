// Runs Nostr relays on loopback: @nostr-relay/core, with its events kept in memory.
// Each line of input is a command, and gets one line of output. It ends when its input does.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { EventRepository } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { Validator } from '@nostr-relay/validator';
import { matchFilter } from 'nostr-tools/filter';
import { WebSocketServer } from 'ws';

/** @typedef {import('@nostr-relay/common').Event} NostrEvent */
/** @typedef {'up' | 'down' | 'refusing' | 'silent'} Mode */

/** Keeps the latest event of each author, kind and `d` tag, as NIP-01 asks of addressable events. */
class Memory extends EventRepository {
  /** @type {Map<string, NostrEvent>} */
  events = new Map();

  isSearchSupported() {
    return false;
  }

  /** @param {NostrEvent} event */
  upsert(event) {
    const address = [event.kind, event.pubkey, event.tags.find(([name]) => name === 'd')?.[1]].join(':');
    const held = this.events.get(address);
    const isDuplicate = !!held && (held.created_at === event.created_at ? held.id <= event.id : held.created_at > event.created_at);
    if (!isDuplicate) this.events.set(address, event);
    return { isDuplicate };
  }

  /** @param {import('@nostr-relay/common').Filter} filter */
  find(filter) {
    return [...this.events.values()]
      .filter((event) => matchFilter(/** @type {import('nostr-tools/filter').Filter} */ (filter), event))
      .sort((one, other) => other.created_at - one.created_at);
  }

  async destroy() {}
}

/** The origins whose pages have no network. */
const offline = new Set();
const validator = new Validator();

class Relay {
  /** @type {Mode} */
  mode = 'up';
  /** @type {string[]} every message that a client has sent */
  log = [];
  /** @type {Map<import('ws').WebSocket, string | undefined>} each client's origin */
  clients = new Map();
  server = createServer();
  core = new NostrRelay(new Memory(), { filterResultCacheTtl: 0, eventHandlingResultCacheTtl: 0 });

  constructor() {
    this.core.register({
      beforeHandleEvent: () => ({ canHandle: this.mode !== 'refusing', message: 'blocked: members only' }),
    });
    const verifyClient = (/** @type {{ origin: string }} */ { origin }) => this.admits(origin);
    new WebSocketServer({ server: this.server, verifyClient })
      .on('connection', (client, request) => this.serve(client, request.headers.origin));
  }

  /** @param {string | undefined} origin */
  admits(origin) {
    return this.mode !== 'down' && !offline.has(origin);
  }

  /**
   * @param {import('ws').WebSocket} client
   * @param {string | undefined} origin
   */
  serve(client, origin) {
    this.clients.set(client, origin);
    this.core.handleConnection(client);
    client.on('message', async (data) => {
      this.log.push(String(data));
      if (this.mode !== 'silent') await this.core.handleMessage(client, await validator.validateIncomingMessage(data));
    });
    client.on('close', () => {
      this.clients.delete(client);
      this.core.handleDisconnect(client);
    });
  }

  dropThoseNotAdmitted() {
    this.clients.forEach((origin, client) => this.admits(origin) || client.terminate());
  }
}

/** @type {Map<string, Relay>} by address */
const relays = new Map();

/** @param {string} address */
function at(address) {
  const relay = relays.get(address);
  if (!relay) throw new Error(`No relay is at ${address}`);
  return relay;
}

/** @type {Record<string, (...words: string[]) => unknown>} */
const commands = {
  async start() {
    const relay = new Relay();
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (relay.server.address());
    relays.set(`ws://127.0.0.1:${port}`, relay);
    return `ws://127.0.0.1:${port}`;
  },
  mode: (address, mode) => (at(address).mode = /** @type {Mode} */ (mode)),
  offline: (origin) => offline.add(origin).size,
  online: (origin) => offline.delete(origin),
  log: (address) => `[${at(address).log}]`,
  clients: (address) => at(address).clients.size,
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...words] = line.split(' ');
  const answer = await commands[name](...words);
  relays.forEach((relay) => relay.dropThoseNotAdmitted());
  console.log(String(answer));
}
process.exit();
