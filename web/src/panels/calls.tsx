// Three lists under tabs: the calls in progress, the bytes on the stack, and the reasons to stop.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { hex } from "../bytes";
import { run, send, stops } from "../core/session";
import { useView } from "../core/watching";
import { goToLine } from "../editor/editor";
import { say, sayIn } from "../messages";
import { classes } from "../widgets/classes";
import { List } from "../widgets/list";
import { Panel, Placeholder, Tabs } from "../widgets/panel";
import { NoMachine } from "./memory";
import { byteAt, describe, inspect } from "./subjects";

function CallList(): JSX.Element | null {
  const calls = useView("calls");
  if (!calls) return null;
  return (
    <List
      name={say("Calls")}
      rows={calls}
      draw={({ name, place }, row) => (
        <>
          <span class={classes({ innermost: row === 0 }, "grows")} title={name}>
            {name}
          </span>{" "}
          <small>{place}</small>
        </>
      )}
      classOf={({ is_chosen }) => classes({ current: is_chosen && calls.length > 1 })}
      choose={({ line }, row) => {
        send({ command: "choose_call", row });
        goToLine(line);
      }}
    />
  );
}

function StackList(): JSX.Element {
  const bytes = useView("stack") ?? [];
  if (run.value?.is_interpreted) return <NoMachine />;
  if (bytes.length === 0) return <Placeholder>{say("The stack is empty.")}</Placeholder>;
  return (
    <List
      name={say("Stack")}
      rows={bytes}
      draw={({ address, text, is_return_address }) => (
        <>
          <span class="muted">{hex(address)}</span> <span class="ink-keyword grows">{text}</span>{" "}
          <small>{is_return_address && sayIn("address on the stack", "return")}</small>
        </>
      )}
      classOf={(byte) => classes({ changed: byte.has_changed })}
      point={(byte, element) => byte && void describe(byteAt(byte.address), element)}
      choose={(byte, _, element) => void inspect(byteAt(byte.address), element)}
      hasMenus
    />
  );
}

function StopList(): JSX.Element {
  const rows = stops.value?.rows ?? [];
  if (rows.length === 0) {
    return (
      <Placeholder>
        {say("Click in the margin for a breakpoint. Click a value to watch it.")}
      </Placeholder>
    );
  }
  return (
    <ul class="stops">
      {rows.map(({ text, line }, row) => (
        <li>
          <button class="flat grows" onClick={() => goToLine(line)}>
            <span class="dot" /> {text}
          </button>
          <button
            class="flat"
            aria-label={say("Remove: {what}", { what: text })}
            onClick={() => send({ command: "remove_stop", row })}
          >
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}

const LISTS = { calls: CallList, stack: StackList, stops: StopList };

export function Calls(): JSX.Element {
  const chosen = useSignal<keyof typeof LISTS>("calls");
  const Shown = LISTS[chosen.value];
  const tabs = [
    { id: "calls", label: say("Calls") },
    { id: "stack", label: say("Stack") },
    { id: "stops", label: say("Breaks") },
  ] as const;
  return (
    <Panel
      name={say("Calls")}
      kind="calls"
      tabs={
        <Tabs
          name={say("Calls")}
          tabs={[...tabs]}
          chosen={chosen.value}
          choose={(id) => (chosen.value = id)}
        />
      }
    >
      <Shown />
    </Panel>
  );
}
