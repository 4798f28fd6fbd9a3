// The driver of pages. Each run is a fresh frame with no origin, in which the runner plays.
import { answerWith } from '../answer.js';
import { Program } from '../source/program.js';
import { PageDocument } from './document.js';

/** @import { Answer } from '../protocol' */
/** @import { Session } from './session' */

const [WIDTH, HEIGHT] = [1280, 1000];
const MAX_PAGES_IN_A_RUN = 20;

/**
 * @param {string} sources the program, as JSON
 * @param {string} runner the text of page-runner.js
 * @param {number} maxBusyMs how long a page may hold the thread, which may be its reader's; 0 for no limit
 * @returns {Answer}
 */
export function page(sources, runner, maxBusyMs = 5_000) {
  const program = new Program(JSON.parse(sources), true);
  /** @type {Map<string, PageDocument>} */
  const documents = new Map();

  return answerWith(async ({ play: actions, seed = 0, agrees = false }) => {
    /** @type {Session} */
    let session = {
      actions,
      seed,
      agrees,
      maxBusyMs,
      path: program.main,
      search: '',
      screens: [],
      views: [],
      storage: {},
      isOver: false,
    };
    for (let count = 0; !session.isOver; count++) {
      if (count === MAX_PAGES_IN_A_RUN) return { screens: [...session.screens, { ending: 'timed-out' }] };
      const page = documents.get(session.path) ?? new PageDocument(program, session.path, runner);
      documents.set(session.path, page);
      session = await runInFrame(page.textFor(session));
    }
    return { screens: session.screens };
  });
}

/** @param {string} html @returns {Promise<Session>} */
function runInFrame(html) {
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  Object.assign(frame.style, { width: `${WIDTH}px`, height: `${HEIGHT}px`, border: '0' });
  frame.srcdoc = html;
  return new Promise((resolve) => {
    const hear = (/** @type {MessageEvent} */ { source, data }) => {
      if (source !== frame.contentWindow || !Array.isArray(data?.screens)) return;
      self.removeEventListener('message', hear);
      frame.remove();
      resolve(data);
    };
    self.addEventListener('message', hear);
    document.documentElement.append(frame);
  });
}
