// What a stage's rows have in common: they are lit by their source line, and follow it.
import { useRef } from "preact/hooks";
import { run } from "../core/session";
import type { SourceLine } from "../core/views";
import { isPointedInStage, isSameLine, pointed } from "../pointing";
import { classes } from "../widgets/classes";

/** `isNext` is undefined in a stage that knows only which line runs next, and not which row. */
export function lightOf(origin: SourceLine, isNext?: boolean): string {
  const isOfCurrentLine = isSameLine(origin, run.value?.line);
  return classes({
    current: isNext ?? isOfCurrentLine,
    near: isOfCurrentLine,
    pointed: isSameLine(origin, pointed.value),
  });
}

/**
 * The row to scroll to: after a step the one that runs next, and after pointing elsewhere the first
 * of that line. It is the same object until one of those happens.
 */
export function useFollowedRow(origins: SourceLine[], nextRow = -1): { row: number } {
  const { cycle, build, line, is_easy_to_follow } = run.value ?? {};
  const last = useRef({ step: "", pointing: "", followed: { row: -1 } }).current;
  const step = is_easy_to_follow ? `${cycle} ${nextRow}` : last.step;
  const pointing = JSON.stringify([pointed.value, build, origins.length > 0]);

  const hasPointed = pointing !== last.pointing && !isPointedInStage.value;
  if (nextRow >= 0 && (step !== last.step || (hasPointed && isSameLine(pointed.value, line)))) {
    last.followed = { row: nextRow };
  } else if (hasPointed) {
    last.followed = { row: origins.findIndex((origin) => isSameLine(origin, pointed.value)) };
  }
  return Object.assign(last, { step, pointing }).followed;
}
