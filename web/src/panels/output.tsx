// What the program printed and read, and the field that takes numbers when it reads.
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { perform } from "../actions";
import { execute, run } from "../core/session";
import { useView } from "../core/watching";
import { editor } from "../editor/editor";
import { asSentence, say } from "../messages";
import { program } from "../program/current";
import { Panel, Placeholder } from "../widgets/panel";
import { mayTakeFocus } from "../keyboard";

// The browser wraps the lines, but is slow to lay out many at every frame.
const COLUMNS = 4096;
const ROWS_WHILE_RUNNING = 60;

const needsInput = computed(() => run.value?.needs_input === true);
const isAtRest = computed(() => run.value?.is_running !== true || needsInput.value);

// It stays while it has the focus, so that a number too many lands nowhere else.
function InputField(): JSX.Element | null {
  const field = useRef<HTMLInputElement>(null);
  const hasFocus = useSignal(false);
  const refusal = useSignal("");
  useLayoutEffect(() => {
    if (needsInput.value && mayTakeFocus()) field.current?.focus();
  }, [needsInput.value]);
  if (!needsInput.value && !hasFocus.value) return null;

  // It is no form, since a sandboxed frame submits none.
  const submit = async (): Promise<void> => {
    const input = field.current;
    if (!input) return;
    const text = input.value;
    input.value = "";
    if (!run.value?.is_running) return;
    refusal.value = (await execute({ command: "type_input", text })) ?? "";
    if (refusal.value) input.value ||= text;
  };
  return (
    <div class="asking">
      <label for="number" class={needsInput.value ? "asks" : "muted"}>
        {needsInput.value ? say("Type 0 to 255, then Enter") : say("The program is not asking now")}
      </label>
      <input
        id="number"
        ref={field}
        inputMode="numeric"
        autocomplete="off"
        onFocus={() => (hasFocus.value = true)}
        onBlur={() => (hasFocus.value = false)}
        onKeyDown={({ key }) => {
          if (key === "Enter") void submit();
          if (key === "Escape") editor.focus();
        }}
      />
      <button onMouseDown={(event) => event.preventDefault()} onClick={() => void submit()}>
        {say("OK")}
      </button>
      <p class="error" role="alert">
        {refusal.value && asSentence(refusal.value)}
      </p>
    </div>
  );
}

export function Output(): JSX.Element {
  const all = useView("output", { columns: COLUMNS })?.rows ?? [];
  const rows = isAtRest.value ? all : all.slice(-ROWS_WHILE_RUNNING);
  const text = useRef<HTMLPreElement>(null);
  useLayoutEffect(
    () => text.current?.scrollTo(0, text.current.scrollHeight),
    [all, isAtRest.value],
  );

  // Plain rows are joined, so that a long output is a few nodes.
  const parts: (string | JSX.Element)[] = [];
  let printed = "";
  for (const row of rows) {
    printed += row.printed;
    if (row.read) {
      parts.push(
        printed,
        <mark title={say("The program read this number here.")}>{row.read}</mark>,
      );
      printed = "";
    }
    printed += "\n";
  }
  const { input } = program.value;
  return (
    <Panel
      name={say("Output")}
      kind={rows.length > 0 || needsInput.value ? "output" : "output is-empty"}
      aside={
        input && (
          <button class="flat given" onClick={() => perform("give_input")}>
            {say("Input: {numbers}", { numbers: input.slice(0, 100) })}
          </button>
        )
      }
    >
      {rows.length > 0 ? (
        <pre
          ref={text}
          role="log"
          tabIndex={0}
          aria-label={say("Output")}
          aria-busy={!isAtRest.value}
        >
          {[...parts, printed]}
        </pre>
      ) : (
        <Placeholder>{!needsInput.value && say("Nothing is printed yet.")}</Placeholder>
      )}
      <InputField />
    </Panel>
  );
}
