// The core's views and services as JSON. workbench/views/ and wasm/services.cpp say what they mean.

export interface SourceFile {
  name: string;
  text: string;
}

/** `file` is an index into the program view's files. `line` counts from 1, and is 0 for none. */
export interface SourceLine {
  file: number;
  line: number;
}

/** `offset` is in bytes of the line. */
export interface TextPlace {
  file: string;
  line: number;
  offset: number;
}

export interface Subject {
  kind: "register" | "pc" | "sp" | "flag" | "memory" | "variable" | "pixel";
  index: number;
  item: number;
}

export interface LineBreakpoint {
  file: string;
  line: number;
  condition: string;
}

export const LEVELS = ["O0", "O1", "O2", "Os"] as const;

export interface Options {
  level: (typeof LEVELS)[number];
  enabled: { fold: boolean; peephole: boolean; registers: boolean };
  core_only: boolean;
  unchecked: boolean;
}

export interface RunView {
  build: number;
  is_building: boolean;
  has_program: boolean;
  is_stale: boolean;
  has_levels: boolean;
  options: Options;
  is_level_chosen: boolean;
  is_as_written: boolean;
  can_interpret: boolean;
  is_interpreted: boolean;
  margin: "cycles" | "bytes";
  status: string;
  state: string;
  mood: "calm" | "busy" | "bad";
  is_running: boolean;
  needs_input: boolean;
  reads_keys: boolean;
  plays: number;
  can_go_on: boolean;
  can_go_back: boolean;
  is_easy_to_follow: boolean;
  line: SourceLine;
  pc: number;
  ir_row: number;
  cycle: number;
  last_cycle: number;
  position: string;
  speed: string;
  stops: number;
  notice: string;
}

export interface Problem {
  severity: "error" | "warning" | "note";
  span: SourceLine & { offset: number; length: number };
  message: string;
  heading: string;
  detail: string;
}

export interface MarginLine {
  line: number;
  label: string;
  heat: number;
  has_breakpoint: boolean;
  is_hollow: boolean;
  condition: string;
  remark: string;
}

export interface MarginView {
  current_line: number;
  chosen_line: number;
  lines: MarginLine[];
}

export interface StageLine {
  spans: { text: string; ink: string }[];
  origin: SourceLine;
  removed: boolean;
}

export interface Graph {
  nodes: { title: string; lines: StageLine[] }[];
  edges: { label: string }[];
}

export interface Point {
  x: number;
  y: number;
}

export interface GraphLayout {
  boxes: { corner: Point; size: Point }[];
  arrows: { path: Point[]; closes_loop: boolean }[];
  size: Point;
}

export interface DisassemblyRow {
  address: number;
  bytes: string;
  code: StageLine;
  is_instruction: boolean;
  is_at_pc: boolean;
  has_breakpoint: boolean;
}

export interface RegisterRow {
  subject: Subject;
  name: string;
  value: number;
  text: string;
  has_changed: boolean;
}

export interface MemoryCell {
  value: number;
  role: "free" | "code" | "data" | "variable" | "stack" | "screen" | "port";
  origin: SourceLine;
  is_at_pc: boolean;
  has_changed: boolean;
  is_watched: boolean;
}

export interface VariableRow {
  subject: Subject;
  name: string;
  text: string;
  absence: string;
  place: string;
  is_local: boolean;
  has_changed: boolean;
  is_watched: boolean;
}

export interface SubjectView {
  name: string;
  value: string;
  summary: string;
  remark: string;
  is_bit: boolean;
  can_set: boolean;
  can_trace: boolean;
  can_watch: boolean;
  is_watched: boolean;
}

export interface LevelRow {
  name: string;
  is_chosen: boolean;
  is_switch: boolean;
  is_on: boolean;
  bytes: number;
  fits: boolean;
  cycles_text: string;
  remark: string;
  on_click: Options;
}

export interface GradeView {
  verdict: string;
  error: string;
  checks: { name: string; passed: boolean; failure: string }[];
  score: string;
}

export interface ReferenceEntry {
  section: string;
  heading: string;
  meaning: string;
  facts: string[];
  code: string;
}

export interface GifFrame {
  screen: number[];
  delay: number;
}

/** A program, as the core is handed it. */
export interface Start {
  files: SourceFile[];
  image_name: string;
  image: number[];
  debug_file: string;
  input: string;
}

type Nothing = Record<never, never>;

/** By name: what each view takes, and what it gives. */
export interface Views {
  run: [Nothing, RunView];
  banner: [Nothing, { text: string; button: string }];
  program: [Nothing, { files: { source: SourceFile; has_own_code: boolean }[]; note: string }];
  problems: [Nothing, Problem[]];
  margin: [{ file: string }, MarginView];
  breakpoint: [{ file: string; line: number }, { line: number; condition: string }];
  tabs: [Nothing, { tab: string; name: string; description: string; why_empty: string }[]];
  stage: [{ tab: string }, StageLine[]];
  graph: [Nothing, Graph];
  one_line: [{ line: SourceLine }, { name: string; flows: boolean; lines: StageLine[] }[]];
  disassembly: [Nothing, DisassemblyRow[]];
  instruction: [
    { address: number },
    { summary: string; fields: { bits: string; name: string; meaning: string }[]; effect: string },
  ];
  screen: [Nothing, { rows: number[]; held_keys: number }];
  registers: [Nothing, { registers: RegisterRow[]; flags: RegisterRow[] }];
  value_stack: [Nothing, { values: string[]; count: number; next: string }];
  memory: [Nothing, { cells: MemoryCell[]; size: number; fits: boolean; size_text: string }];
  stack: [
    Nothing,
    { address: number; text: string; is_return_address: boolean; has_changed: boolean }[],
  ];
  output: [{ columns: number }, { rows: { printed: string; read: string }[] }];
  input: [Nothing, number[]];
  variables: [Nothing, { function: string; result: string; rows: VariableRow[] }];
  subject: [{ subject: Subject }, SubjectView];
  calls: [Nothing, { name: string; place: string; line: SourceLine; is_chosen: boolean }[]];
  stops: [Nothing, { rows: { text: string; line: SourceLine }[]; breakpoints: LineBreakpoint[] }];
  levels: [Nothing, LevelRow[]];
  levels_note: [Nothing, string];
  grade: [Nothing, GradeView];
  image: [
    Nothing,
    { bytes: number[]; debug_file: string; size: number; level: string; error: string },
  ];
  hover: [
    TextPlace,
    { offset: number; length: number; heading: string; value: string; meaning: string },
  ];
  definition: [TextPlace, { place: TextPlace; topic: string; refusal: string }];
  topic: [TextPlace, string];
  completion: [
    TextPlace & { is_asked: boolean },
    { typed: string; offers: { text: string; heading: string; meaning: string }[] },
  ];
  reference: [{ query: string }, ReferenceEntry[]];
  syntax: [{ file: string }, { syntax: "ognivo" | "assembly"; comment_sign: string }];
}

/** Likewise. A service may refuse. */
export interface Services {
  start: [{ program: Start; entropy: number }, null];
  change: [{ files: SourceFile[] }, null];
  vet: [{ program: Start }, null];
  vet_cases: [{ cases: string; is_new_link: boolean }, null];
  colours: [SourceFile & { line: number }, StageLine[]];
  decode: [{ name: string; bytes: number[] }, string];
  examples: [Nothing, { title: string; programs: SourceFile[] }[]];
  new_program: [{ syntax: "ognivo" | "assembly" }, SourceFile];
  graph_layout: [{ sizes: Point[]; spacing: number }, GraphLayout | null];
  png: [Nothing, number[]];
  animation: [Nothing, { frames: GifFrame[]; cut_at: number }];
  paint: [{ screen: number[] }, { side: number; palette: number[]; inks: string }];
  /** The worker's own, over `paint`. */
  gif: [{ frames: GifFrame[] }, Uint8Array<ArrayBuffer>];
}
