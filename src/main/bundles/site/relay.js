// Keys, encryption and connections for a game with a friend, from nostr-tools, and its QR code.
// RelayLibrary.java binds this. What to send and when is decided in tictactoe.app.friend.
import { AbstractRelay } from 'nostr-tools/abstract-relay';
import { decrypt, encrypt } from 'nostr-tools/nip44';
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from 'nostr-tools/pure';
import { bytesToHex, hexToBytes } from 'nostr-tools/utils';
import { encode } from 'uqr';

/** NIP-78: an app's own data. A relay keeps only each author's latest event with a `d` tag. */
const APP_DATA = 30078;
/** NIP-40: how long a relay is asked to keep an event. */
const LIFETIME_SECONDS = 30 * 24 * 60 * 60;
/** The longest message is about 2,200 characters once it is encrypted. */
const MAX_CONTENT = 4096;
/** The caller has deadlines of its own. nostr-tools would report silence as an answer. */
const NO_TIMEOUT_MS = 24 * 60 * 60 * 1000;

/** @typedef {import('nostr-tools/pure').Event} NostrEvent */

/** One seat's events for one invitation. */
class Room {
  /**
   * @param {string} secret the invitation's key, which encrypts
   * @param {string} host the host's public key, which names the invitation to relays
   * @param {string} seatKey the secret key that signs
   */
  constructor(secret, host, seatKey) {
    this.secret = hexToBytes(secret);
    this.topic = `tic-tac-toe:${host}`;
    this.seatKey = hexToBytes(seatKey);
    this.author = getPublicKey(this.seatKey);
    /** @type {{ message: string, event: NostrEvent } | undefined} this seat's latest event */
    this.latest = undefined;
  }

  /**
   * One event serves every relay, until it is old. It replaces the last only if its time is later.
   * @param {string} message
   */
  seal(message) {
    const now = Math.floor(Date.now() / 1000);
    if (this.latest?.message !== message || now - this.latest.event.created_at > LIFETIME_SECONDS / 2) {
      const time = Math.max(now, (this.latest?.event.created_at ?? 0) + 1);
      const tags = [['d', this.topic], ['expiration', String(time + LIFETIME_SECONDS)]];
      const content = encrypt(message, this.secret);
      const event = finalizeEvent({ kind: APP_DATA, created_at: time, tags, content }, this.seatKey);
      this.latest = { message, event };
    }
    return this.latest.event;
  }

  /**
   * An event's message, or null if it was not encrypted with the invitation's key.
   * @param {NostrEvent} event
   */
  unseal(event) {
    let message;
    try {
      message = decrypt(event.content, this.secret);
    } catch {
      return null;
    }
    if (event.pubkey === this.author && event.created_at > (this.latest?.event.created_at ?? 0)) {
      this.latest = { message, event };
    }
    return message;
  }

  /**
   * @param {string} address
   * @param {(sender: string, message: string) => void} heard
   * @param {(news: 'caught-up' | 'accepted' | 'refused' | 'lost') => void} tell
   */
  connect(address, heard, tell) {
    /** @type {AbstractRelay | undefined} */
    let relay;
    /** @type {import('nostr-tools/abstract-relay').Subscription | undefined} */
    let subscription;
    const lose = () => tell('lost');
    const subscribe = async () => {
      relay = new AbstractRelay(address, {
        verifyEvent: (event) => event.content.length <= MAX_CONTENT && verifyEvent(event),
      });
      relay.publishTimeout = NO_TIMEOUT_MS;
      relay.onnotice = () => {};
      await relay.connect();
      subscription = relay.subscribe([{ kinds: [APP_DATA], '#d': [this.topic] }], {
        eoseTimeout: NO_TIMEOUT_MS,
        oneose: () => tell('caught-up'),
        onclose: lose,
        onevent: (event) => {
          const message = this.unseal(event);
          if (message !== null) heard(event.pubkey, message);
        },
      });
    };
    subscribe().catch(lose);
    return {
      /** @param {string} message */
      publish: (message) => relay?.publish(this.seal(message)).then(() => tell('accepted'), () => tell('refused')),
      close() {
        subscription?.close();
        setTimeout(() => relay?.close()); // The subscription's CLOSE goes out first.
      },
    };
  }
}

Object.assign(globalThis, {
  TicTacToeRelay: {
    newSecretKey: () => bytesToHex(generateSecretKey()),
    /** @param {string} secretKey */
    publicKeyOf: (secretKey) => getPublicKey(hexToBytes(secretKey)),
    /** @param {ConstructorParameters<typeof Room>} keys */
    room: (...keys) => new Room(...keys),
    /**
     * A QR code's rows, with its quiet zone: 1 for a dark module and 0 for a light one.
     * @param {string} text
     */
    qrCode: (text) => encode(text, { border: 4 }).data.map((row) => row.map(Number).join('')),
  },
});
