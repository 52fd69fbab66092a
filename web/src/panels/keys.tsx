// The machine's six keys. They take touches, and the keyboard's keys while the focus is among them.
import type { JSX } from "preact";
import { execute } from "../core/session";
import { editor } from "../editor/editor";
import { keyName } from "../keyboard";
import { say, sayIn } from "../messages";

const KEYS = [
  { bit: 1, key: "ArrowUp", place: "up", sign: "↑", name: () => sayIn("key", "Up") },
  { bit: 4, key: "ArrowLeft", place: "left", sign: "←", name: () => sayIn("key", "Left") },
  { bit: 2, key: "ArrowDown", place: "down", sign: "↓", name: () => sayIn("key", "Down") },
  { bit: 8, key: "ArrowRight", place: "right", sign: "→", name: () => sayIn("key", "Right") },
  { bit: 16, key: "Z", place: "a", sign: "Z", name: () => "Z" },
  { bit: 32, key: "X", place: "b", sign: "X", name: () => "X" },
];

/** The bit that each finger or key is holding. Several may hold one. */
const holders = new Map<string | number, number>();

function hold(holder: string | number, bit: number): void {
  if ((holders.get(holder) ?? 0) === bit) return;
  if (bit === 0) holders.delete(holder);
  else holders.set(holder, bit);
  void execute({ command: "set_keys", held: [...holders.values()].reduce((a, b) => a | b, 0) });
}

function releaseAll(): void {
  for (const holder of holders.keys()) hold(holder, 0);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Escape") editor.focus();
  const names = [keyName(event), event.code.replace(/^Key/, "")];
  const key = KEYS.find((each) => names.includes(each.key));
  if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  hold(event.code, key.bit);
}

export function giveKeysToMachine(): void {
  document.querySelector<HTMLElement>(".keys")?.focus({ preventScroll: true });
}

export function Keys({ held }: { held: number }): JSX.Element {
  return (
    <div
      class="keys"
      role="application"
      tabIndex={0}
      aria-label={say("Arrows, Z and X go to the program. Esc returns to the editor")}
      onKeyDown={onKeyDown}
      onKeyUp={({ code }) => hold(code, 0)}
      onBlur={releaseAll}
      onContextMenu={(event) => event.preventDefault()}
      onMouseDown={(event) => event.preventDefault()}
    >
      {KEYS.map(({ bit, place, sign, name }) => (
        <button
          tabIndex={-1}
          style={{ gridArea: place }}
          aria-label={name()}
          aria-pressed={(held & bit) !== 0}
          onPointerDown={({ pointerId, currentTarget }) => {
            giveKeysToMachine();
            currentTarget.setPointerCapture(pointerId);
            hold(pointerId, bit);
          }}
          onLostPointerCapture={({ pointerId }) => hold(pointerId, 0)}
          onClick={({ detail }) => {
            // A screen reader clicks without a pointer.
            if (detail === 0) for (const bits of [bit, 0]) hold("click", bits);
          }}
        >
          {sign}
        </button>
      ))}
    </div>
  );
}
