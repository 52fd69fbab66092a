// Opens what the page's address says: a link, a draft, or else the latest work.
import { go } from "../core/session";
import { parsed } from "../json";
import { say } from "../messages";
import { alert, Refusal } from "../notices";
import { look } from "../settings";
import { open, openFromAddress, openings, showAddress } from "./current";
import { allDrafts, draftEntry, fingerprintOf, Keeper } from "./drafts";
import { vetCases } from "./files";
import { fieldsOf, lookOf, programIn } from "./link";
import { Program, welcomeProgram } from "./program";

export async function followAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  const lookBefore = look.value;
  look.value = lookOf(fragment);
  try {
    const fields = fieldsOf(fragment);
    const linked = await programIn(fields);
    if (linked) await vetCases(linked, false);
    if (fragment !== location.hash.slice(1)) return;
    if (linked) openLink(linked, fields.run !== undefined);
    else openOwnWork(fields.draft);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (openings.value === 0) {
      openFromAddress(welcomeProgram());
    } else {
      look.value = lookBefore;
      showAddress();
    }
    alert.value = { text: say("The link cannot be opened: {reason}.", { reason: error.message }) };
  }
}

export function openDraft(id: string): void {
  const entry = draftEntry(id);
  if (entry?.draft) open(entry.draft.program, new Keeper(entry));
}

// It opens paused, whatever it does.
function openOwnWork(id: string | undefined): void {
  const unchanged = parsed(Program, String(history.state));
  const entry = id !== undefined ? draftEntry(id) : unchanged ? undefined : allDrafts()[0];
  if (entry?.draft) {
    openFromAddress(entry.draft.program, new Keeper(entry));
  } else if (id === undefined) {
    openFromAddress(unchanged ?? welcomeProgram());
  } else {
    throw new Refusal(
      say("it names a draft that cannot be read in this browser; to send a program, use Share"),
    );
  }
  showAddress();
}

function openLink(linked: Program, runs: boolean): void {
  const link = fingerprintOf(linked);
  openFromAddress(linked, new Keeper(undefined, link));
  if (runs) go("run_or_pause");
  const begun = allDrafts().find(({ draft }) => draft?.link === link);
  if (begun) {
    alert.value = {
      text: say("You have worked on this program before."),
      offer: { label: say("Open my draft"), accept: () => openDraft(begun.id) },
    };
  }
}
