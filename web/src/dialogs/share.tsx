// Makes a link to the program, or a frame for a course's text.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ask } from "../core/session";
import { asSentence, say } from "../messages";
import type { Refusal } from "../notices";
import { keep, program } from "../program/current";
import { linkTo } from "../program/link";
import { type Program, titleOf } from "../program/program";
import { vetCases, vetted } from "../program/files";
import { type Layout, LAYOUTS } from "../settings";
import { Dialog } from "../widgets/dialog";

const CASES_EXAMPLE = '[[case]]\ninput = [3, 4]\noutput = "12\\n"';

function frameFor(link: string, title: string, layout: Layout): string {
  const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const size = layout === "play" ? 'width="360" height="540"' : 'width="100%" height="420"';
  return `<iframe src="${escaped(link)}" title="${escaped(title)}" ${size}></iframe>`;
}

function Copyable({ name, text }: { name: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  // Without leave to use the clipboard, the text is at least selected for Ctrl+C.
  const copy = async (): Promise<void> => {
    field.current?.select();
    await navigator.clipboard.writeText(text);
    copied.value = text;
  };
  return (
    <div class="copyable">
      <label>
        <span>{name}</span>
        <input
          ref={field}
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button class="primary" disabled={!text} onClick={() => void copy().catch(() => undefined)}>
        {text && copied.value === text ? say("Copied") : say("Copy")}
      </button>
    </div>
  );
}

function ExerciseFields(): JSX.Element {
  const { task, cases } = program.value;
  const isOpen = useRef(Boolean(task || cases)).current;
  return (
    <details open={isOpen}>
      <summary>{say("Make it an exercise")}</summary>
      <p class="muted">
        {say(
          "Students get the source as it stands, and can read the cases. So try Check on your solution, and then put the starting text in its place.",
        )}
      </p>
      <label class="field">
        {say("The task")}
        <textarea
          rows={3}
          value={task}
          onInput={({ currentTarget }) => keep({ task: currentTarget.value.toWellFormed() })}
        />
      </label>
      <label class="field">
        {say("The cases, as for iskra-test")}
        <textarea
          rows={5}
          class="code"
          spellcheck={false}
          placeholder={CASES_EXAMPLE}
          value={cases}
          onInput={({ currentTarget }) => keep({ cases: currentTarget.value.toWellFormed() })}
        />
      </label>
    </details>
  );
}

/** With what was typed in the run. An exercise is not given the numbers that its author tried. */
async function inputToShare(): Promise<string> {
  const { input, task, cases } = program.value;
  return task || cases ? input : ((await ask("input"))?.join(", ") ?? input);
}

export function Share(): JSX.Element {
  const layout = useSignal<Layout>("full");
  const runs = useSignal(false);
  const input = useSignal(program.value.input);
  const made = useSignal({ link: "", refusal: "" });
  useEffect(() => void inputToShare().then((all) => (input.value = all)), []);
  useEffect(() => {
    let isWanted = true;
    const shared: Program = { ...program.value, input: input.value.trim() };
    const view = layout.value === "full" ? undefined : layout.value;
    vetted(shared)
      .then(() => vetCases(shared, true))
      .then(() => linkTo(shared, { view }, runs.value))
      .then(
        (link) => isWanted && (made.value = { link, refusal: "" }),
        ({ message }: Refusal) => isWanted && (made.value = { link: "", refusal: message }),
      );
    return () => (isWanted = false);
  }, [program.value, input.value, layout.value, runs.value]);

  const names = {
    full: say("The whole workbench"),
    compact: say("Compact, for a course's text"),
    play: say("Play only"),
  };
  const { link, refusal } = made.value;
  return (
    <Dialog title={say("Share")}>
      <Copyable
        name={say("The link holds the whole program, and nothing is sent anywhere")}
        text={link}
      />
      <p class="error" role="alert">
        {refusal && asSentence(say("there can be no link: {reason}", { reason: refusal }))}
      </p>
      {location.protocol === "file:" && (
        <p class="muted">
          {say(
            "This page is a file on your computer, so others cannot open its address. The part from # on works after the address of any copy of the page.",
          )}
        </p>
      )}
      <fieldset>
        <legend>{say("What it opens")}</legend>
        {LAYOUTS.map((each) => (
          <label>
            <input
              type="radio"
              name="layout"
              checked={layout.value === each}
              onChange={() => (layout.value = each)}
            />
            {names[each]}
          </label>
        ))}
        <label>
          <input type="checkbox" checked={runs.value} onChange={() => (runs.value = !runs.value)} />
          {say("Run at once")}
        </label>
      </fieldset>
      {layout.value !== "full" && (
        <Copyable
          name={say("The same as a frame, in HTML")}
          text={link && frameFor(link, titleOf(program.value), layout.value)}
        />
      )}
      <label class="field">
        {say("The input")}
        <input value={input} onInput={({ currentTarget }) => (input.value = currentTarget.value)} />
      </label>
      {!program.value.image && <ExerciseFields />}
    </Dialog>
  );
}
