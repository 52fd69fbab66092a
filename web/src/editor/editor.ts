// The one CodeMirror view. Each file has a state of its own, with its cursor and its undoing.
import { Compartment, EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { ask, built, isCurrent, problems, run } from "../core/session";
import type { SourceLine, TextPlace } from "../core/views";
import { notice } from "../notices";
import { cursor, indexOfFile, nameOfFile, pointAt, pointed } from "../pointing";
import { breakpoints, changeFiles, openings, program, shownFile } from "../program/current";
import { media } from "../settings";
import { colouring } from "./colours";
import { help, problemMarks } from "./help";
import { margin, moved, pointedMark } from "./margin";
import { nearestLine, placeOf, positionOf, startOfCode } from "./offsets";
import { syntaxOf, typing, words } from "./typing";

export const editor = new EditorView();

/** Goes up whenever the view takes another file's state, which then needs its marks. */
export const showings = signal(0);

const states = new Map<string, EditorState>();
const wording = new Compartment();
const syntax = new Compartment();
let shown = { name: "", opening: 0 };

/** The others are the runtime library's, or come with an image, and are only read. */
export const isOwnFile = computed(() =>
  program.value.files.some(({ name }) => name === shownFile.value),
);

const storedText = computed(
  () => built.value?.files.find(({ source }) => source.name === shownFile.value)?.source.text,
);

export const hasText = computed(() => isOwnFile.value || storedText.value !== undefined);

function extensionsFor(name: string): Extension {
  return [
    EditorState.readOnly.of(!isOwnFile.value),
    wording.of([]),
    syntax.of([]),
    typing,
    colouring(name),
    margin(name),
    help(name),
    EditorView.updateListener.of((update) => noteUpdate(name, update)),
    EditorView.domEventHandlers({
      mousemove(event, view) {
        const height = event.clientY - view.documentTop;
        const { from, bottom } = view.lineBlockAtHeight(height);
        const line = view.state.doc.lineAt(from).number;
        pointAt(height > bottom ? undefined : { file: indexOfFile(name), line });
      },
      mouseleave: () => pointAt(undefined),
      keydown: () => pointAt(undefined),
    }),
  ];
}

function noteUpdate(name: string, update: ViewUpdate): void {
  const { state, startState, changes } = update;
  if (update.docChanged) {
    const text = state.doc.toString().toWellFormed();
    changeFiles(
      program.value.files.map((file) => (file.name === name ? { name, text } : file)),
      breakpoints.value.flatMap((each) =>
        each.file === name ? moved(each, startState.doc, changes, state.doc) : each,
      ),
    );
  }
  if (update.docChanged || update.selectionSet) noteCursor(state);
}

function noteCursor({ doc, selection }: EditorState): void {
  const line = doc.lineAt(selection.main.head);
  cursor.value = { line: line.number, column: selection.main.head - line.from + 1 };
}

function showFile(name: string, text: string): void {
  // A file that is no longer there may have been renamed to this one.
  const isGone = !program.value.files.some((file) => file.name === shown.name);
  states.set(isGone && !states.has(name) ? name : shown.name, editor.state);
  if (shown.opening !== openings.value) states.clear();
  shown = { name, opening: openings.value };

  const extensions = extensionsFor(name);
  const known = states.get(name);
  editor.setState(
    known?.doc.eq(known.toText(text))
      ? known.update({ effects: StateEffect.reconfigure.of(extensions) }).state
      : EditorState.create({ doc: text, extensions }),
  );
  noteCursor(editor.state);
  reveal(editor.state.selection.main.head);
  showings.value++;
  void ask("syntax", { file: name }).then((view) => {
    if (view && shown.name === name) mark(syntax.reconfigure(syntaxOf(view)));
  });
}

export function mark(...effects: StateEffect<unknown>[]): void {
  editor.dispatch({ effects });
}

const textToRead = computed(() => (isOwnFile.value ? undefined : storedText.value));

effect(() => {
  const [name, stored] = [shownFile.value, textToRead.value];
  void openings.value;
  untracked(() => {
    showFile(name, stored ?? program.value.files.find((file) => file.name === name)?.text ?? "");
  });
});

effect(() => {
  void showings.value;
  mark(wording.reconfigure(words(shownFile.peek())));
});

effect(() => {
  void showings.value;
  const { file, line } = pointed.value;
  mark(pointedMark(editor.state.doc, file === indexOfFile(shownFile.peek()) ? line : 0));
});

const isBuilt = computed(() => isCurrent.value && run.value?.is_building === false);

effect(() => {
  void showings.value;
  if (!isBuilt.value) return;
  const file = indexOfFile(shownFile.peek());
  mark(
    problemMarks(editor.state.doc, problems.value?.filter(({ span }) => span.file === file) ?? []),
  );
});

// An image's source arrives with its build, and a routine's text goes when it is no longer linked.
effect(() => {
  if (isBuilt.value && !hasText.value) shownFile.value = nameOfFile(0) ?? "";
});

const hasMouse = media("(pointer: fine)");

/** Not on a phone, where that brings up the keyboard, nor in a frame, which the reader may be far from. */
export function inviteTyping(): void {
  if (window === top && hasMouse.value) editor.focus();
}

/** Puts the cursor there, and no further left than the line's code. */
export function goTo(file: string | undefined, line: number, offset = 0): void {
  if (file === undefined || line === 0) return;
  shownFile.value = file;
  const { doc } = editor.state;
  const anchor = Math.max(positionOf(doc, line, offset), startOfCode(nearestLine(doc, line)));
  editor.dispatch({ selection: { anchor } });
  reveal(anchor);
}

// CodeMirror's own way would also scroll a phone's page, or a course's text around the frame.
function reveal(position: number): void {
  const { top, bottom } = editor.lineBlockAt(position);
  const { scrollTop, clientHeight } = editor.scrollDOM;
  if (top < scrollTop || bottom + editor.defaultLineHeight > scrollTop + clientHeight) {
    editor.scrollDOM.scrollTop = top - clientHeight / 3;
  }
}

export function goToLine({ file, line }: SourceLine): void {
  goTo(nameOfFile(file), line);
}

export function cursorPlace(): TextPlace {
  return { file: shownFile.value, ...placeOf(editor.state.doc, editor.state.selection.main.head) };
}

/** Gives the topic to open the reference at, if the definition is not in the program. */
export async function goToDefinition(): Promise<string | undefined> {
  const found = await ask("definition", cursorPlace());
  if (!found) return;
  const { file, line, offset } = found.place;
  const isAtHand = indexOfFile(file) >= 0 || program.value.files.some(({ name }) => name === file);
  if (file && isAtHand) goTo(file, line, offset);
  else if (found.topic) return found.topic;
  else notice.value = found.refusal;
}
