// The driver of JavaScript, for a worker or Node, and that of pages, for a frame.
import { compile, javaScript } from '../../drivers/javascript/driver.js';
import { page } from '../../drivers/javascript/page/driver.js';

Object.assign(self, { drivers: { javaScript, compile, page } });
