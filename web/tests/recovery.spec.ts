// What happens when the worker dies or hangs.
import type { Page, Worker } from "@playwright/test";
import type { FromWorker } from "../src/core/protocol";
import { expect, linkTo, test } from "./user";

const COUNTING = "n = read()\nfor i in range(9):\n    n += 1\n    print(n)";

async function inWorker(page: Page, act: () => void): Promise<Worker> {
  await expect.poll(() => page.workers().length).toBe(1);
  const worker = page.workers()[0]!;
  // The worker may be gone before it has answered.
  await worker.evaluate(`void setTimeout(${act.toString()})`).catch(() => undefined);
  return worker;
}

function crash(): void {
  throw new Error("on purpose");
}

function hang(): void {
  for (;;);
}

// Keeps the kind of the worker's latest news where a test can wait for it.
function noteNews(): void {
  window.Worker = class extends window.Worker {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind !== "answers") document.body.dataset.news = data.kind;
      });
    }
  };
}

test("after a crash the run is where it was, with its past", async ({ user, page }) => {
  await page.addInitScript(noteNews);
  await user.open(linkTo(COUNTING, "&level=O0&run"));
  await user.clickMargin(4);
  await user.panel("Output").getByRole("textbox").fill("10");
  await user.press("Enter", "breakpoint at line 4");
  await page.keyboard.press("Control+Enter");
  await expect(user.variable("n")).toContainText(/12$/);
  await expect(page.locator("body")).toHaveAttribute("data-news", "snapshot");

  await inWorker(page, crash);
  await expect(user.notice).toContainText("have been started again");
  await page.keyboard.press("Control+Enter");
  await expect(user.output).toHaveText("10\n11\n12");
  await user.click("Run back", "Run back");
  await expect(user.variable("n")).toContainText(/11$/);
});

test("crashes in a row keep the text, the level and the breakpoints, and then the page asks", async ({
  user,
  page,
}) => {
  await user.open(linkTo("", "&level=O0&input=1"));
  await user.write(COUNTING);
  await user.waitForBuild();
  await user.clickMargin(4);
  await expect(page.locator(".cm-gutters .dot")).toHaveCount(1);
  // The clock stands still, so that the crashes are in a row on any machine.
  await page.evaluate(() => (performance.now = () => 0));
  for (let death = 0; death < 3; death++) {
    const victim = await inWorker(page, crash);
    await expect.poll(() => page.workers().includes(victim)).toBe(false);
  }
  await expect(user.alert).toContainText("keep stopping");
  await user.share();
  await user.sharedFragment();
  await page.keyboard.press("Escape");
  await user.click("Try again", "Run");
  await expect(user.state).toHaveText("breakpoint at line 4");
  await expect(user.button("-O0")).toHaveAttribute("aria-pressed", "true");
  await user.expectText(COUNTING);
});

test("Stop works even if the worker hangs", async ({ user, page }) => {
  await user.open(linkTo("while True:\n    pass", "&run"));
  await expect(user.state).toHaveText("running");
  await inWorker(page, hang);
  await user.click("Stop");
  await expect(user.state).toHaveText(/^paused/);
  await user.write("print(3)");
  await user.run("3");
});

test("a worker that ends without a word is noticed", async ({ user, page }) => {
  await page.clock.install();
  await user.open();
  await inWorker(page, () => close());
  await expect.poll(() => page.workers().length).toBe(0);
  await page.clock.runFor(23_000);
  await user.run("42");
});
