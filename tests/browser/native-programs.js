// Hands users' Python programs to the test's own interpreter, which needs no seconds to start.

{
  const [OtherWorker, otherFetch] = [Worker, fetch];
  let starting = false;
  window.Worker = function (url, options) {
    if (!String(url).startsWith("data:")) return new OtherWorker(url, options);
    let [source, alive] = ["", true];
    const say = (data) => alive && worker.onmessage({ data });
    const worker = {
      terminate: () => (alive = false),
      async postMessage(message) {
        source = message.source ?? source;
        const run = await window.runNatively(message.source ? "" : source, message.input ?? "");
        if (run) say(run);
      },
    };
    starting = true;
    queueMicrotask(() => {
      starting = false;
      say({ ready: true });
    });
    return worker;
  };
  window.fetch = (...request) => (starting ? new Promise(() => {}) : otherFetch(...request));
}
