// The page's one session, in a worker that is started again if it dies or hangs.
import { batch, computed, effect, signal } from "@preact/signals";
import { say } from "../messages";
import { alert, notice } from "../notices";
import { Client } from "./client";
import type { Command, Motion } from "./commands";
import type { Answer } from "./protocol";
import type { Services } from "./views";
import { takeViews, watch, watchedKeys } from "./watching";

// In seconds. No source takes over 2 s to build on a desktop, but a phone is slower.
const LONGEST_SILENCE = 20;
const LONGEST_SILENCE_AFTER_STOP = 5;
const SHORTEST_LIFE = 10; // A worker that dies sooner may be dying of what it is given.

export const run = watch("run");
export const built = watch("program");
export const problems = watch("problems");
export const stops = watch("stops");

const lastChange = signal(0);
const lastHeard = signal(-1);

/** Whether the views are of the session as it is after all that was sent. */
export const isCurrent = computed(() => lastHeard.value >= lastChange.value);

/** Goes up with each new worker, which then needs the program. A snapshot has an earlier text. */
export const restarts = signal({ count: 0, hasSnapshot: false });

let snapshot: ArrayBuffer | undefined;
let lastStart = 0;
let lastDeath = -Infinity;
let earlyDeaths = 0;
let hasGivenUp = false;
let client = connect();

function connect(): Client {
  const made: Client = new Client(
    {
      views(changes, heard) {
        batch(() => {
          takeViews(changes);
          lastHeard.value = heard;
        });
        requestAnimationFrame(() => made.tell({ kind: "drawn" }));
      },
      snapshot(memory, heard) {
        if (heard >= lastStart) snapshot = memory;
      },
      death: recover,
    },
    snapshot,
  );
  made.tell({ kind: "watch", keys: watchedKeys.peek() });
  return made;
}

function recover(): void {
  client.close();
  earlyDeaths = performance.now() - lastDeath < SHORTEST_LIFE * 1000 ? earlyDeaths + 1 : 0;
  lastDeath = performance.now();
  if (earlyDeaths > 0) snapshot = undefined;
  hasGivenUp = earlyDeaths > 1;
  if (hasGivenUp) {
    client = new Client(); // With no program, it can still open and share one.
    alert.value = {
      text: say(
        "The compiler and the machine keep stopping. Your text is safe. Change it or try again; if this happens with every program, the browser may be too old.",
      ),
      offer: { label: say("Try again"), accept: restart },
    };
  } else {
    restart();
    notice.value = say("the tools stopped, and have been started again");
  }
}

function restart(): void {
  hasGivenUp = false;
  client.close();
  client = connect();
  lastStart = 0;
  batch(() => {
    lastHeard.value = -1;
    lastChange.value = 0;
    restarts.value = { count: restarts.peek().count + 1, hasSnapshot: snapshot !== undefined };
  });
}

effect(() => client.tell({ kind: "watch", keys: watchedKeys.value }));

// A worker that the browser ends gives no sign, so it is asked for one. Counting the questions, and
// not the time, lets the computer sleep.
let silence = { signsOfLife: -1, seconds: 0 };
let patience = LONGEST_SILENCE;
setInterval(() => {
  if (hasGivenUp) return;
  if (client.signsOfLife !== silence.signsOfLife) {
    silence = { signsOfLife: client.signsOfLife, seconds: 0 };
    void client.view("levels_note");
  } else if (++silence.seconds >= patience) {
    silence = { signsOfLife: -1, seconds: 0 };
    recover();
  }
}, 1000);

// A game waits for its player to come back to the tab.
const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));
const isHeld = computed(() => isHidden.value && run.value?.reads_keys === true);
effect(() => {
  void restarts.value;
  client.tell({ kind: "hold", isOn: isHeld.value });
});

/** Gives the refusal, if there is one. */
export function execute(command: Command): Promise<string | undefined> {
  const refusal = client.execute(command);
  lastChange.value = client.latestBatch;
  return refusal;
}

/** A refusal goes to the status line. */
export function send(command: Command): void {
  void execute(command).then((refusal) => {
    if (refusal) notice.value = refusal;
  });
}

export function go(motion: Motion): void {
  const answered = execute({ command: "go", motion });
  if (motion !== "pause") return;
  if (patience === LONGEST_SILENCE) silence.seconds = 0;
  patience = LONGEST_SILENCE_AFTER_STOP;
  void answered.then(() => (patience = LONGEST_SILENCE));
}

export const ask: Client["view"] = (view, parameters) => client.view(view, parameters);

export function serve<Name extends keyof Services>(
  service: Name,
  parameters?: Services[Name][0],
): Promise<Answer<Services[Name][1]>> {
  const isNewText = service === "start" || service === "change";
  if (isNewText && hasGivenUp) restart();
  const answer = client.serve(service, parameters);
  if (isNewText) lastChange.value = client.latestBatch;
  if (service === "start") {
    snapshot = undefined;
    lastStart = client.latestBatch;
  }
  return answer;
}
