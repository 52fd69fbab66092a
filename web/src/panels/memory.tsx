// All 256 bytes, coloured by what they are for, and the gauge of the 240 that a program may take.
import type { JSX } from "preact";
import { hex } from "../bytes";
import { useView } from "../core/watching";
import { say, sayIn } from "../messages";
import { isSameLine, pointAt, pointed } from "../pointing";
import { classes } from "../widgets/classes";
import { type Cell, Grid } from "../widgets/grid";
import { Gauge, Panel, Placeholder } from "../widgets/panel";
import { byteAt, describe, inspect } from "./subjects";

const SIDE = 16;
const DIGITS = [..."0123456789ABCDEF"];

export function NoMachine(): JSX.Element {
  return <Placeholder>{say("There is no machine while the program runs as written.")}</Placeholder>;
}

export function Memory(): JSX.Element {
  const view = useView("memory");
  const cells = view?.cells ?? [];
  const legend: Record<string, string> = {
    "at-pc": "PC",
    code: sayIn("memory", "code"),
    variable: sayIn("memory", "variables"),
    stack: sayIn("memory", "stack"),
    screen: sayIn("memory", "screen"),
  };
  const pointedLine = pointed.value;
  const cellAt = (address: number): Cell => {
    const {
      value = 0,
      role = "free",
      origin,
      is_at_pc,
      has_changed,
      is_watched,
    } = cells[address] ?? {};
    const text = role === "port" ? "··" : hex(value);
    const marks = {
      "of-at-pc": is_at_pc,
      "is-pointed": isSameLine(origin, pointedLine),
      "has-changed": has_changed,
      "is-watched": is_watched,
    };
    const label = `${hex(address)}: ${text} ${legend[is_at_pc ? "at-pc" : role] ?? ""}`;
    return { text, label, class: classes(marks, `of-${role}`) };
  };
  const point = (address: number | undefined, element?: HTMLElement): void => {
    const origin = address === undefined ? undefined : cells[address]?.origin;
    pointAt(origin?.line ? origin : undefined);
    if (address !== undefined) void describe(byteAt(address), element);
  };
  const size = view && view.size > 0 && (
    <>
      <Gauge bytes={view.size} fits={view.fits} />
      <span class={classes({ error: !view.fits })}>{view.size_text}</span>
    </>
  );
  return (
    <Panel name={say("Memory")} kind="memory" aside={size}>
      {view && cells.length === 0 ? (
        <NoMachine />
      ) : (
        <>
          <div class="map">
            <div class="columns" aria-hidden="true">
              {DIGITS.map((digit) => (
                <span>{digit}</span>
              ))}
            </div>
            <div class="rows" aria-hidden="true">
              {DIGITS.map((digit) => (
                <span>{digit}0</span>
              ))}
            </div>
            <Grid
              name={say("Memory")}
              class="bytes"
              side={SIDE}
              cellAt={cellAt}
              point={point}
              choose={(address, cell) => void inspect(byteAt(address), cell)}
            />
          </div>
          <p class="legend">
            {Object.entries(legend).map(([role, name]) => (
              <span class={`of-${role}`}>{name}</span>
            ))}
          </p>
        </>
      )}
    </Panel>
  );
}
