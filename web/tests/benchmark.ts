// The page beside the native build, in one run. docs/page.md has the method and the figures.
import { chromium, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { RunView } from "../src/core/views";
import { PageCore } from "./page_core";
import { browserPath, examplePaths, native, PAGE, projectPath, textOf } from "./places";

const ENDLESS = "web/tests/endless.py";
const ROUNDS = 7;

const sum = (all: number[]) => all.reduce((a, b) => a + b, 0);
const median = (all: number[]) => all.toSorted((a, b) => a - b)[all.length >> 1] ?? NaN;
const inWords = (all: number[]) =>
  `median ${median(all).toFixed(0)} ms, worst ${Math.max(...all).toFixed(0)} ms`;

function nativeFigures(...words: string[]): number[] {
  return native("benchmarks/session", words).stdout.toString().trim().split("\n").map(Number);
}

const browser = await chromium.launch({ executablePath: browserPath() });

// From the start of loading until a typed letter is in the draft, and until the first build is shown.
async function opening(): Promise<void> {
  const [typed, built]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ bypassCSP: true }); // Waiting evaluates text.
    await page.goto(PAGE, { waitUntil: "commit" });
    await page.waitForFunction("document.querySelector('.cm-focused')");
    await page.keyboard.type("#");
    const when = async (test: string) =>
      (await page.waitForFunction(`${test} && performance.now()`)).jsonValue();
    typed.push(Number(await when("localStorage.length")));
    built.push(Number(await when("/^paused/.test(document.querySelector('.state').textContent)")));
    await page.close();
  }
  console.log(`opening to a keystroke: ${inWords(typed)}; to the first build: ${inWords(built)}`);
}

async function compiling(): Promise<void> {
  const paths = examplePaths().filter(
    (path) => path.endsWith(".py") && !path.startsWith("linking"),
  );
  const theirs = nativeFigures("compile", ...paths);
  const page = await browser.newPage();
  const core = await PageCore.of(page);
  const [first, best]: [number[], number[]] = [[], []];
  for (const name of paths) {
    await core.start([{ name, text: textOf(`programs/${name}`) }]);
    await core.waitFor<RunView>("run", ({ is_building }) => !is_building);
    const times = [];
    while (times.length < 3) times.push((await core.timed({ view: "image" })).milliseconds);
    first.push(times[0] ?? NaN);
    best.push(Math.min(...times));
  }
  await page.close();
  const ratio = (ours: number[]) => (sum(ours) / sum(theirs)).toFixed(2);
  console.log(
    `compiling ${paths.length} examples at -O2: ${sum(best).toFixed(0)} ms against ${sum(theirs).toFixed(0)} ms, ` +
      `${ratio(best)} times; at the first try, ${ratio(first)} times`,
  );
}

async function cyclesASecond(page: Page): Promise<number> {
  const sample = () =>
    page.evaluate<[number, number]>(
      "[document.querySelector('.timeline input').max, performance.now()]",
    );
  const [cycles, time] = await sample();
  await page.waitForTimeout(2000);
  const [laterCycles, laterTime] = await sample();
  return (1000 * (laterCycles - cycles)) / (laterTime - time);
}

// From an event to the frame after the page has shown its effect.
async function delayOf(
  page: Page,
  event: string,
  isDone: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.evaluate(`window.delay = new Promise((resolve) => addEventListener("${event}", ({ timeStamp }) => {
    const look = () => requestAnimationFrame(() => ${isDone} ? setTimeout(() => resolve(performance.now() - timeStamp)) : look());
    look();
  }, { once: true, capture: true })), 0`);
  await act();
  return page.evaluate<number>("window.delay");
}

async function running(): Promise<void> {
  const [theirs = NaN] = nativeFigures("run", projectPath(ENDLESS));
  const page = await browser.newPage();
  await page.goto(`${PAGE}#code=${encodeURIComponent(textOf(ENDLESS))}`);
  for (const part of await page.locator(".parts button").all()) await part.click();
  const button = page.locator(".toolbar .primary");
  await button.click();
  await page.waitForTimeout(1500);
  const ours = await cyclesASecond(page);
  const millions = (rate: number) => (rate / 1e6).toFixed(1);
  console.log(
    `running, with every panel shown: ${millions(ours)} million cycles a second against ${millions(theirs)}, ` +
      `${(theirs / ours).toFixed(2)} times the time`,
  );

  const [keys, stops]: [number[], number[]] = [[], []];
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  for (const key of "# typed while the loop runs on") {
    keys.push(await delayOf(page, "keydown", "true", () => page.keyboard.type(key)));
    await page.waitForTimeout(120);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const isPaused = "/^paused/.test(document.querySelector('.state').textContent)";
    stops.push(await delayOf(page, "click", isPaused, () => button.click()));
    await button.click();
    await page.waitForTimeout(300);
  }
  console.log(`meanwhile, a key: ${inWords(keys)}; Stop: ${inWords(stops)}`);
}

const file = readFileSync(new URL(PAGE));
console.log(`the file: ${file.length} bytes, ${gzipSync(file).length} compressed`);
await opening();
await compiling();
await running();
await browser.close();
