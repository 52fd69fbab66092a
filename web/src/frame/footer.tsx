// The bottom lines: the timeline, and the state of the run.
import type { JSX } from "preact";
import { perform } from "../actions";
import { isCurrent, run, send } from "../core/session";
import { say } from "../messages";
import { notice } from "../notices";
import { cursor } from "../pointing";
import { areDraftsKept } from "../program/current";
import { isShown, layout } from "../settings";
import { LevelButtons, Speed } from "./toolbar";

// The thumb is the user's while they hold it, and not the session's, whose answers come later.
let isDragging = false;

function Timeline(): JSX.Element {
  const { cycle = 0, last_cycle = 0, position } = run.value ?? {};
  const isSettled = isCurrent.value;
  const follow = (slider: HTMLInputElement | null): void => {
    if (slider && !isDragging && isSettled) slider.valueAsNumber = cycle;
  };
  return (
    <label class="timeline">
      <span>{say("Timeline")}</span>
      <input
        ref={follow}
        type="range"
        max={last_cycle}
        aria-valuetext={position}
        onPointerDown={() => (isDragging = true)}
        onPointerUp={() => (isDragging = false)}
        onBlur={() => (isDragging = false)}
        onInput={({ currentTarget }) =>
          send({ command: "seek", cycle: currentTarget.valueAsNumber })
        }
      />
      <span class="position" aria-hidden="true">
        {position}
      </span>
    </label>
  );
}

function StatusLine(): JSX.Element {
  const { state = "", mood = "calm", is_stale } = run.value ?? {};
  const remark = is_stale ? say("the panels show the last program that had no errors") : "";
  return (
    <div class="status">
      <p role="status">
        <span class={`state ${mood}`}>{state}</span>{" "}
        <span class="notice">{notice.value || remark}</span>
      </p>
      {!areDraftsKept.value && layout.value !== "play" && (
        <button class="flat error" onClick={() => perform("drafts")}>
          {say("drafts are not kept")}
        </button>
      )}
      {layout.value === "full" && (
        <span class="muted place">{say("line {line}, column {column}", cursor.value)}</span>
      )}
    </div>
  );
}

export function Footer(): JSX.Element {
  const hasLevels =
    isShown("debugger") || isShown("stages") || isShown("machine") || isShown("levels");
  return (
    <footer class="bottom">
      {hasLevels && (
        <div class="controls">
          {isShown("debugger") && <Timeline />}
          {isShown("debugger") && <Speed />}
          <LevelButtons />
        </div>
      )}
      <StatusLine />
    </footer>
  );
}
