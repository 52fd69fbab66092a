// Each program that the user has changed, under a key of its own in the browser's storage.
import * as v from "valibot";
import { utf8 } from "../bytes";
import { parsed } from "../json";
import { forget, lasting, refusedKeys, store, stored, storedKeys } from "../storage";
import { Program } from "./program";

const PREFIX = "iskra-draft:";

const Draft = v.object({
  format: v.literal(1),
  saved: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  program: Program,
  link: v.optional(v.string()),
});

export interface DraftEntry {
  id: string;
  /** As it is stored. */
  text: string;
  /** Undefined if that is damaged, or of a later format. */
  draft: v.InferOutput<typeof Draft> | undefined;
}

export function draftEntry(id: string): DraftEntry | undefined {
  const text = stored(PREFIX + id);
  return text === undefined ? undefined : { id, text, draft: parsed(Draft, text) };
}

/** The newest first. */
export function allDrafts(): DraftEntry[] {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => draftEntry(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => (b.draft?.saved ?? 0) - (a.draft?.saved ?? 0));
}

export function deleteDraft(id: string): void {
  forget(PREFIX + id);
}

/** Whether closing the tab would lose a draft. */
export function hasUnkeptDrafts(): boolean {
  return refusedKeys().some((key) => key.startsWith(PREFIX));
}

/** Writes one open program's draft. */
export class Keeper {
  /** Undefined until the first change. */
  id: string | undefined;
  private known: string | undefined; // What the storage held when this tab last looked.

  /** `link` is the `fingerprintOf` the program that a link gave, by which it finds the draft again. */
  constructor(
    entry?: DraftEntry,
    private readonly link = entry?.draft?.link,
  ) {
    this.id = entry?.id;
    this.known = entry && lasting(PREFIX + entry.id);
  }

  /** If another tab has written the draft since this one did, this one goes on in a copy. */
  save(program: Program): { isKept: boolean; isCopy: boolean } {
    const found = this.id === undefined ? undefined : lasting(PREFIX + this.id);
    const isCopy = found !== undefined && found !== this.known;
    if (isCopy || this.id === undefined) this.id = newId();
    const text = JSON.stringify({ format: 1, saved: Date.now(), program, link: this.link });
    const isKept = store(PREFIX + this.id, text);
    if (isKept) this.known = text;
    return { isKept, isCopy };
  }
}

/** FNV-1a. The browser's own hashes are missing on a site without HTTPS. */
export function fingerprintOf(program: Program): string {
  const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);
  return (utf8(JSON.stringify(program)).reduce(mix, 0x811c9dc5) >>> 0).toString(16);
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}
