// The reference: the search, the entries found, and the chosen one in full.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { serve } from "../core/session";
import type { ReferenceEntry, StageLine } from "../core/views";
import { useView } from "../core/watching";
import { say } from "../messages";
import { Dialog } from "../widgets/dialog";
import { Code, Placeholder } from "../widgets/panel";

function Entry({ entry }: { entry: ReferenceEntry }): JSX.Element {
  const code = useSignal<StageLine[]>([]);
  useEffect(() => {
    const file = { name: "code.asm", text: entry.code, line: 1 };
    void serve("colours", file).then(({ view = [] }) => (code.value = view));
  }, [entry.code]);
  return (
    <article class="scrolls" tabIndex={0} aria-label={entry.heading} aria-live="polite">
      <h3>{entry.heading}</h3>
      <p>{entry.meaning}</p>
      {entry.facts.map((fact) => (
        <p class="muted">{fact}</p>
      ))}
      {code.value.map((line) => (
        <Code line={line} />
      ))}
    </article>
  );
}

export function Reference({ topic }: { topic: Promise<string | undefined> }): JSX.Element {
  const query = useSignal("");
  const heading = useSignal("");
  useEffect(() => void topic.then((found = "") => query.value || (heading.value = found)), []);
  const entries = useView("reference", { query: query.value.toWellFormed() });
  const chosen = Math.max(0, entries?.findIndex((entry) => entry.heading === heading.value) ?? 0);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => list.current?.children[chosen]?.scrollIntoView({ block: "nearest" }),
    [chosen, entries],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    heading.value = entries?.[chosen + step]?.heading ?? heading.value;
  };
  const entry = entries?.[chosen];
  return (
    <Dialog title={say("Reference")} isWide>
      <input
        aria-label={say("Search by a name, or by a word such as pixel")}
        placeholder={say("Search by a name, or by a word such as pixel")}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          query.value = currentTarget.value;
          heading.value = "";
        }}
      />
      {entries?.length === 0 && <Placeholder>{say("Nothing has all of these words.")}</Placeholder>}
      {entry && (
        <div class="reference">
          <div
            ref={list}
            class="scrolls"
            role="listbox"
            tabIndex={0}
            aria-label={say("Reference")}
            aria-activedescendant={`entry-${chosen}`}
            onKeyDown={onKeyDown}
          >
            {entries.map((each, row) => (
              <div
                id={`entry-${row}`}
                role="option"
                aria-selected={row === chosen}
                onClick={() => (heading.value = each.heading)}
              >
                <code class="grows">{each.heading}</code>{" "}
                {each.section !== entries[row - 1]?.section && <small>{each.section}</small>}
              </div>
            ))}
          </div>
          <Entry entry={entry} />
        </div>
      )}
    </Dialog>
  );
}
