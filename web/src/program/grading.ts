// An exercise's Check. The grader has a worker to itself, since cases can ask for any number of
// cycles, and ending that worker is then the way to stop.
import { signal } from "@preact/signals";
import { Client } from "../core/client";
import type { Answer } from "../core/protocol";
import type { GradeView } from "../core/views";
import { keyOf } from "../core/watching";
import { say } from "../messages";
import { language } from "../settings";
import { choicesOf, openings, program } from "./current";
import { type Program, startOf } from "./program";

/** It stays while the student mends the program, and so knows which one it is of. */
export const grade = signal<(GradeView & { of: Program }) | "checking" | undefined>(undefined);

let grader: Client | undefined;

export function check(): void {
  forgetGrade();
  grade.value = "checking";
  const of = program.value;
  const client: Client = new Client({
    views(changes) {
      const view = changes.map(([, text]) => (JSON.parse(text) as Answer<GradeView>).view)[0];
      if (view?.verdict || view?.error) finish(view);
      else client.tell({ kind: "drawn" });
    },
    death: () => fail(say("the tools stopped before they could finish")),
  });
  const finish = (view: GradeView): void => {
    if (grader !== client) return;
    forgetGrade();
    grade.value = { ...view, of };
  };
  const fail = (error?: string): void => {
    if (error) finish({ verdict: "", error, checks: [], score: "" });
  };
  grader = client;

  const graded = { ...of, input: "" };
  client.tell({ kind: "watch", keys: [keyOf("grade")] });
  void client
    .serve("start", { program: startOf(graded), entropy: 0 })
    .then(({ error }) => fail(error));
  void client.execute({ command: "set_language", language: language.value });
  void client.execute({ command: "compare_levels", is_on: false });
  for (const choice of choicesOf(graded)) void client.execute(choice);
  void client
    .execute({ command: "grade", cases: { name: "cases.toml", text: graded.cases } })
    .then(fail);
}

export function forgetGrade(): void {
  grader?.close();
  grader = undefined;
  grade.value = undefined;
}

openings.subscribe(forgetGrade);
language.subscribe(forgetGrade);
