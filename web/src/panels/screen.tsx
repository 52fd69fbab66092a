// The 8x8 lamps, and the keys of a program that reads them.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { run } from "../core/session";
import type { Subject } from "../core/views";
import { useView } from "../core/watching";
import { say } from "../messages";
import { layout } from "../settings";
import { Grid } from "../widgets/grid";
import { Panel } from "../widgets/panel";
import { giveKeysToMachine, Keys } from "./keys";
import { inspect } from "./subjects";

const SIDE = 8;

const readsKeys = computed(() => run.value?.reads_keys === true);

const pixelAt = (index: number): Subject => ({
  kind: "pixel",
  index: Math.floor(index / SIDE),
  item: index % SIDE,
});

export function Screen(): JSX.Element {
  const screen = useView("screen");
  const cellAt = (index: number) => {
    const { index: y, item: x } = pixelAt(index);
    return ((screen?.rows[y] ?? 0) << x) & 0x80
      ? { class: "lit", label: say("x {x}, y {y}: lit", { x, y }) }
      : { class: "", label: say("x {x}, y {y}: dark", { x, y }) };
  };
  const choose = (index: number, lamp: Element): void => {
    if (layout.value === "full" && !run.value?.is_running) void inspect(pixelAt(index), lamp);
    else giveKeysToMachine();
  };
  return (
    <Panel name={say("Screen")} kind="screen">
      <div class="board">
        <Grid name={say("Lamps")} class="lamps" side={SIDE} cellAt={cellAt} choose={choose} />
      </div>
      {readsKeys.value && <Keys held={screen?.held_keys ?? 0} />}
    </Panel>
  );
}
