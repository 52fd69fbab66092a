// Games, frames and phones.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PAGE } from "./places";
import { expect, linkTo, test, User } from "./user";

// The top row shows the keys that are held.
const KEYS_GAME = "while True:\n    screen[0] = keys()\n    frame(1)";
const KEYS = {
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
  Z: "z",
  X: "x",
};

async function expectHeld(user: User, bit: number): Promise<void> {
  await expect(user.lamps).toHaveAccessibleName(`x ${7 - bit}, y 0: lit`);
}

async function inCourse(user: User, fragment: string, sandbox = ""): Promise<User> {
  const path = test.info().outputPath("course.html");
  mkdirSync(test.info().outputDir, { recursive: true });
  const frame = `<iframe src="${PAGE}${fragment}" width="640" height="420" ${sandbox}></iframe>`;
  writeFileSync(
    path,
    `<!doctype html><input autofocus><p style="height: 2000px">A lesson</p>${frame}`,
  );
  await user.page.goto(pathToFileURL(path).href);
  const embedded = new User(user.page, user.page.frameLocator("iframe"));
  await expect(embedded.root.locator(".toolbar")).toBeAttached();
  return embedded;
}

test("a running game takes the six keys, and Esc gives them back", async ({ user, page }) => {
  await user.open(linkTo(KEYS_GAME));
  await user.click("Run");
  await expect(page.getByRole("application")).toBeFocused();
  for (const [bit, key] of Object.values(KEYS).entries()) {
    await page.keyboard.down(key);
    await expectHeld(user, bit);
    await page.keyboard.up(key);
  }
  await page.keyboard.down("z");
  await expectHeld(user, 4);
  await page.keyboard.press("Escape");
  await expect(user.editor).toBeFocused();
  await expect(user.lamps).toHaveCount(0);
  await user.expectText(KEYS_GAME);

  await page.locator(".lamps").click(); // Its very middle is between four lamps.
  await expect(page.getByRole("application")).toBeFocused();
  await user.click("Debugger");
  await expect(page.getByRole("application")).toBeFocused();
});

// A slow machine can only make the frames fewer, so these bounds are not a matter of speed.
test("frames go by the clock on a fast display, and do not catch up after a hidden tab", async ({
  user,
  page,
}) => {
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 1);
  });
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const frames = async () => Number((await user.output.innerText()).trim().split("\n").at(-1));
  const expectNoMoreThanDue = async (before: number, start: number) => {
    await expect.poll(frames).toBeGreaterThan(before + 15);
    expect((await frames()) - before).toBeLessThan(((Date.now() - start) * 30) / 1000 + 3);
  };
  await user.open(linkTo("n: u16 = 0\nwhile not keys():\n    n += 1\n    print(n)\n    frame(2)"));
  let start = Date.now();
  await user.click("Run");
  await expectNoMoreThanDue(0, start);

  await hide(true);
  await page.waitForTimeout(1500);
  const before = await frames();
  await page.waitForTimeout(300);
  expect(await frames()).toBe(before);
  start = Date.now();
  await hide(false);
  await expectNoMoreThanDue(before, start);
});

test("a game in a frame leaves the course alone, until a click gives it the keys", async ({
  user,
  page,
}) => {
  const game = await inCourse(user, linkTo(KEYS_GAME, "&view=play&run"));
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(game.state).toHaveText("running");
  await expect(page.locator("input")).toBeFocused();
  await expect(game.editor).toHaveCount(0);

  await game.root.locator(".lamps").click();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.down("ArrowUp");
  await expectHeld(game, 0);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("the compact view edits, runs and steps, and opens the whole workbench", async ({
  user,
  context,
}) => {
  const compact = await inCourse(user, linkTo("print(1)", "&view=compact"));
  await expect(compact.root.getByRole("banner")).toHaveCount(0);
  await compact.write("print(2)\nprint(3)");
  await compact.run("2\n3");
  await compact.click("Line back");
  await expect(compact.output).toHaveText("2");
  const opened = context.waitForEvent("page");
  await compact.click("Iskra-8 ↗");
  const whole = new User(await opened);
  await whole.expectText("print(2)\nprint(3)");
  await expect(whole.button("Debugger")).toBeVisible();
});

test("with its storage blocked an embedded page goes on, and says that drafts are not kept", async ({
  user,
}) => {
  const compact = await inCourse(
    user,
    linkTo("print(1)", "&view=compact"),
    'sandbox="allow-scripts"',
  );
  await expect(compact.button("drafts are not kept")).toBeVisible();
  await compact.write("print(read())");
  await compact.click("Run");
  await compact.panel("Output").getByRole("textbox").fill("5");
  await compact.click("OK");
  await expect(compact.output).toHaveText("5\n5");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("six buttons take touches, two at once too", async ({ user, page, context }) => {
    await user.open(linkTo(KEYS_GAME));
    await user.button("Run").tap();
    await expect(page.getByRole("application")).toBeFocused();
    await expect(page.locator(".lamps")).toBeInViewport({ ratio: 1 });
    const device = await context.newCDPSession(page);
    const touch = async (...names: string[]) => {
      const touchPoints = [];
      for (const [id, name] of names.entries()) {
        const box = (await user.button(name).boundingBox())!;
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(40);
        touchPoints.push({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
      }
      await device.send("Input.dispatchTouchEvent", {
        type: names.length > 0 ? "touchStart" : "touchEnd",
        touchPoints,
      });
    };
    for (const [bit, name] of Object.keys(KEYS).entries()) {
      await touch(name);
      await expectHeld(user, bit);
      await touch();
    }
    await touch("Left", "Z");
    await expect(user.lamps).toHaveCount(2);
  });

  for (const language of ["en", "ru"]) {
    test(`nothing is wider than the screen, in ${language}`, async ({ user, page }) => {
      await user.open(`#lang=${language}`);
      await expect(page.locator(".lamps")).toBeInViewport({ ratio: 1 });
      for (const part of await page.locator(".parts button").all()) await part.tap();
      await expect(page.getByRole("region")).toHaveCount(9);
      await page.locator("[aria-haspopup]").tap();
      await page.getByRole("menuitem").first().tap();
      await expect(page.getByRole("menuitem")).toHaveCount(15);
      const tooWide = await page
        .locator("button, .panel, .menu")
        .evaluateAll((all) =>
          all
            .filter((each) => each.getBoundingClientRect().right > 360)
            .map((each) => each.textContent),
        );
      expect(tooWide).toEqual([]);
    });
  }
});
