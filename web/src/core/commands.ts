// The session's commands as JSON. workbench/commands.hpp says what they do.
import type { Language, Settings } from "../settings";
import type { LineBreakpoint, Options, SourceFile, SourceLine, Subject } from "./views";

export type Motion =
  | "run_or_pause"
  | "pause"
  | "step_over"
  | "step_into"
  | "step_out"
  | "step_instruction"
  | "run_back"
  | "step_line_back"
  | "step_instruction_back"
  | "reset";

export type Command =
  | { command: "set_options"; options: Options }
  | { command: "step_as_written" | "compare_levels"; is_on: boolean }
  | { command: "follow_banner" | "clear_breakpoints" }
  | { command: "grade"; cases: SourceFile }
  | { command: "go"; motion: Motion }
  | { command: "run_to_line"; line: SourceLine }
  | { command: "run_to_address" | "toggle_address_breakpoint"; address: number }
  | { command: "seek"; cycle: number }
  | { command: "type_input"; text: string }
  | { command: "set_keys"; held: number }
  | { command: "choose_call" | "remove_stop"; row: number }
  | { command: "find_writer" | "flip" | "toggle_watchpoint"; subject: Subject }
  | { command: "set_value"; subject: Subject; text: string }
  | { command: "toggle_breakpoint"; file: string; line: number }
  | { command: "set_condition"; breakpoint: LineBreakpoint }
  | { command: "set_breakpoints"; breakpoints: LineBreakpoint[] }
  | { command: "set_speed"; speed: number }
  | { command: "set_base"; base: Settings["base"] }
  | { command: "set_margin"; measure: "cycles" | "bytes" }
  | { command: "set_language"; language: Language };
