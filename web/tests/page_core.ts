// The page's own worker and core, driven without the panels, for work that would take them long.
import type { Page } from "@playwright/test";
import type { Answer, FromWorker } from "../src/core/protocol";
import type { SourceFile } from "../src/core/views";
import { PAGE } from "./places";

interface WithCore {
  askCore(requests: object[]): Promise<{ answers: Answer[]; milliseconds: number }>;
}

export class PageCore {
  private constructor(private readonly page: Page) {}

  static async of(page: Page): Promise<PageCore> {
    const started = page.waitForEvent("worker");
    await page.goto(PAGE);
    await page.evaluate(
      (address) => {
        const worker = new Worker(address);
        worker.postMessage({
          kind: "boot",
          packedCore: document.getElementById("core")?.textContent,
        });
        (window as unknown as WithCore).askCore = (requests) =>
          new Promise((resolve, reject) => {
            const start = performance.now();
            worker.onerror = ({ message }) => reject(new Error(message));
            worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
              if (data.kind !== "answers") return;
              resolve({ answers: data.answers, milliseconds: performance.now() - start });
            };
            worker.postMessage({ kind: "batch", number: 0, requests });
          });
      },
      (await started).url(),
    );
    return new PageCore(page);
  }

  /** Gives the last request's view, and how long they all took. A refusal throws. */
  async timed<View>(...requests: object[]): Promise<{ view: View; milliseconds: number }> {
    const { answers, milliseconds } = await this.page.evaluate(
      (all) => (window as unknown as WithCore).askCore(all),
      requests,
    );
    const refusal = answers.find(({ error }) => error);
    if (refusal) throw new Error(refusal.error);
    return { view: answers.at(-1)?.view as View, milliseconds };
  }

  async ask<View>(...requests: object[]): Promise<View> {
    return (await this.timed<View>(...requests)).view;
  }

  async waitFor<View>(view: string, isReady: (view: View) => unknown): Promise<View> {
    for (;;) {
      const answer = await this.ask<View>({ view });
      if (isReady(answer)) return answer;
    }
  }

  async start(files: SourceFile[], level?: string, input = ""): Promise<void> {
    await this.ask(
      { service: "start", language: "en", entropy: 0, program: { files, input } },
      { command: "compare_levels", is_on: false },
      ...(level ? [{ command: "set_options", options: { level } }] : []),
    );
  }
}
