// Runs in a frame with no origin whose policy allows no request. It runs a script that ends in
// worker.js, either here or in a worker with the same origin and policy, and hands it the page's port.

self.onmessage = ({ data: { source, inWorker }, ports: [port] }) => {
  self.onmessage = null;
  if (!inWorker) {
    document.head.append(Object.assign(document.createElement('script'), { textContent: source }));
    Reflect.get(self, 'serve')(port);
    return;
  }
  const worker = new Worker(URL.createObjectURL(new Blob([source])));
  worker.onmessage = () => {
    worker.onmessage = null;
    worker.onerror = (error) => error.preventDefault();
    worker.postMessage(0, [port]);
  };
  worker.onerror = (error) => {
    error.preventDefault();
    port.postMessage(null);
  };
};
