// The first script of each page that is played.
import { Visit } from '../../drivers/javascript/page/runner.js';

/** @param {ConstructorParameters<typeof Visit>} given */
const $start = (...given) => Object.assign(self, { $driver: new Visit(...given) });

Object.assign(self, { $start });
