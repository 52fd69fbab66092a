import type { ComponentChildren, JSX } from "preact";
import type { StageLine } from "../core/views";
import { classes } from "./classes";

export function Panel(props: {
  name: string;
  /** Its class. */
  kind: string;
  /** Stands in place of the name. */
  tabs?: ComponentChildren;
  /** Stands at the right of the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`panel ${props.kind}`} aria-label={props.name}>
      <header>
        {props.tabs ?? <h2>{props.name}</h2>}
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

export function Placeholder({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="placeholder">{children}</p>;
}

export function Tabs<Id extends string>(props: {
  name: string;
  tabs: { id: Id; label: string; title?: string }[];
  chosen: Id;
  choose: (id: Id) => void;
}): JSX.Element {
  const { tabs, chosen, choose } = props;
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (step === undefined) return;
    const next = (tabs.findIndex(({ id }) => id === chosen) + step) % tabs.length;
    const button = event.currentTarget.querySelectorAll("button")[next];
    button?.click();
    button?.focus();
    event.preventDefault();
  };
  return (
    <div role="tablist" aria-label={props.name} onKeyDown={onKeyDown}>
      {tabs.map(({ id, label, title }) => (
        <button
          key={id}
          role="tab"
          class="flat"
          title={title}
          aria-selected={id === chosen}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => choose(id)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Code({ line }: { line: StageLine }): JSX.Element {
  const spans = line.spans.map(({ text, ink }) => <span class={`ink-${ink}`}>{text}</span>);
  return <code>{line.removed ? <del>{spans}</del> : spans}</code>;
}

/** How much of the 240 bytes a program takes. The figure stands beside it. */
export function Gauge({ bytes, fits }: { bytes: number; fits: boolean }): JSX.Element {
  return (
    <span class={classes({ error: !fits }, "gauge")}>
      <span style={{ width: `${Math.min(100, (100 * bytes) / 240)}%` }} />
    </span>
  );
}
