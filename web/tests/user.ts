// The page as its user has it. Every test also fails on a script error, or on a request.
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { PAGE } from "./places";

export { expect };

export interface Upload {
  name: string;
  contents: string | Buffer;
}

export function linkTo(code: string, more = ""): string {
  return `#code=${encodeURIComponent(code)}${more}`;
}

export function packedLink(json: string | Buffer, format = 1): string {
  return `#program=${format}.${deflateSync(json).toString("base64url")}`;
}

export class User {
  constructor(
    readonly page: Page,
    readonly root: Page | FrameLocator = page,
  ) {}

  get editor(): Locator {
    return this.root.locator(".cm-content");
  }
  get state(): Locator {
    return this.root.locator(".state");
  }
  get notice(): Locator {
    return this.root.locator(".notice");
  }
  get alert(): Locator {
    return this.root.locator(".alert");
  }
  get output(): Locator {
    return this.root.locator(".output pre");
  }
  get lamps(): Locator {
    return this.root.locator(".lamps .lit");
  }
  get dialog(): Locator {
    return this.root.getByRole("dialog");
  }

  panel(name: string): Locator {
    return this.root.getByRole("region", { name, exact: true });
  }

  /** Outside the top line, where a menu may have the same name. */
  button(name: string): Locator {
    return this.root.locator("main, footer, dialog").getByRole("button", { name, exact: true });
  }

  variable(name: string): Locator {
    return this.panel("Variables").getByRole("option", { name: new RegExp(`^${name} `) });
  }

  /** Loads the page afresh, and waits for the first build. */
  async open(fragment = ""): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(PAGE + fragment);
    await this.waitForBuild();
  }

  async waitForBuild(): Promise<void> {
    await expect(this.state).not.toHaveText(/^(building)?$/);
  }

  async click(...buttons: string[]): Promise<void> {
    for (const name of buttons) await this.button(name).click();
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.root.getByRole("banner").getByRole("button", { name: menu, exact: true }).click();
    await this.pick(item);
  }

  async pick(item: string): Promise<void> {
    await this.root.getByRole("menu").getByText(item).click();
  }

  /** Answers a dialog that has one field. */
  async answer(text: string): Promise<void> {
    await this.dialog.getByRole("textbox").fill(text);
    await this.page.keyboard.press("Enter");
  }

  async write(text: string): Promise<void> {
    await this.editor.focus();
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.insertText(text);
  }

  async expectText(text: string): Promise<void> {
    await expect
      .poll(async () => (await this.editor.locator(".cm-line").allTextContents()).join("\n"))
      .toBe(text);
  }

  /** Presses a key, and waits for the state that it leads to. */
  async press(key: string, state: string | RegExp): Promise<void> {
    await this.page.keyboard.press(key);
    await expect(this.state).toHaveText(state);
  }

  async run(output: string): Promise<void> {
    await this.click("Run");
    await expect(this.output).toHaveText(output);
  }

  async clickMargin(line: number): Promise<void> {
    await this.root.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).click();
  }

  async upload(item: string, ...files: Upload[]): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose("File", item);
    const mimeType = "application/octet-stream";
    await (
      await chooser
    ).setFiles(
      files.map(({ name, contents }) => ({ name, mimeType, buffer: Buffer.from(contents) })),
    );
  }

  async drop(...files: Upload[]): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (all) => {
        const transfer = new DataTransfer();
        for (const { name, bytes } of all)
          transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      files.map(({ name, contents }) => ({ name, bytes: [...Buffer.from(contents)] })),
    );
    await this.root
      .locator(".cm-content, .source .placeholder")
      .dispatchEvent("drop", { dataTransfer });
  }

  async download(item: string): Promise<{ name: string; contents: Buffer }> {
    const started = this.page.waitForEvent("download");
    await this.choose("File", item);
    const download = await started;
    return { name: download.suggestedFilename(), contents: readFileSync(await download.path()) };
  }

  /** The fragment of the link in the Share dialog, once that matches. */
  async sharedFragment(pattern = /#.*program=/): Promise<string> {
    const field = this.dialog.getByRole("textbox", { name: "The link" });
    await expect(field).toHaveValue(pattern);
    return new URL(await field.inputValue()).hash;
  }

  async share(): Promise<void> {
    await this.root.getByRole("banner").getByRole("button", { name: "Share" }).click();
  }

  /** Keeps the page's requests from its worker, as a long build would, until `resume` is called. */
  async stallWorker(): Promise<{ resume: () => Promise<void> }> {
    const resume = await this.page.evaluateHandle(() => {
      const post = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage")!;
      const held: [Worker, unknown][] = [];
      Worker.prototype.postMessage = function (message: unknown) {
        held.push([this, message]);
      };
      return () => {
        Object.defineProperty(Worker.prototype, "postMessage", post);
        for (const [worker, message] of held) worker.postMessage(message);
      };
    });
    return { resume: () => resume.evaluate((call) => call()) };
  }

  /** In the same browser, with the same storage. */
  async inAnotherTab(): Promise<User> {
    return new User(await this.page.context().newPage());
  }
}

export const test = base.extend<{ user: User }>({
  user: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
        faults.push(request.url());
    });
    await use(new User(page));
    expect(faults.filter((fault) => !fault.includes("on purpose"))).toEqual([]);
  },
});
