// Reads and writes zips for the check, which loads this file when it first meets one.
import { strToU8, unzipSync, zipSync } from 'fflate';

const STORED = 0;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * macOS writes names in UTF-8 without saying so, and fflate then gives a character for each byte.
 *
 * @param {string} name
 */
function withAccents(name) {
  const codes = Array.from(name, (character) => character.charCodeAt(0));
  try {
    return codes.some((code) => code > 0xff) ? name : strictUtf8.decode(Uint8Array.from(codes));
  } catch {
    return name;
  }
}

/** @param {Int8Array} bytes */
const unsigned = (bytes) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);

const zips = {
  /**
   * Unpacks nothing.
   *
   * @param {Int8Array} zip
   * @returns {{name: string, size: number}[] | null} null if it is damaged
   */
  list(zip) {
    /** @type {{name: string, size: number}[]} */
    const entries = [];
    /** @param {import('fflate').UnzipFileInfo} entry */
    function filter({ name, size, originalSize, compression }) {
      entries.push({ name: withAccents(name), size: compression === STORED ? size : originalSize });
      return false;
    }
    try {
      unzipSync(unsigned(zip), { filter });
      return entries;
    } catch {
      return null;
    }
  },

  /**
   * No more bytes than the list gave as its size.
   *
   * @param {Int8Array} zip
   * @param {number} place in the list
   * @returns {Int8Array | null} null if it is damaged
   */
  read(zip, place) {
    let next = 0;
    try {
      const [bytes] = Object.values(unzipSync(unsigned(zip), { filter: () => next++ === place }));
      return bytes ? new Int8Array(bytes) : null;
    } catch {
      return null;
    }
  },

  /**
   * @param {string[]} names
   * @param {string[]} texts
   */
  pack(names, texts) {
    const files = Object.fromEntries(names.map((name, i) => [name, strToU8(texts[i] ?? '')]));
    return new Blob([/** @type {BlobPart} */ (zipSync(files))], { type: 'application/zip' });
  },
};

// The check finds this on the script element that it made, so the page gains no global.
Object.assign(document.currentScript ?? {}, { zips });
