// One worker with a core in it, as the page sees it.
import { say } from "../messages";
import { language } from "../settings";
import type { Command } from "./commands";
import type { Answer, FromWorker, Request, ToWorker } from "./protocol";
import type { Services, Views } from "./views";

export interface Listener {
  views?: (changes: [string, string][], heard: number) => void;
  snapshot?: (memory: ArrayBuffer, heard: number) => void;
  death?: () => void;
}

let workerAddress: string | undefined;

// A page that is opened from a file can load no other, so both parts are inside it.
function startWorker(memory?: ArrayBuffer): Worker {
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(workerAddress);
  const packedCore = document.getElementById("core")?.textContent ?? "";
  worker.postMessage({ kind: "boot", packedCore, memory } satisfies ToWorker);
  return worker;
}

export class Client {
  private readonly worker: Worker;
  private batch: Request[] = [];
  private batchesSent = 0;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private isClosed = false;

  /** Goes up with every message from the worker. */
  signsOfLife = 0;

  constructor(listener: Listener = {}, memory?: ArrayBuffer) {
    this.worker = startWorker(memory);
    this.worker.onerror = (event) => {
      event.preventDefault();
      if (this.isClosed) return;
      this.close();
      listener.death?.();
    };
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (this.isClosed) return;
      this.signsOfLife++;
      if (data.kind === "answers") for (const each of data.answers) this.waiting.shift()?.(each);
      if (data.kind === "views") listener.views?.(data.changes, data.heard);
      if (data.kind === "snapshot") listener.snapshot?.(data.memory, data.heard);
    };
  }

  /** Gives the refusal, if there is one. */
  async execute(command: Command): Promise<string | undefined> {
    return (await this.request(command)).error;
  }

  /** Undefined if the worker is gone. */
  async view<Name extends keyof Views>(
    view: Name,
    parameters?: Views[Name][0],
  ): Promise<Views[Name][1] | undefined> {
    return (await this.request({ view, ...parameters })).view as Views[Name][1] | undefined;
  }

  serve<Name extends keyof Services>(
    service: Name,
    parameters?: Services[Name][0],
  ): Promise<Answer<Services[Name][1]>> {
    const request = { service, language: language.peek(), ...parameters };
    return this.request(request) as Promise<Answer<Services[Name][1]>>;
  }

  tell(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  /** The number of the batch that holds the latest request. */
  get latestBatch(): number {
    return this.batchesSent + (this.batch.length > 0 ? 1 : 0);
  }

  close(): void {
    this.isClosed = true;
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve(interruption());
  }

  // Requests that are made together go as one batch.
  private request(request: Request): Promise<Answer> {
    if (this.isClosed) return Promise.resolve(interruption());
    if (this.batch.push(request) === 1) {
      queueMicrotask(() => {
        this.tell({ kind: "batch", number: ++this.batchesSent, requests: this.batch });
        this.batch = [];
      });
    }
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

function interruption(): Answer {
  return { error: say("the tools stopped before they could finish") };
}
