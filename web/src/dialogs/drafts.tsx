// The programs that this browser keeps, to open or to delete.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { say, sayIn } from "../messages";
import { openDraft } from "../program/address";
import { areDraftsKept, draftId, keep } from "../program/current";
import { download } from "../program/downloads";
import { allDrafts, deleteDraft, type DraftEntry } from "../program/drafts";
import { titleOf } from "../program/program";
import { language } from "../settings";
import { Dialog } from "../widgets/dialog";

function Summary({ entry }: { entry: DraftEntry }): JSX.Element {
  const { id, text, draft } = entry;
  if (!draft) {
    return (
      <button class="flat grows" onClick={() => download(`${id}.json`, text)}>
        {say("A draft that is damaged, or from a newer version. Download it as it is")}
      </button>
    );
  }
  const { program, saved } = draft;
  const time = new Date(saved).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <button class="flat grows" aria-current={id === draftId()} onClick={() => openDraft(id)}>
      <b>{titleOf(program)}</b> <span class="muted">{time}</span>
      <code class="muted">{(program.task || (program.files[0]?.text ?? "")).slice(0, 200)}</code>
    </button>
  );
}

export function Drafts(): JSX.Element {
  const entries = useSignal(allDrafts());
  const doomed = useSignal("");
  const remove = (id: string): void => {
    if (doomed.value === id) {
      deleteDraft(id);
      if (!areDraftsKept.value && draftId()) keep({}); // There may be room now.
    }
    doomed.value = id;
    entries.value = allDrafts();
  };
  return (
    <Dialog title={say("Drafts")}>
      <p class={areDraftsKept.value ? "muted" : "error"}>
        {areDraftsKept.value
          ? say(
              "Each program that you change is kept here, in this browser alone. Download or share what you cannot afford to lose.",
            )
          : say(
              "The browser's storage is blocked or full, so the latest drafts will go with this tab. Download or share your work.",
            )}
      </p>
      <ul class="drafts">
        {entries.value.map((entry) => (
          <li key={entry.id}>
            <Summary entry={entry} />
            {entry.id !== draftId() && (
              <button
                class={doomed.value === entry.id ? "error" : undefined}
                onClick={() => remove(entry.id)}
              >
                {doomed.value === entry.id ? say("Delete for good?") : sayIn("a draft", "Delete")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
