// The keys of plain editing, finding and replacing, and CodeMirror's own words.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { indentService, indentUnit } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { countColumn, EditorState, type Extension, type Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import type { Views } from "../core/views";
import { say, sayIn } from "../messages";
import { notice } from "../notices";
import { isOverLimit, MEBIBYTE } from "../program/program";

const INDENT = 4;

// Assembly is written in columns, so Tab goes to the next one wherever the cursor is.
function tab(view: EditorView): boolean {
  const { selection, doc, readOnly } = view.state;
  if (readOnly || !selection.main.empty) return indentMore(view);
  const line = doc.lineAt(selection.main.head);
  const column = countColumn(line.text, INDENT, selection.main.head - line.from);
  const spaces = view.state.facet(indentUnit).slice(0, INDENT - (column % INDENT));
  view.dispatch(view.state.replaceSelection(spaces), { userEvent: "input", scrollIntoView: true });
  return true;
}

// As the first indented line has it, since Python forbids mixing the two.
function unitOf(text: Text): string {
  for (const line of text.iterLines()) {
    if (/^\t\s*\S/.test(line)) return "\t";
    if (/^ \s*\S/.test(line)) break;
  }
  return " ".repeat(INDENT);
}

function opensBlock(line: string): boolean {
  const code = line.replace(/(["'])(\\.|(?!\1)[^\\])*\1?|#.*/g, (_, quote = "") => String(quote));
  return code.trimEnd().endsWith(":");
}

export const typing: Extension = [
  history(),
  drawSelection(),
  highlightSpecialChars(),
  search({ top: true, caseSensitive: true, literal: true }),
  indentUnit.compute(["doc"], ({ doc }) => unitOf(doc)),
  keymap.of([
    { key: "Tab", run: tab, shift: indentLess },
    ...searchKeymap,
    ...historyKeymap,
    ...defaultKeymap,
  ]),
  EditorState.transactionFilter.of((change) => {
    const isLong = change.docChanged && change.newDoc.length > MEBIBYTE / 3;
    if (!isLong || !isOverLimit(change.newDoc.toString())) return change;
    notice.value = say("the file would be over 1 MiB");
    return [];
  }),
];

export function syntaxOf({ syntax, comment_sign }: Views["syntax"][1]): Extension {
  return [
    EditorState.languageData.of(() => [{ commentTokens: { line: comment_sign } }]),
    indentService.of((context, position) => {
      const { text } = context.lineAt(position, -1);
      const deeper = syntax === "ognivo" && opensBlock(text) ? INDENT : 0;
      return context.lineIndent(position, -1) + deeper;
    }),
  ];
}

/** In the page's language, for the editor of a file. */
export function words(file: string): Extension {
  return [
    EditorView.contentAttributes.of({
      "aria-label": say("The text of {file}. Esc and then Tab leaves it.", { file }),
      tabindex: "0",
    }),
    EditorState.phrases.of({
      Find: say("Find"),
      Replace: say("Replace with"),
      next: sayIn("find", "Next"),
      previous: sayIn("find", "Previous"),
      "match case": sayIn("find", "Letter case"),
      "by word": say("Whole words only"),
      replace: say("Replace"),
      "replace all": sayIn("find", "Replace all"),
      close: say("Close"),
      "current match": sayIn("find", "the match"),
      "on line": sayIn("find", "on line"),
      "replaced $ matches": say("replaced: {number}", { number: "$" }),
      "replaced match on line $": say("replaced on line {line}", { line: "$" }),
      "Go to line": say("Go to a line"),
      go: say("OK"),
      Completions: say("Completions"),
      "Selection deleted": say("The selection is deleted"),
      "Control character": say("A control character"),
    }),
  ];
}
