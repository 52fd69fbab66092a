// Variables by name, each with its value and where it lives. The items of tables follow.
import type { JSX } from "preact";
import type { VariableRow } from "../core/views";
import { useView } from "../core/watching";
import { say } from "../messages";
import { classes } from "../widgets/classes";
import { List } from "../widgets/list";
import { Panel, Placeholder } from "../widgets/panel";
import { describe, inspect } from "./subjects";

function drawVariable(row: VariableRow): JSX.Element {
  return (
    <>
      <span class={row.is_watched ? "error" : row.is_local ? "ink-definition" : "global"}>
        {row.name}
      </span>{" "}
      <small class="grows place">{row.place}</small>{" "}
      {row.text ? <span class="value">{row.text}</span> : <small>{row.absence}</small>}
    </>
  );
}

export function Variables(): JSX.Element {
  const { function: owner = "", result = "", rows = [] } = useView("variables") ?? {};
  return (
    <Panel
      name={say("Variables")}
      kind="variables"
      aside={
        owner && <span class="ink-definition">{say("in {function}", { function: owner })}</span>
      }
    >
      {result && <p class="changed result">{result}</p>}
      {rows.length === 0 ? (
        <Placeholder>{say("There are none here.")}</Placeholder>
      ) : (
        <List
          name={say("Variables")}
          rows={rows}
          draw={drawVariable}
          classOf={(row) => classes({ changed: row.has_changed })}
          point={(row, element) => row && void describe(row.subject, element)}
          choose={(row, _, element) => void inspect(row.subject, element)}
          hasMenus
        />
      )}
    </Panel>
  );
}
