// The inside of the sandbox. It opens a program through a driver, and passes requests to that. Each
// message gets one reply, or one for each of its requests, and null means that the driver has died.
// web.element.check.sandbox.WorkerMessage describes the fields.
/* global importScripts */

/**
 * @typedef {(request: unknown) => unknown} Answer
 * @typedef {(program: unknown, runner?: string) => Answer | Promise<Answer>} Open
 * @typedef {{ javaScript: Open, page: Open, compile(program: string): string }} Drivers
 * @typedef {{ runtime?: Record<string, Blob>, program?: unknown, runner?: string, compile?: string,
 *   requests?: unknown[] }} WorkerMessage
 */

/** @param {MessagePort} port */
function serve(port) {
  const post = port.postMessage.bind(port);
  /** @type {Drivers} */
  const drivers = Reflect.get(self, 'drivers');
  /** @type {Open | undefined} */
  let runtime;
  /** @type {Answer} */
  let answer;

  /** @param {Record<string, Blob>} files */
  async function startRuntime(files) {
    importScripts(URL.createObjectURL(new Blob([files['start.js']], { type: 'text/javascript' })));
    runtime = await Reflect.get(self, 'startRuntime')(files);
  }

  function canEvaluate() {
    try {
      return Boolean(Function(''));
    } catch {
      return false;
    }
  }

  /** @param {WorkerMessage} message */
  async function prepare({ runtime: files, program, runner, compile }) {
    if (files) await startRuntime(files);
    if (program) answer = await (runtime ?? (runner ? drivers.page : drivers.javaScript))(program, runner);
    return compile && !canEvaluate() ? drivers.compile(compile) : true;
  }

  port.onmessage = async (/** @type {MessageEvent<WorkerMessage>} */ { data: message }) => {
    try {
      if (!message.requests) post(await prepare(message));
      // The page takes the first request with no reply for the one that hangs, so none is held back.
      for (const request of message.requests ?? []) post(await answer(request));
    } catch {
      post(null);
    }
  };
}

if ('document' in self) {
  Object.assign(self, { serve });
} else {
  const worker = /** @type {Worker} */ (/** @type {unknown} */ (self));
  worker.onmessage = ({ ports: [port] }) => {
    worker.onmessage = null;
    serve(port);
  };
  worker.addEventListener('unhandledrejection', (event) => event.preventDefault());
  worker.postMessage('running');
}
