// Starts Python in the sandbox's worker. The build puts this file beside Pyodide, so that only a
// reader who runs Python fetches it.

const FOLDER = '/home/pyodide/program';

/**
 * The sandbox may fetch nothing, so Pyodide is served the files that the page has fetched.
 * @param {Record<string, Blob>} files
 * @returns {Promise<(program: string) => (request: string) => Promise<string>>}
 */
async function startPython(files) {
  /** @param {string} name */
  const load = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: 'text/javascript' })));
  self.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\//, '')], { headers: { 'Content-Type': 'application/wasm' } });
  // Pyodide refuses a worker in which importScripts works.
  Object.assign(self, { importScripts: null });

  const { loadPyodide } = await load('pyodide.mjs');
  const createPyodideModule = (await load('pyodide.asm.mjs')).default;
  const python = await loadPyodide({ indexURL: 'file:///', createPyodideModule, env: { PYTHONHASHSEED: '0' } });
  python.unpackArchive(await files['driver.zip'].arrayBuffer(), 'zip');
  const { Driver } = python.pyimport('python_driver.driver');

  return (program) => {
    const answer = Driver(program, FOLDER).answer.copy();
    return async (request) => answer(request);
  };
}

Object.assign(self, { startRuntime: startPython });
