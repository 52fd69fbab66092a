// What the source became: a stage of the compiler, or one line in all of them.
import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { run } from "../core/session";
import { useView } from "../core/watching";
import { goToLine } from "../editor/editor";
import { say } from "../messages";
import { pointAt, pointed } from "../pointing";
import { List } from "../widgets/list";
import { Code, Panel, Placeholder, Tabs } from "../widgets/panel";
import { Disassembly } from "./disassembly";
import { Graph } from "./graph";
import { lightOf, useFollowedRow } from "./lighting";

const chosenTab = signal("disassembly");

// Brings up the stage whose instructions now run: the interpreter's, or the machine's.
const isInterpreted = computed(() => run.value?.is_interpreted === true);
effect(() => {
  if (isInterpreted.value) chosenTab.value = "ir";
  else if (chosenTab.peek() === "ir") chosenTab.value = "disassembly";
});

function TextStage({ tab, name }: { tab: string; name: string }): JSX.Element | null {
  const lines = useView("stage", { tab });
  const origins = useMemo(() => lines?.map(({ origin }) => origin) ?? [], [lines]);
  const nextRow = tab === "ir" ? (run.value?.ir_row ?? -1) : -1;
  const followed = useFollowedRow(origins, nextRow);
  if (!lines?.length) return null;
  return (
    <List
      name={name}
      rows={lines}
      draw={(line) => <Code line={line} />}
      classOf={({ origin }, row) => lightOf(origin, nextRow < 0 ? undefined : row === nextRow)}
      point={(line) => pointAt(line?.origin, true)}
      choose={({ origin }) => goToLine(origin)}
      reveal={followed}
    />
  );
}

function OneLine({ name }: { name: string }): JSX.Element {
  const stages = useView("one_line", { line: pointed.value }) ?? [];
  if (stages.length === 0)
    return <Placeholder>{say("Point at a statement in the source.")}</Placeholder>;
  return (
    <div class="scrolls one-line" role="group" tabIndex={0} aria-label={name}>
      {stages.map((stage) => (
        <>
          <h3>{stage.name}</h3>
          <div class={stage.flows ? "flows" : undefined}>
            {stage.lines.map((line) => (
              <Code line={line} />
            ))}
          </div>
        </>
      ))}
    </div>
  );
}

function Stage({ tab, name }: { tab: string; name: string }): JSX.Element {
  if (tab === "disassembly") return <Disassembly name={name} />;
  if (tab === "graph") return <Graph name={name} />;
  if (tab === "one_line") return <OneLine name={name} />;
  return <TextStage key={tab} tab={tab} name={name} />;
}

export function Stages(): JSX.Element {
  const tabs = useView("tabs") ?? [];
  const shown = tabs.find(({ tab }) => tab === chosenTab.value);
  const strip = shown && (
    <Tabs
      name={say("Stages")}
      tabs={tabs.map(({ tab, name, description }) => ({
        id: tab,
        label: name,
        title: description,
      }))}
      chosen={shown.tab}
      choose={(tab) => (chosenTab.value = tab)}
    />
  );
  return (
    <Panel name={say("Stages")} kind="stages" tabs={strip}>
      {shown?.why_empty ? (
        <Placeholder>{shown.why_empty}</Placeholder>
      ) : (
        shown && <Stage {...shown} />
      )}
    </Panel>
  );
}
