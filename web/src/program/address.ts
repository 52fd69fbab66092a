// Opens what the page's address says: a link, a draft, or else the latest work.
import { go } from "../core/session";
import { say } from "../messages";
import { alert, Refusal } from "../notices";
import { look } from "../settings";
import { open, openings, showAddress } from "./current";
import { allDrafts, type DraftEntry, draftEntry, fingerprintOf, Keeper } from "./drafts";
import { fieldsOf, programIn } from "./link";
import { type Program, welcomeProgram } from "./program";

export async function followAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  const lookBefore = look.value;
  try {
    const fields = fieldsOf(fragment);
    look.value = { view: fields.view, lang: fields.lang, theme: fields.theme };
    const linked = await programIn(fields);
    if (fragment !== location.hash.slice(1)) return;
    if (linked) openLink(linked, fields.run !== undefined);
    else if (fields.draft !== undefined) openNamedDraft(fields.draft);
    else if (!openDraft(allDrafts()[0])) open(welcomeProgram());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (openings.value === 0) {
      open(welcomeProgram(), new Keeper(), true);
    } else {
      look.value = lookBefore;
      showAddress();
    }
    alert.value = { text: say("The link cannot be opened: {reason}.", { reason: error.message }) };
  }
}

/** It opens paused, whatever it does. False if there is nothing that can be read. */
export function openDraft(entry: DraftEntry | undefined): boolean {
  if (entry?.draft) open(entry.draft.program, new Keeper(entry));
  return entry?.draft !== undefined;
}

function openNamedDraft(id: string): void {
  if (openDraft(draftEntry(id))) return;
  throw new Refusal(
    say("it names a draft that cannot be read in this browser; to send a program, use Share"),
  );
}

function openLink(linked: Program, runs: boolean): void {
  const link = fingerprintOf(linked);
  open(linked, new Keeper(undefined, link), true);
  if (runs) go("run_or_pause");
  const begun = allDrafts().find(({ draft }) => draft?.link === link);
  if (begun) {
    alert.value = {
      text: say("You have worked on this program before."),
      offer: { label: say("Open my draft"), accept: () => openDraft(draftEntry(begun.id)) },
    };
  }
}
