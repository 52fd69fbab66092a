// The buttons that run and step, the speed, the level, and the switches that show more.
import type { JSX } from "preact";
import { action, type ActionName, isEnabled, perform } from "../actions";
import { run } from "../core/session";
import { LEVELS } from "../core/views";
import { say, sayIn } from "../messages";
import { alert, type Refusal } from "../notices";
import { program } from "../program/current";
import { linkTo } from "../program/link";
import {
  choose,
  FASTEST_SPEED,
  isNarrow,
  isShown,
  layout,
  look,
  PARTS,
  settings,
} from "../settings";

// Paths in a square of 16.
const ICONS = {
  play: "M4 2.5v11l9-5.5z",
  pause: "M4 3h2v10h-2zM10 3h2v10h-2z",
  reset: "M3 2.5v4h4M3.3 6.3a5.2 5.2 0 1 1 .2 4.4",
  over: "M13.5 5v4.5h-4.5M13.2 9.3a5.6 5.6 0 0 0-10.9 2",
  undo: "M2.5 5v4.5h4.5M2.8 9.3a5.6 5.6 0 0 1 10.9 2",
  into: "M8 2v8M4.5 7l3.5 3.5 3.5-3.5M3 14h10",
  out: "M8 11v-8M4.5 6l3.5-3.5 3.5 3.5M3 14h10",
  forward: "M3.5 3.5v9l6.5-4.5zM13 3v10",
  back: "M12.5 3.5v9l-6.5-4.5zM3 3v10",
  rewind: "M7.5 4v8l-5.5-4zM14 4v8l-5.5-4z",
};

function Tool(props: {
  name: ActionName;
  label: string;
  icon?: keyof typeof ICONS;
  class?: string;
  title?: string;
}): JSX.Element {
  const { label, keys, isChecked } = action(props.name);
  return (
    <button
      class={props.class}
      title={props.title ?? `${label()} (${keys})`}
      aria-keyshortcuts={keys}
      aria-pressed={isChecked?.()}
      aria-disabled={!isEnabled(action(props.name))}
      onClick={() => perform(props.name)}
    >
      {props.icon && (
        <svg viewBox="0 0 16 16" class={props.icon} aria-hidden="true">
          <path d={ICONS[props.icon]} />
        </svg>
      )}
      <span>{props.label}</span>
    </button>
  );
}

function Steps(): JSX.Element {
  const isInterpreted = run.value?.is_interpreted;
  const step = isInterpreted ? sayIn("button", "Step") : sayIn("button", "Cycle");
  const stepBack = isInterpreted ? sayIn("button", "Step back") : sayIn("button", "Cycle back");
  return (
    <>
      <div class="steps">
        <Tool name="step_over" icon="over" label={sayIn("button", "Line")} />
        <Tool name="step_into" icon="into" label={sayIn("button", "Into")} />
        <Tool name="step_out" icon="out" label={sayIn("button", "Out")} />
        <Tool name="step_instruction" icon="forward" label={step} />
      </div>
      <div class="steps back">
        <Tool name="step_instruction_back" icon="back" label={stepBack} />
        <Tool name="step_line_back" icon="undo" label={sayIn("button", "Line back")} />
        <Tool name="run_back" icon="rewind" label={sayIn("button", "Run back")} />
      </div>
    </>
  );
}

export function Speed(): JSX.Element {
  const about = say("The speed of running. A program with frames keeps its own time.");
  return (
    <label class="speed" title={about}>
      <input
        type="range"
        aria-label={about}
        aria-valuetext={run.value?.speed}
        max={FASTEST_SPEED}
        value={settings.value.speed}
        onInput={({ currentTarget }) => choose({ speed: currentTarget.valueAsNumber })}
      />
      <span>{run.value?.speed}</span>
    </label>
  );
}

export function LevelButtons(): JSX.Element {
  return (
    <div class="choices" role="group" aria-label={sayIn("menu", "Level")}>
      <Tool name="as_written" class="flat" label={sayIn("level", "As written")} />
      {LEVELS.map((level) => (
        <Tool name={level} class="flat" label={`-${level}`} />
      ))}
    </div>
  );
}

export function Parts(): JSX.Element {
  const titles = {
    debugger: say("Steps forwards and backwards, the variables and the calls"),
    stages: say("What the source becomes, from tokens to bytes"),
    machine: say("The registers and the memory"),
    levels: say("The bytes and cycles at each level of optimisation"),
  };
  return (
    <div class="choices parts" role="group" aria-label={say("Show more")}>
      {PARTS.map((part) => (
        <Tool name={part} class="flat" label={action(part).label()} title={titles[part]} />
      ))}
    </div>
  );
}

function openInWorkbench(): void {
  linkTo(program.value, { ...look.value, view: undefined }).then(
    (link) => open(link, "_blank", "noopener"),
    ({ message: reason }: Refusal) =>
      (alert.value = { text: say("there can be no link: {reason}", { reason }) }),
  );
}

export function Toolbar(): JSX.Element {
  const isRunning = run.value?.is_running;
  const hasMoved = (run.value?.last_cycle ?? 0) > 0 || isRunning;
  return (
    <div class="toolbar" role="group" aria-label={sayIn("menu", "Run")}>
      <Tool
        name="run_or_pause"
        class="primary"
        icon={isRunning ? "pause" : "play"}
        label={isRunning ? sayIn("button", "Stop") : sayIn("button", "Run")}
      />
      {(hasMoved || isShown("debugger")) && (
        <Tool name="reset" icon="reset" label={sayIn("button", "Reset")} />
      )}
      {isShown("debugger") && <Steps />}
      {layout.value === "compact" && (
        <div class="steps">
          <Tool name="step_over" icon="over" label={sayIn("button", "Line")} />
          <Tool name="step_line_back" icon="undo" label={sayIn("button", "Line back")} />
        </div>
      )}
      {layout.value === "full" ? (
        !isNarrow.value && <Parts />
      ) : (
        <button
          class="flat away"
          title={say("Open in the whole workbench")}
          onClick={openInWorkbench}
        >
          {say("Iskra-8")} ↗
        </button>
      )}
    </div>
  );
}
