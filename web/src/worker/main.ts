// Where a worker starts. An error that nothing catches tells the page that it has died.
import type { ToWorker } from "../core/protocol";
import { Core } from "./core";
import { Runner } from "./runner";

const early: ToWorker[] = [];
let runner: Runner | undefined;

function begin(core: Core): void {
  runner = new Runner(core, (message, transfer) => postMessage(message, { transfer }));
  for (const message of early.splice(0)) runner.hear(message);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "boot") Core.boot(data.packedCore, data.memory).then(begin).catch(reportError);
  else if (runner) runner.hear(data);
  else early.push(data);
});
