// The session's views as signals. The worker sends a view only while something here watches it.
import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Answer } from "./protocol";
import type { Views } from "./views";

type View<Name extends keyof Views> = Views[Name][1] | undefined;

const watched = new Map<string, { view: Signal<unknown>; users: number }>();

/** The requests of all the watched views. */
export const watchedKeys = signal<string[]>([]);

export function keyOf<Name extends keyof Views>(view: Name, parameters?: Views[Name][0]): string {
  return JSON.stringify({ view, ...parameters });
}

function hold(key: string): Signal<unknown> {
  const entry = watched.get(key) ?? { view: signal(), users: 0 };
  watched.set(key, entry);
  if (entry.users++ === 0) watchedKeys.value = [...watched.keys()];
  return entry.view;
}

function release(key: string): void {
  const entry = watched.get(key);
  if (!entry || --entry.users > 0) return;
  watched.delete(key);
  watchedKeys.value = [...watched.keys()];
}

/** For as long as the page lasts. */
export function watch<Name extends keyof Views>(name: Name): ReadonlySignal<View<Name>> {
  return hold(keyOf(name)) as Signal<View<Name>>;
}

/** For as long as a component lasts. With new parameters it keeps the old view until the new comes. */
export function useView<Name extends keyof Views>(
  name: Name,
  parameters?: Views[Name][0],
): View<Name> {
  const key = keyOf(name, parameters);
  const view = useMemo(() => hold(key), [key]);
  useLayoutEffect(() => () => release(key), [key]);
  const last = useRef<unknown>(undefined);
  return (last.current = view.value ?? last.current) as View<Name>;
}

export function takeViews(changes: [string, string][]): void {
  batch(() => {
    for (const [key, answer] of changes) {
      const entry = watched.get(key);
      if (entry) entry.view.value = (JSON.parse(answer) as Answer).view;
    }
  });
}
