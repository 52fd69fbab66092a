// Help while typing, all of it from the session: underlines, hover and completion.
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec, type StateEffect, type Text } from "@codemirror/state";
import { Decoration, type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { render } from "preact";
import { ask } from "../core/session";
import type { Problem } from "../core/views";
import { drawn, Layer } from "./layer";
import { placeOf, positionOf } from "./offsets";

const underlines = new Layer<Decoration>();

export function problemMarks(text: Text, problems: Problem[]): StateEffect<unknown> {
  const marks = problems.flatMap((problem) => {
    const { line, offset, length } = problem.span;
    if (line < 1 || line > text.lines) return [];
    // What is missing has no width, so its neighbour is underlined.
    const { from: first, to: last } = text.line(line);
    const from = Math.max(first, Math.min(positionOf(text, line, offset), last - 1));
    const to = Math.min(last, Math.max(positionOf(text, line, offset + length), from + 1));
    const mark = Decoration.mark({ class: `underline ${problem.severity}`, problem });
    return from < to ? mark.range(from, to) : [];
  });
  return underlines.set(marks);
}

async function hover(file: string, view: EditorView, position: number): Promise<Tooltip | null> {
  const { doc } = view.state;
  const problems: Problem[] = [];
  view.state.field(underlines.field).between(position, position, (_, __, { spec }) => {
    problems.push((spec as { problem: Problem }).problem);
  });
  const place = placeOf(doc, position);
  const word = await ask("hover", { file, ...place });
  if (!word || (!word.heading && problems.length === 0)) return null;

  const dom = Object.assign(document.createElement("div"), { className: "hover" });
  render(
    <>
      {problems.map(({ severity, message }) => (
        <p class={severity}>{message}</p>
      ))}
      {word.heading && <code class="ink-definition">{word.heading}</code>}
      {word.value && <code>{word.value}</code>}
      {word.meaning && <p class="muted">{word.meaning}</p>}
    </>,
    dom,
  );
  const [pos, end] = word.heading
    ? [word.offset, word.offset + word.length].map((offset) => positionOf(doc, place.line, offset))
    : [];
  return { pos: pos ?? position, end, above: true, create: () => ({ dom }) };
}

export function help(file: string): Extension {
  let isAsked = false;
  const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    isAsked = context.explicit;
    const place = placeOf(context.state.doc, context.pos);
    const view = await ask("completion", { file, ...place, is_asked: isAsked });
    if (!view || view.offers.length === 0) return null;
    return {
      from: context.pos - view.typed.length,
      filter: false,
      options: view.offers.map(({ text, heading, meaning }) => ({
        label: text,
        displayLabel: heading.startsWith(text) ? heading : text,
        info: meaning,
      })),
    };
  };
  // A list that came unasked takes neither Enter nor the arrows.
  const ifAsked = (command: (view: EditorView) => boolean) => (view: EditorView) =>
    isAsked && command(view);
  return [
    drawn(underlines),
    hoverTooltip((view, position) => hover(file, view, position), { hideOnChange: true }),
    autocompletion({
      override: [complete],
      defaultKeymap: false,
      icons: false,
      interactionDelay: 0,
    }),
    Prec.high(
      keymap.of([
        { key: "Ctrl-Space", run: startCompletion },
        { key: "Escape", run: closeCompletion },
        { key: "Tab", run: acceptCompletion },
        { key: "ArrowDown", run: ifAsked(moveCompletionSelection(true)) },
        { key: "ArrowUp", run: ifAsked(moveCompletionSelection(false)) },
      ]),
    ),
  ];
}
