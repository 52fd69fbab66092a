// Where each panel goes, in the three layouts.
import type { JSX } from "preact";
import { problems, run } from "../core/session";
import { say } from "../messages";
import { alert } from "../notices";
import { Calls } from "../panels/calls";
import { Exercise } from "../panels/exercise";
import { giveKeysToMachine } from "../panels/keys";
import { Levels } from "../panels/levels";
import { Memory } from "../panels/memory";
import { Output } from "../panels/output";
import { Registers } from "../panels/registers";
import { Screen } from "../panels/screen";
import { Source } from "../panels/source";
import { Stages } from "../panels/stages";
import { Variables } from "../panels/variables";
import { refusal } from "../program/current";
import { isNarrow, isShown, layout } from "../settings";
import { dialog } from "../widgets/dialog";
import { OpenMenu } from "../widgets/menu";
import { Split } from "../widgets/split";
import { Footer } from "./footer";
import { Header } from "./header";
import { Parts, Toolbar } from "./toolbar";

function Alert(): JSX.Element {
  const { text, offer } = alert.value ?? {};
  const close = (): void => void (alert.value = undefined);
  return (
    <div role="alert" class={text ? "alert" : undefined}>
      {text && <span>{text}</span>}
      {offer && <button onClick={() => (close(), offer.accept())}>{offer.label}</button>}
      {text && (
        <button class="flat" aria-label={say("Close")} onClick={close}>
          ×
        </button>
      )}
    </div>
  );
}

function Workbench(): JSX.Element {
  const hasMachine = isShown("machine");
  const hasLowerRow = hasMachine || isShown("debugger") || isShown("levels");
  const source = (
    <div class="column">
      <Exercise />
      <Source />
    </div>
  );
  const upper = (
    <Split
      share="source_width"
      name={say("The width of the source")}
      first={source}
      second={isShown("stages") && <Stages />}
    />
  );
  const lower = hasLowerRow && (
    <div class="lower">
      {hasMachine && <Output />}
      {isShown("debugger") && <Variables />}
      {isShown("debugger") && <Calls />}
      {isShown("levels") && <Levels />}
    </div>
  );
  const code = (
    <Split
      share="upper_height"
      name={say("The height of the source")}
      first={upper}
      second={lower}
    />
  );
  const machine = (
    <div class={hasMachine ? "column side has-machine" : "column side"}>
      <div class="pair">
        <Screen />
        {hasMachine && <Registers />}
      </div>
      {hasMachine ? <Memory /> : <Output />}
    </div>
  );
  return (
    <Split share="code_width" name={say("The width of the screen")} first={code} second={machine} />
  );
}

// A frame gets no keys until it is clicked.
function Game(): JSX.Element {
  const trouble =
    refusal.value || problems.value?.find(({ severity }) => severity === "error")?.heading;
  return (
    <div
      class="column"
      onClick={({ target }) => target instanceof HTMLInputElement || giveKeysToMachine()}
    >
      <Screen />
      <Output />
      {trouble && <p class="error">{trouble}</p>}
    </div>
  );
}

// A game that is under way gets the keys from a click on its screen, and keeps them through a click
// on a button. One that comes from the keyboard leaves the focus alone.
function onClick({ target, detail }: MouseEvent): void {
  if (detail === 0 || !run.value?.is_running || !(target instanceof Element)) return;
  if (target.closest(".screen, .toolbar, .parts, .controls")) giveKeysToMachine();
}

export function Page(): JSX.Element {
  return (
    <div class={`page ${layout.value}`} onClick={onClick}>
      {layout.value === "full" && <Header />}
      <main>
        <Toolbar />
        <Alert />
        {layout.value === "play" ? <Game /> : <Workbench />}
        {layout.value === "full" && isNarrow.value && <Parts />}
        <OpenMenu />
      </main>
      <Footer />
      {dialog.value}
    </div>
  );
}
