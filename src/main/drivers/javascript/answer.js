// Requests and replies as lines of JSON.
import { messageOf } from './running/troubles.js';

/** @import { Answer, Trouble } from './protocol' */

/** The reply for a program that cannot start. @param {{play?: unknown}} request @param {Trouble} trouble */
export function failure(request, trouble) {
  return request.play ? { screens: [{ ending: 'threw', trouble }] } : { ending: 'threw', trouble };
}

/**
 * A program that upsets the driver or one of its stand-ins is not at fault.
 * @param {(request: any) => Promise<object>} reply
 * @returns {Answer}
 */
export function answerWith(reply) {
  return async (line) => {
    const request = JSON.parse(line);
    try {
      return JSON.stringify(await reply(request));
    } catch (error) {
      return JSON.stringify(failure(request, { message: messageOf(error), lacks: 'a runtime of its own' }));
    }
  };
}
