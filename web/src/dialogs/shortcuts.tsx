import type { JSX } from "preact";
import { type Action, MENUS } from "../actions";
import { say } from "../messages";
import { Dialog } from "../widgets/dialog";

export function Shortcuts(): JSX.Element {
  const actions = Object.values(MENUS).flatMap((menu) => Object.values<Action>(menu));
  const rows = [
    ...actions.flatMap(({ label, keys }) => (keys ? [[label(), keys]] : [])),
    [say("Play a running game"), say("Arrows, Z, X")],
    [say("Back to the editor"), "Esc"],
    [say("Leave the editor"), "Esc, Tab"],
    [say("Indent, unindent"), "Tab, Shift+Tab"],
    [say("Who wrote this? Watch it"), say("Click a value")],
  ];
  return (
    <Dialog title={say("Shortcuts")} isWide>
      <dl class="shortcuts" tabIndex={0}>
        {rows.map(([label, keys]) => (
          <div>
            <dt>{label}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
