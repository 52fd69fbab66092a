// The registers, the flags and the cycle count; or the interpreter's values and its step count.
import type { JSX } from "preact";
import { run, send } from "../core/session";
import type { RegisterRow } from "../core/views";
import { useView } from "../core/watching";
import { grouped, say, sayIn } from "../messages";
import { choose, settings } from "../settings";
import { classes } from "../widgets/classes";
import { List } from "../widgets/list";
import { Panel, Placeholder } from "../widgets/panel";
import { describe, inspect } from "./subjects";

export const BASES = ["decimal", "hex", "binary"] as const;

function Bases(): JSX.Element {
  return (
    <div role="group" aria-label={say("Decimal, hex or binary")}>
      {BASES.map((base) => (
        <button
          class="flat"
          aria-pressed={settings.value.base === base}
          onClick={() => choose({ base })}
        >
          {base.slice(0, 3)}
        </button>
      ))}
    </div>
  );
}

function Register({ row }: { row: RegisterRow }): JSX.Element {
  const onChoice = (event: Event & { currentTarget: Element }): void => {
    event.preventDefault();
    void inspect(row.subject, event.currentTarget);
  };
  return (
    <button
      class={classes({ changed: row.has_changed }, "flat register")}
      onMouseEnter={({ currentTarget }) => void describe(row.subject, currentTarget)}
      onClick={onChoice}
      onContextMenu={onChoice}
    >
      <span class="muted">{row.name}</span> <b>{row.text}</b>
      <span class="bits">
        {[7, 6, 5, 4, 3, 2, 1, 0].map((bit) => (
          <i class={(row.value >> bit) & 1 ? "on" : undefined} />
        ))}
      </span>
    </button>
  );
}

function Machine(): JSX.Element {
  const view = useView("registers");
  return (
    <>
      {view?.registers.map((row) => (
        <Register row={row} />
      ))}
      <div class="flags">
        {view?.flags.map(({ subject, name, value, text, has_changed }) => (
          <button
            class={classes({ changed: has_changed })}
            aria-pressed={value !== 0}
            onMouseEnter={({ currentTarget }) => void describe(subject, currentTarget)}
            onClick={() => send({ command: "flip", subject })}
          >
            {name} {text}
          </button>
        ))}
      </div>
    </>
  );
}

function ValueStack(): JSX.Element {
  const { values = [], count = 0, next = "" } = useView("value_stack") ?? {};
  return (
    <>
      <code
        class="next"
        title={say("The instruction that runs next: {instruction}", { instruction: next })}
      >
        {next}
      </code>
      {count === 0 ? (
        <Placeholder>{say("The stack of values is empty.")}</Placeholder>
      ) : (
        <List
          name={say("Values")}
          rows={count > values.length ? [...values, "…"] : values}
          draw={(value, row) => (
            <>
              <small class="grows">{row === 0 && sayIn("of a stack", "top")}</small> {value}
            </>
          )}
        />
      )}
    </>
  );
}

export function Registers(): JSX.Element {
  const { is_interpreted = false, cycle = 0 } = run.value ?? {};
  return (
    <Panel
      name={is_interpreted ? say("Values") : say("Registers")}
      kind="registers"
      aside={<Bases />}
    >
      {is_interpreted ? <ValueStack /> : <Machine />}
      <p class="counter">
        <span class="muted">
          {is_interpreted ? sayIn("counter", "step") : sayIn("counter", "cycle")}
        </span>{" "}
        {grouped(cycle)}
      </p>
    </Panel>
  );
}
