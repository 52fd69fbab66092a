// The program that is open. Every change goes from here to the session and to its draft.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Command } from "../core/commands";
import { execute, isCurrent, restarts, run, serve, stops } from "../core/session";
import type { LineBreakpoint, SourceFile } from "../core/views";
import { asSentence, say } from "../messages";
import { alert, notice } from "../notices";
import { FASTEST_SPEED, isShown, language, look, settings, show } from "../settings";
import { isStorageBlocked } from "../storage";
import { hasUnkeptDrafts, Keeper } from "./drafts";
import { addressWith } from "./link";
import { type Program, startOf, StoredOptions, titleOf, welcomeProgram } from "./program";

export const program = signal(welcomeProgram());

/** How many programs have been opened. Until the first is, there is nothing to show. */
export const openings = signal(0);

export const shownFile = signal("");

/** The session has them too, but the editor moves them with their lines. */
export const breakpoints = signal<LineBreakpoint[]>([]);

/** Why the session cannot take the files as they stand, or empty. */
export const refusal = signal("");

export const areDraftsKept = signal(!isStorageBlocked());

let keeper = new Keeper();

export function draftId(): string | undefined {
  return keeper.id;
}

/** The program that was open is in its draft, if it was changed. Back returns to it. */
export function open(next: Program, itsKeeper = new Keeper()): void {
  openFromAddress(next, itsKeeper);
  showAddress("pushState");
}

/** The same, but the browser's history already has an entry for it. */
export function openFromAddress(next: Program, itsKeeper = new Keeper()): void {
  keeper = itsKeeper;
  batch(() => {
    program.value = next;
    openings.value++;
    shownFile.value = next.image ? "" : titleOf(next);
    breakpoints.value = [];
    alert.value = undefined;
    notice.value = "";
    startSession();
  });
}

export function changeFiles(files: SourceFile[], moved: LineBreakpoint[]): void {
  batch(() => {
    notice.value = "";
    keep({ files });
    sendFiles();
    // The session may know of one that the page has not heard of yet.
    if (JSON.stringify(moved) === JSON.stringify(breakpoints.peek())) return;
    breakpoints.value = moved;
    sendBreakpoints();
  });
}

/** The page's copy changes at once, so that an edit before the session's answer does not undo it. */
export function toggleBreakpoint(file: string, line: number): void {
  void execute({ command: "toggle_breakpoint", file, line });
  const all = breakpoints.value;
  const others = all.filter((each) => each.file !== file || each.line !== line);
  breakpoints.value = others.length < all.length ? others : [...all, { file, line, condition: "" }];
  show("debugger");
}

/** The session is given its input at the start, so the run begins again. */
export function changeInput(input: string): void {
  keep({ input });
  startSession();
}

export function keep(change: Partial<Program>): void {
  program.value = { ...program.peek(), ...change };
  const { isKept, isCopy } = keeper.save(program.peek());
  areDraftsKept.value = isKept;
  if (isKept) showAddress();
  if (isCopy) {
    alert.value = {
      text: say(
        "Another tab has changed this draft, so you are now working on a copy. Both are in File, Drafts.",
      ),
    };
  }
}

/** So that reloading comes back to this program. One that has no draft goes in the entry itself. */
export function showAddress(method: "pushState" | "replaceState" = "replaceState"): void {
  const address = addressWith({ ...look.peek(), draft: keeper.id });
  if (keeper.id !== undefined && address === location.href) return;
  try {
    history[method](keeper.id === undefined ? JSON.stringify(program.peek()) : null, "", address);
  } catch {
    // A sandboxed frame may not change its address, and an entry's room is limited.
  }
}

const preferences = computed((): Command[] => [
  { command: "set_language", language: language.value },
  { command: "set_base", base: settings.value.base },
  // Nobody should be left wondering at a slow run whose slider is out of sight.
  { command: "set_speed", speed: isShown("debugger") ? settings.value.speed : FASTEST_SPEED },
  { command: "compare_levels", is_on: isShown("levels") },
]);

/** What a new session has to be told of a program, after its files. */
export function choicesOf({ options, as_written }: Program): Command[] {
  const chosen: Command[] = options ? [{ command: "set_options", options }] : [];
  return [...chosen, { command: "step_as_written", is_on: as_written }];
}

function startSession(): void {
  const entropy = Math.floor(Math.random() * 2 ** 31);
  void serve("start", { program: startOf(program.peek()), entropy }).then(noteRefusal);
  sendChoices();
}

function sendFiles(): void {
  void serve("change", { files: program.peek().files }).then(noteRefusal);
}

function sendBreakpoints(): void {
  void execute({ command: "set_breakpoints", breakpoints: breakpoints.peek() });
}

function sendChoices(): void {
  for (const command of [...preferences.peek(), ...choicesOf(program.peek())])
    void execute(command);
  sendBreakpoints();
}

function noteRefusal({ error }: { error?: string }): void {
  refusal.value = error ? asSentence(error) : "";
}

effect(() => {
  for (const command of preferences.value) void execute(command);
});

effect(() => {
  const { count, hasSnapshot } = restarts.value;
  if (count === 0) return;
  untracked(() => {
    if (!hasSnapshot) return startSession();
    if (!program.value.image) sendFiles();
    sendChoices();
    void execute({ command: "set_keys", held: 0 });
  });
});

// The session decides where a breakpoint goes and what a click on a level or the banner chooses.
effect(() => {
  if (!isCurrent.value || !run.value || !stops.value || openings.peek() === 0) return;
  breakpoints.value = stops.value.breakpoints;
  const { is_level_chosen, is_as_written: as_written } = run.value;
  const options = is_level_chosen ? v.parse(StoredOptions, run.value.options) : undefined;
  const before = program.peek();
  if (JSON.stringify([options, as_written]) === JSON.stringify([before.options, before.as_written]))
    return;
  // Looking at another level makes no draft.
  if (keeper.id === undefined) program.value = { ...before, options, as_written };
  else untracked(() => keep({ options, as_written }));
});

addEventListener("beforeunload", (event) => {
  if (hasUnkeptDrafts() && window === top) event.preventDefault();
});
