// What the page does by itself as the run moves: it shows the line, and hands over the keys.
import { effect, untracked } from "@preact/signals";
import { isCurrent, run } from "../core/session";
import type { RunView } from "../core/views";
import { goToLine } from "../editor/editor";
import { mayTakeFocus } from "../keyboard";
import { say } from "../messages";
import { notice } from "../notices";
import { giveKeysToMachine } from "../panels/keys";
import { cursorLine, isSameLine } from "../pointing";
import { program } from "../program/current";
import { titleOf } from "../program/program";

export function followRun(): void {
  let before: RunView | undefined;
  effect(() => {
    const now = run.value;
    if (!now) return;
    untracked(() => {
      if (now.stops > (before?.stops ?? 0)) showStop(now);
      if (now.plays > (before?.plays ?? 0)) requestAnimationFrame(play);
    });
    before = now;
  });
  effect(() => {
    document.title = `${titleOf(program.value)} - ${say("Iskra-8")}`;
  });
}

// The cursor is left alone if the user has typed since.
function showStop({ notice: why, line, is_building }: RunView): void {
  notice.value = why;
  if (isCurrent.value && !is_building && !isSameLine(line, cursorLine.value)) goToLine(line);
}

function play(): void {
  if (!mayTakeFocus()) return;
  giveKeysToMachine();
  if (window === top) document.querySelector(".screen")?.scrollIntoView({ block: "nearest" });
}
