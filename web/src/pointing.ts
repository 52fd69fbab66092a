// The source line that is lit in blue everywhere: the one under the mouse, or else the cursor's.
import { computed, signal } from "@preact/signals";
import { built } from "./core/session";
import type { SourceLine } from "./core/views";
import { shownFile } from "./program/current";

export const NO_LINE: SourceLine = { file: 0, line: 0 };

export const cursor = signal({ line: 1, column: 1 });

const hovered = signal<{ line: SourceLine; isInStage: boolean } | undefined>(undefined);

/** A stage does not scroll to follow its own pointing. */
export function pointAt(line: SourceLine | undefined, isInStage = false): void {
  const before = hovered.peek();
  if (line && before?.isInStage === isInStage && isSameLine(line, before.line)) return;
  hovered.value = line && { line, isInStage };
}

/** -1 if the latest build has no such file. */
export function indexOfFile(name: string): number {
  return built.value?.files.findIndex(({ source }) => source.name === name) ?? -1;
}

export function nameOfFile(index: number): string | undefined {
  return built.value?.files[index]?.source.name;
}

const cursorLineNumber = computed(() => cursor.value.line);
export const cursorLine = computed(() => ({
  file: indexOfFile(shownFile.value),
  line: cursorLineNumber.value,
}));

export const pointed = computed(() => hovered.value?.line ?? cursorLine.value);
export const isPointedInStage = computed(() => hovered.value?.isInStage === true);

/** Having no line is not being on the same one. */
export function isSameLine(a: SourceLine | undefined, b: SourceLine | undefined): boolean {
  return a !== undefined && a.line > 0 && a.line === b?.line && a.file === b.file;
}
