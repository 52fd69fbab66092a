// The instructions in memory, with the current one lit and the pointed one explained.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { hex } from "../bytes";
import { run, send } from "../core/session";
import type { DisassemblyRow } from "../core/views";
import { useView } from "../core/watching";
import { goToLine } from "../editor/editor";
import { say } from "../messages";
import { pointAt } from "../pointing";
import { show } from "../settings";
import { classes } from "../widgets/classes";
import { List } from "../widgets/list";
import { openMenu } from "../widgets/menu";
import { Code } from "../widgets/panel";
import { lightOf, useFollowedRow } from "./lighting";

function Explanation({ address }: { address: number }): JSX.Element {
  const view = useView("instruction", { address });
  return (
    <div class="explanation">
      <p>{view?.summary}</p>
      <p class="fields">
        {view?.fields.map(({ bits, name, meaning }) => (
          <span>
            <code>{bits}</code> {meaning} <small>{name}</small>
          </span>
        ))}
      </p>
      <p class="effect">{view?.effect}</p>
    </div>
  );
}

function toggleBreakpoint(address: number): void {
  send({ command: "toggle_address_breakpoint", address });
  show("debugger");
}

function drawRow({ address, bytes, code, has_breakpoint, is_at_pc }: DisassemblyRow): JSX.Element {
  if (!bytes)
    return (
      <span class="label">
        <Code line={code} />
      </span>
    );
  return (
    <>
      <span
        class="edge"
        onClick={(event) => {
          event.stopPropagation();
          toggleBreakpoint(address);
        }}
      >
        <span class={classes({ dot: has_breakpoint, arrow: is_at_pc && !has_breakpoint })} />
      </span>
      <span class="muted raw">{`${hex(address)}  ${bytes} `}</span>
      <Code line={code} />
    </>
  );
}

function offerActions(
  { address, bytes, code, has_breakpoint }: DisassemblyRow,
  anchor: Element,
): void {
  goToLine(code.origin);
  if (!bytes) return;
  openMenu({
    anchor,
    name: hex(address),
    items: [
      { label: say("Run to here"), choose: () => send({ command: "run_to_address", address }) },
      {
        label: say("Set or clear a breakpoint"),
        isChecked: has_breakpoint,
        choose: () => toggleBreakpoint(address),
      },
    ],
  });
}

export function Disassembly({ name }: { name: string }): JSX.Element | null {
  const rows = useView("disassembly") ?? [];
  const explained = useSignal<number | undefined>(undefined);
  const followed = useFollowedRow(
    rows.map(({ code }) => code.origin),
    rows.findIndex((row) => row.is_at_pc),
  );
  if (rows.length === 0) return null;
  return (
    <>
      <List
        name={name}
        rows={rows}
        draw={drawRow}
        classOf={(row) => (row.bytes ? lightOf(row.code.origin, row.is_at_pc) : "")}
        point={(row) => {
          pointAt(row?.code.origin, true);
          explained.value = row?.is_instruction ? row.address : undefined;
        }}
        choose={(row, _, element) => offerActions(row, element)}
        reveal={followed}
        hasMenus
      />
      {run.value?.is_easy_to_follow ? (
        <Explanation address={explained.value ?? run.value.pc} />
      ) : (
        <div class="explanation" />
      )}
    </>
  );
}
