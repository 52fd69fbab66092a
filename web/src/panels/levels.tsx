// The bytes and cycles of every level and switch, side by side. A click chooses one.
import type { JSX } from "preact";
import { send } from "../core/session";
import type { LevelRow } from "../core/views";
import { useView } from "../core/watching";
import { say, sayIn } from "../messages";
import { classes } from "../widgets/classes";
import { Gauge, Panel } from "../widgets/panel";

function Level({ level }: { level: LevelRow }): JSX.Element {
  const { name, bytes, fits, cycles_text: cycles, is_switch } = level;
  return (
    <button
      class={classes({ switch: is_switch }, "flat level")}
      title={level.remark}
      aria-description={say("{name}: bytes {bytes}, cycles {cycles}", { name, bytes, cycles })}
      aria-pressed={is_switch ? level.is_on : level.is_chosen}
      onClick={() => send({ command: "set_options", options: level.on_click })}
    >
      <span>{name}</span> <Gauge bytes={bytes} fits={fits} />
      <span class={classes({ error: !fits })}>{bytes || ""}</span>{" "}
      <span class={classes({ error: !fits })}>{cycles}</span>
    </button>
  );
}

export function Levels(): JSX.Element {
  const levels = useView("levels") ?? [];
  const note = useView("levels_note");
  const columns = levels.length > 0 && (
    <span class="muted columns">
      <span>{sayIn("column", "bytes")}</span> <span>{sayIn("column", "cycles")}</span>
    </span>
  );
  return (
    <Panel name={say("Levels")} kind="levels" aside={columns}>
      <div class="scrolls">
        {levels.map((level) => (
          <Level level={level} />
        ))}
        <p class="muted">{note}</p>
      </div>
    </Panel>
  );
}
