// Syntax colouring, by the core, of the lines that are in sight.
import type { Extension, Range } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin } from "@codemirror/view";
import { serve } from "../core/session";
import { drawn, Layer } from "./layer";

const inks = new Layer<Decoration>();

export function colouring(name: string): Extension {
  const plugin = ViewPlugin.define((view) => {
    let isAsking = false;
    let isOutdated = false;
    let isGone = false;
    const refresh = async (): Promise<void> => {
      isOutdated = true;
      if (isAsking) return;
      isAsking = true;
      while (isOutdated && !isGone) {
        isOutdated = false;
        const marks = await marksFor(view, name);
        if (marks && !isOutdated && !isGone) view.dispatch({ effects: inks.set(marks) });
      }
      isAsking = false;
    };
    void refresh();
    return {
      update: ({ docChanged, viewportChanged }) => {
        if (docChanged || viewportChanged) void refresh();
      },
      destroy: () => (isGone = true),
    };
  });
  return [drawn(inks), plugin];
}

async function marksFor(view: EditorView, name: string): Promise<Range<Decoration>[] | undefined> {
  const { doc } = view.state;
  const first = doc.lineAt(view.viewport.from).number;
  const text = doc.sliceString(0, view.viewport.to).toWellFormed();
  const { view: lines } = await serve("colours", { name, text, line: first });
  return lines?.flatMap(({ spans }, row) => {
    const line = doc.line(first + row);
    let end = line.to - spans.reduce((length, span) => length + span.text.length, 0);
    return spans.flatMap(({ text, ink }) => {
      const start = end;
      end += text.length;
      return ink === "plain" ? [] : Decoration.mark({ class: `ink-${ink}` }).range(start, end);
    });
  });
}
