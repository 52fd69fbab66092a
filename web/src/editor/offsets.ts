// The core counts a line in bytes of UTF-8, and CodeMirror in UTF-16 units.
import type { Line, Text } from "@codemirror/state";
import { utf8 } from "../bytes";

export function placeOf(text: Text, position: number): { line: number; offset: number } {
  const line = text.lineAt(position);
  return { line: line.number, offset: utf8(line.text.slice(0, position - line.from)).length };
}

export function positionOf(text: Text, number: number, offset: number): number {
  const line = nearestLine(text, number);
  const before = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    utf8(line.text).subarray(0, offset),
  );
  return Math.min(line.from + before.length, line.to);
}

export function nearestLine(text: Text, number: number): Line {
  return text.line(Math.max(1, Math.min(number, text.lines)));
}

export function startOfCode(line: Line): number {
  return line.to - line.text.trimStart().length;
}
