// Takes the place of platform/worker.js for native.py: each request is answered by the test's own Python.
self.onmessage = ({ data: { site, lifeLock } }) => {
  const address = new URL(`worker/${crypto.randomUUID()}`, site);
  const answer = async (body) => {
    if (!body) return self.postMessage({ laterFailure: null });
    const response = await fetch(address, { method: "POST", body });
    const text = await response.text();
    self.postMessage(response.ok ? { reply: text } : { failed: text });
  };
  // In order, as the real worker answers.
  let queue = Promise.resolve();
  self.onmessage = ({ data }) => {
    queue = queue.then(() => answer(data.request));
  };
  self.postMessage({ progress: 1 });
  if (!navigator.locks) return self.postMessage({ ready: true, holdsLock: false });
  navigator.locks.request(
    lifeLock,
    () => new Promise(() => self.postMessage({ ready: true, holdsLock: true })),
  );
};
