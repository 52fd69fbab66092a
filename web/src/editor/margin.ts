// What stands beside and behind the lines: breakpoints, cycles or bytes, and the lit lines.
import type { ChangeSet, Extension, StateEffect, Text } from "@codemirror/state";
import { Decoration, type EditorView, gutter, GutterMarker, lineNumbers } from "@codemirror/view";
import { run, send } from "../core/session";
import type { LineBreakpoint, MarginLine, MarginView } from "../core/views";
import { say } from "../messages";
import { toggleBreakpoint } from "../program/current";
import { drawn, Layer } from "./layer";
import { nearestLine, startOfCode } from "./offsets";

class Mark extends GutterMarker {
  constructor(
    private readonly look: { className: string; title: string; text?: string; heat?: number },
  ) {
    super();
  }

  override eq(other: Mark): boolean {
    return JSON.stringify(this.look) === JSON.stringify(other.look);
  }

  override toDOM(): HTMLElement {
    const { className, title, text = "", heat = 0 } = this.look;
    const element = Object.assign(document.createElement("span"), { className, title });
    element.textContent = text;
    element.style.setProperty("--heat", String(heat));
    return element;
  }
}

const dots = new Layer<GutterMarker>();
const figures = new Layer<GutterMarker>();
const currentLines = new Layer<Decoration>();
const pointedLine = new Layer<Decoration>();

export function switchMargin(): void {
  send({ command: "set_margin", measure: run.value?.margin === "bytes" ? "cycles" : "bytes" });
}

export function margin(file: string): Extension {
  const mousedown = (): boolean => true; // The focus stays where it is.
  const domEventHandlers = {
    mousedown,
    click: (view: EditorView, { from }: { from: number }) => {
      toggleBreakpoint(file, view.state.doc.lineAt(from).number);
      return true;
    },
  };
  return [
    dots.field,
    figures.field,
    drawn(currentLines),
    drawn(pointedLine),
    gutter({
      class: "dots",
      markers: ({ state }) => state.field(dots.field),
      renderEmptyElements: true,
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    gutter({
      class: "figures",
      markers: ({ state }) => state.field(figures.field),
      domEventHandlers: { mousedown, click: () => (switchMargin(), true) },
    }),
  ];
}

function dotOf({ is_hollow, condition, remark }: MarginLine): Mark {
  return new Mark({
    className: `dot ${is_hollow ? "hollow" : condition ? "conditional" : ""}`,
    title: is_hollow ? remark : condition && say("Stops if {condition}", { condition }),
  });
}

function figureOf({ label, heat, remark }: MarginLine): Mark {
  const title = `${remark}\n${say("Click to switch between cycles and bytes")}`;
  return new Mark({ className: "figure", title, text: label, heat: Math.round(heat * 20) / 20 });
}

export function marginMarks(text: Text, view: MarginView): StateEffect<unknown>[] {
  const lines = view.lines.filter(({ line }) => line <= text.lines);
  const marks = (isMarked: (line: MarginLine) => unknown, markOf: (line: MarginLine) => Mark) =>
    lines.filter(isMarked).map((line) => markOf(line).range(text.line(line.line).from));
  return [
    dots.set(marks((line) => line.has_breakpoint, dotOf)),
    figures.set(marks((line) => line.label, figureOf)),
    currentLines.set([
      ...lit(text, view.current_line, "current"),
      ...lit(text, view.chosen_line, "near"),
    ]),
  ];
}

export function pointedMark(text: Text, line: number): StateEffect<unknown> {
  return pointedLine.set(lit(text, line, "pointed"));
}

function lit(text: Text, line: number, name: string) {
  if (line < 1 || line > text.lines) return [];
  return [Decoration.line({ class: name }).range(text.line(line).from)];
}

/** Where a breakpoint is after an edit. It goes if its line is deleted. */
export function moved(
  breakpoint: LineBreakpoint,
  before: Text,
  changes: ChangeSet,
  after: Text,
): LineBreakpoint[] {
  const line = nearestLine(before, breakpoint.line);
  const start = changes.mapPos(startOfCode(line), 1);
  const isDeleted = after.lines < before.lines && start >= changes.mapPos(line.to, -1);
  return isDeleted ? [] : [{ ...breakpoint, line: after.lineAt(start).number }];
}
