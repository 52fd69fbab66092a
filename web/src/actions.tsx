// Everything that a menu, a button or a shortcut can do. A row here gives all three.
import { startCompletion } from "@codemirror/autocomplete";
import { redo, toggleComment, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import type { Motion } from "./core/commands";
import { ask, go, problems, run, send, serve } from "./core/session";
import type { Options } from "./core/views";
import { About } from "./dialogs/about";
import { Drafts } from "./dialogs/drafts";
import { Examples } from "./dialogs/examples";
import * as questions from "./dialogs/questions";
import { Reference } from "./dialogs/reference";
import { Share } from "./dialogs/share";
import { Shortcuts } from "./dialogs/shortcuts";
import {
  cursorPlace,
  editor,
  goToDefinition,
  hasText,
  inviteTyping,
  isOwnFile,
} from "./editor/editor";
import { switchMargin } from "./editor/margin";
import { strokeOf } from "./keyboard";
import { say } from "./messages";
import { notice } from "./notices";
import { BASES } from "./panels/registers";
import { goToProblem } from "./panels/source";
import { cursor, cursorLine } from "./pointing";
import { open, program, shownFile, toggleBreakpoint } from "./program/current";
import { download, downloadGif, downloadImage, downloadPng } from "./program/downloads";
import { programOf } from "./program/program";
import { addFromDisk, chooseFiles, openFiles } from "./program/uploads";
import { choose, isShown, layout, type Part, settings, show, theme } from "./settings";
import { dialog } from "./widgets/dialog";

export interface Action {
  label: () => string;
  perform: () => unknown;
  keys?: string;
  isEnabled?: () => boolean | undefined;
  isChecked?: () => boolean;
  startsGroup?: boolean;
}

const startsGroup = true;
const hasProgram = () => run.value?.has_program;
const canGoOn = () => run.value?.can_go_on;
const canGoBack = () => run.value?.can_go_back;
const hasSources = () => !program.value.image;
const canEdit = () => isOwnFile.value;
const canRead = () => hasText.value;

async function newProgram(syntax: "ognivo" | "assembly"): Promise<void> {
  const { view: file } = await serve("new_program", { syntax });
  if (file) open(programOf({ files: [file] }));
}

const FILE = {
  new_ognivo: { label: () => say("New Ognivo program"), perform: () => newProgram("ognivo") },
  new_assembly: { label: () => say("New assembly program"), perform: () => newProgram("assembly") },
  open: { label: () => say("Open…"), keys: "Ctrl+O", perform: () => chooseFiles(openFiles) },
  drafts: { label: () => say("Drafts…"), perform: () => (dialog.value = <Drafts />) },
  examples: { label: () => say("Open an example…"), perform: () => (dialog.value = <Examples />) },

  add_new_file: {
    label: () => say("Add an empty file…"),
    isEnabled: hasSources,
    perform: questions.addEmptyFile,
    startsGroup,
  },
  add_files: {
    label: () => say("Add files from the disk…"),
    isEnabled: hasSources,
    perform: () => chooseFiles((files) => addFromDisk(files).then(inviteTyping)),
  },
  rename_file: {
    label: () => say("Rename this file…"),
    isEnabled: canEdit,
    perform: questions.renameFile,
  },
  remove_file: {
    label: () => say("Remove this file…"),
    isEnabled: () => canEdit() && program.value.files.length > 1,
    perform: questions.removeFile,
  },

  download_source: {
    label: () => say("Download this file"),
    keys: "Ctrl+S",
    isEnabled: canRead,
    perform: () => download(shownFile.value, editor.state.doc.toString()),
    startsGroup,
  },
  download_image: { label: () => say("Download the image"), perform: () => downloadImage(".bin") },
  download_debug_file: {
    label: () => say("Download the debug file"),
    perform: () => downloadImage(".dbg"),
  },
  download_png: {
    label: () => say("Download the screen as PNG"),
    isEnabled: hasProgram,
    perform: downloadPng,
  },
  download_gif: {
    label: () => say("Download the run as GIF"),
    isEnabled: hasProgram,
    perform: downloadGif,
  },
  share: { label: () => say("Share…"), perform: () => (dialog.value = <Share />), startsGroup },
} satisfies Record<string, Action>;

// CodeMirror takes these keys itself, so that they work only in the editor.
function inEditor(command: (view: EditorView) => boolean, keys: string) {
  return {
    keys,
    isEnabled: canEdit,
    isEditors: true,
    perform: () => (editor.focus(), command(editor)),
  };
}

function nextProblem(): void {
  const all = problems.value ?? [];
  const { file, line } = cursorLine.value;
  const next = all.find(({ span }) => span.file === file && span.line > line) ?? all[0];
  if (next) goToProblem(next);
}

// It opens before the topic is known, so that no key of a search lands in the source.
function openReference(topic: Promise<string | undefined>): void {
  dialog.value = <Reference topic={topic} />;
}

const EDIT = {
  undo: { label: () => say("Undo"), ...inEditor(undo, "Ctrl+Z") },
  redo: { label: () => say("Redo"), ...inEditor(redo, "Ctrl+Y") },
  comment: {
    label: () => say("Comment or uncomment"),
    ...inEditor(toggleComment, "Ctrl+/"),
    startsGroup,
  },
  complete: { label: () => say("Complete the name"), ...inEditor(startCompletion, "Ctrl+Space") },
  find: {
    label: () => say("Find and replace…"),
    keys: "Ctrl+F",
    isEnabled: canRead,
    perform: () => openSearchPanel(editor),
  },
  go_to_definition: {
    label: () => say("Go to the definition"),
    keys: "Alt+G",
    isEnabled: canRead,
    perform: () => goToDefinition().then((topic) => topic && openReference(Promise.resolve(topic))),
    startsGroup,
  },
  next_problem: {
    label: () => say("Go to the next problem"),
    keys: "F2",
    isEnabled: () => Boolean(problems.value?.length),
    perform: nextProblem,
  },
} satisfies Record<string, Action>;

function stepping(motion: Motion, keys: string, isEnabled: Action["isEnabled"]) {
  return { keys, isEnabled, perform: () => (show("debugger"), go(motion)) };
}

const RUN = {
  run_or_pause: {
    label: () => say("Run or pause"),
    keys: "Ctrl+Enter",
    perform: () => go(run.value?.is_running ? "pause" : "run_or_pause"),
  },
  reset: {
    label: () => say("Reset"),
    keys: "Alt+R",
    isEnabled: hasProgram,
    perform: () => go("reset"),
  },
  give_input: { label: () => say("Give the input beforehand…"), perform: questions.giveInput },

  step_over: {
    label: () => say("Step a line, over calls"),
    ...stepping("step_over", "F10", canGoOn),
    startsGroup,
  },
  step_into: { label: () => say("Step into a call"), ...stepping("step_into", "F4", canGoOn) },
  step_out: {
    label: () => say("Step out of the call"),
    ...stepping("step_out", "Shift+F4", canGoOn),
  },
  step_instruction: {
    label: () => say("Step an instruction"),
    ...stepping("step_instruction", "F8", canGoOn),
  },
  run_to_cursor: {
    label: () => say("Run to the cursor"),
    keys: "Ctrl+F10",
    isEnabled: () => canGoOn() && canRead(),
    perform: () => (show("debugger"), send({ command: "run_to_line", line: cursorLine.value })),
  },

  run_back: {
    label: () => say("Run back to a breakpoint"),
    ...stepping("run_back", "Ctrl+Shift+Enter", canGoBack),
    startsGroup,
  },
  step_line_back: {
    label: () => say("Step a line back"),
    ...stepping("step_line_back", "Alt+B", canGoBack),
  },
  step_instruction_back: {
    label: () => say("Step an instruction back"),
    ...stepping("step_instruction_back", "Shift+F8", canGoBack),
  },

  toggle_breakpoint: {
    label: () => say("Set or clear a breakpoint"),
    keys: "F9",
    isEnabled: canRead,
    perform: () => toggleBreakpoint(shownFile.value, cursor.value.line),
    startsGroup,
  },
  edit_condition: {
    label: () => say("Breakpoint with a condition…"),
    keys: "Shift+F9",
    isEnabled: canRead,
    perform: questions.editCondition,
  },
  clear_breakpoints: {
    label: () => say("Clear all breakpoints"),
    keys: "Ctrl+Shift+F9",
    perform: () => send({ command: "clear_breakpoints" }),
  },
} satisfies Record<string, Action>;

function choosing(level: Options["level"], keys: string) {
  const enabled = { fold: false, peephole: false, registers: false };
  const isEnabled = () => run.value?.has_levels === true;
  return {
    keys,
    isEnabled,
    isChecked: () =>
      isEnabled() && !run.value?.is_interpreted && run.value?.options.level === level,
    perform: () =>
      run.value &&
      send({ command: "set_options", options: { ...run.value.options, level, enabled } }),
  };
}

const LEVEL = {
  O0: { label: () => say("-O0, a literal translation"), ...choosing("O0", "Alt+1") },
  O1: { label: () => say("-O1, the course's passes"), ...choosing("O1", "Alt+2") },
  O2: { label: () => say("-O2, fewest cycles"), ...choosing("O2", "Alt+3") },
  Os: { label: () => say("-Os, fewest bytes"), ...choosing("Os", "Alt+4") },
  as_written: {
    label: () => say("As written, on the interpreter"),
    keys: "Alt+5",
    isEnabled: () => run.value?.can_interpret,
    isChecked: () => run.value?.is_interpreted === true,
    perform: () => send({ command: "step_as_written", is_on: !run.value?.is_interpreted }),
    startsGroup,
  },
} satisfies Record<string, Action>;

function showing(part: Part) {
  return { isChecked: () => isShown(part), perform: () => show(part, !isShown(part)) };
}

const VIEW = {
  debugger: { label: () => say("Debugger"), ...showing("debugger") },
  stages: { label: () => say("Stages"), ...showing("stages") },
  machine: { label: () => say("Machine"), ...showing("machine") },
  levels: { label: () => say("Levels"), ...showing("levels") },
  next_base: {
    label: () => say("Decimal, hex or binary"),
    keys: "Alt+N",
    perform: () => choose({ base: BASES[(BASES.indexOf(settings.value.base) + 1) % BASES.length] }),
    startsGroup,
  },
  switch_margin: {
    label: () => say("Cycles or bytes in the margin"),
    keys: "Alt+M",
    perform: switchMargin,
  },
  theme: {
    label: () => say("Light or dark theme"),
    keys: "Alt+T",
    perform: () => choose({ theme: theme.value === "dark" ? "light" : "dark" }),
  },
} satisfies Record<string, Action>;

const HELP = {
  reference: {
    label: () => say("Reference"),
    keys: "Shift+F1",
    perform: () => openReference(ask("topic", cursorPlace())),
  },
  shortcuts: {
    label: () => say("Shortcuts"),
    keys: "F1",
    perform: () => (dialog.value = <Shortcuts />),
  },
  about: { label: () => say("About this page"), perform: () => (dialog.value = <About />) },
} satisfies Record<string, Action>;

export const MENUS = { FILE, EDIT, RUN, LEVEL, VIEW, HELP };

const ALL = { ...FILE, ...EDIT, ...RUN, ...LEVEL, ...VIEW, ...HELP };
export type ActionName = keyof typeof ALL;

export function action(name: ActionName): Action {
  return ALL[name];
}

export function isEnabled({ isEnabled }: Action): boolean {
  return isEnabled === undefined || isEnabled() === true;
}

export function perform(which: ActionName | Action): void {
  const chosen = typeof which === "string" ? action(which) : which;
  if (!isEnabled(chosen)) return;
  notice.value = "";
  void chosen.perform();
}

export function takeShortcuts(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const offered = layout.value === "play" ? [RUN.run_or_pause, RUN.reset] : Object.values(ALL);
    const found = offered.find((each: Action) => each.keys === strokeOf(event));
    if (!found || "isEditors" in found || dialog.value) return;
    event.preventDefault();
    event.stopPropagation();
    perform(found);
  };
  addEventListener("keydown", onKeyDown, { capture: true });
}
