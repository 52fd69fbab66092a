// The page's core against the native one, which another compiler and another library have built.
import { mkdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type GradeView, LEVELS, type RunView, type Views } from "../src/core/views";
import { PageCore } from "./page_core";
import { examplePaths, native, projectPath, textOf } from "./places";
import { expect, test } from "./user";

const FRAMES = 20;

interface Report {
  status: string;
  cycles: number;
  output: string;
  screen: string[];
}

// What the cases file of its name links, and the input of its first case that has any.
function settingsOf(path: string): { names: string[]; input: string } {
  const cases = textOf(`programs/${path.replace(/\.\w+$/, ".toml")}`);
  const listed = (key: string) => new RegExp(`^${key} = \\[(.*?)\\]`, "ms").exec(cases)?.[1] ?? "";
  const numbers = listed("input").replaceAll("_", "").match(/\w+/g) ?? [];
  const linked = listed("link").match(/[\w.]+/g) ?? [];
  return { names: [basename(path), ...linked], input: numbers.map(Number).join(",") };
}

// The debugger runs a game in real time and with a seed of its own, so the grader runs every program.
async function expectSameWhenGraded(core: PageCore, input: string, report: Report): Promise<void> {
  const { status, cycles, output, screen } = report;
  const keys = Object.entries({ status, cycles, output, screen, max_frames: FRAMES });
  const text = `[[case]]\ninput = [${input}]\n${keys.map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`).join("")}`;
  await core.ask({ command: "grade", cases: { name: "cases.toml", text } });
  const grade = await core.waitFor<GradeView>("grade", ({ verdict, error }) => verdict || error);
  expect(grade).toMatchObject({ verdict: "pass", checks: [{ failure: "" }] });
}

async function expectSameWhenDebugged(core: PageCore, report: Report): Promise<void> {
  await core.ask({ command: "go", motion: "run_or_pause" });
  const run = await core.waitFor<RunView>("run", ({ status }) => status !== "running");
  const { rows } = await core.ask<Views["output"][1]>({ view: "output", columns: 4096 });
  const output = rows.map(({ printed, read }) => (read ? printed : `${printed}\n`)).join("");
  expect([run.status, run.cycle, output.trimEnd()]).toEqual([
    report.status,
    report.cycles,
    report.output.trimEnd(),
  ]);
}

for (const level of [...LEVELS, undefined]) {
  test(`every example ${level ? `at -${level}` : "in assembly"} has the native image, output and cycles`, async ({
    user,
  }) => {
    const core = await PageCore.of(user.page);
    const image = test.info().outputPath("out.bin");
    mkdirSync(dirname(image), { recursive: true });
    const paths = examplePaths().filter(
      (path) => path.endsWith(level ? ".py" : ".asm") && path !== "linking/reverse_bits.asm",
    );
    let compared = 0;
    for (const path of paths) {
      await test.step(path, async () => {
        const { names, input } = settingsOf(path);
        const folder = `programs/${dirname(path)}`;
        const files = names.map((name) => ({ name, text: textOf(`${folder}/${name}`) }));
        await core.start(files, level, input);
        const made = await core.ask<Views["image"][1]>({ view: "image" });
        const words = [...names, "-o", image, ...(level ? [`-${level}`] : [])];
        if (
          native(level ? "bin/ognivo" : "bin/iskra-asm", words, projectPath(folder)).status !== 0
        ) {
          return expect(made.error).toContain("does not fit");
        }
        expect(Buffer.from(made.bytes)).toEqual(readFileSync(image));
        expect(made.debug_file).toBe(readFileSync(image.replace(/bin$/, "dbg"), "utf8"));

        const run = ["--headless", "--json", `--input=${input}`, `--max-frames=${FRAMES}`, image];
        const report = JSON.parse(native("bin/iskra-emu", run).stdout.toString()) as Report;
        await expectSameWhenGraded(core, input, report);
        if (!/(frame|random)[(\]]/i.test(files[0]?.text ?? ""))
          await expectSameWhenDebugged(core, report);
        compared++;
      });
    }
    expect(compared).toBeGreaterThan(paths.length / 2);
  });
}
