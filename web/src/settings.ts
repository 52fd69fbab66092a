// What the user has chosen about the page itself, and what its address says about that.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { parsed } from "./json";
import { store, stored } from "./storage";

export const FASTEST_SPEED = 19;
export const LANGUAGES = ["en", "ru"] as const;
export const THEMES = ["light", "dark"] as const;
export const LAYOUTS = ["full", "compact", "play"] as const;
/** What a newcomer does not see until they ask for it. */
export const PARTS = ["debugger", "stages", "machine", "levels"] as const;

export type Language = (typeof LANGUAGES)[number];
export type Theme = (typeof THEMES)[number];
export type Layout = (typeof LAYOUTS)[number];
export type Part = (typeof PARTS)[number];

const between = (least: number, most: number, usual: number) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);

// A value that is missing or damaged gets its default.
const Settings = v.object({
  format: v.fallback(v.literal(1), 1),
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  theme: v.fallback(v.optional(v.picklist(THEMES)), undefined),
  parts: v.fallback(v.array(v.picklist(PARTS)), []),
  speed: between(0, FASTEST_SPEED, FASTEST_SPEED),
  base: v.fallback(v.picklist(["decimal", "hex", "binary"]), "decimal"),
  // In per cent of the room that each shares with its neighbour.
  code_width: between(15, 85, 68),
  source_width: between(15, 85, 52),
  upper_height: between(15, 85, 64),
});
export type Settings = v.InferOutput<typeof Settings>;

const KEY = "iskra-settings";
const readSettings = (): Settings => parsed(Settings, stored(KEY)) ?? v.parse(Settings, {});

export const settings = signal(readSettings());

/** From the address. Its language and theme hold until the user chooses others. */
export interface Look {
  view?: Layout;
  lang?: Language;
  theme?: Theme;
}
export const look = signal<Look>({});

export function choose(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  store(KEY, JSON.stringify({ ...readSettings(), ...change }));
  if (change.language) look.value = { ...look.value, lang: undefined };
  if (change.theme) look.value = { ...look.value, theme: undefined };
}

export const layout = computed(() => look.value.view ?? "full");

const browserLanguage = navigator.languages
  .map((name) => LANGUAGES.find((code) => code === name.split("-")[0]))
  .find(Boolean);
export const language = computed(
  () => look.value.lang ?? settings.value.language ?? browserLanguage ?? "en",
);

/** Follows a media query. */
export function media(query: string): { readonly value: boolean } {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

/** The panels then follow one another, as style/narrow.css has it. */
export const isNarrow = media("(max-width: 899px)");

const prefersDark = media("(prefers-color-scheme: dark)");
export const theme = computed(
  () => look.value.theme ?? settings.value.theme ?? (prefersDark.value ? "dark" : "light"),
);

export function isShown(part: Part): boolean {
  return layout.value === "full" && settings.value.parts.includes(part);
}

export function show(part: Part, isOn = true): void {
  if (layout.value !== "full" || isShown(part) === isOn) return;
  choose({ parts: PARTS.filter((each) => (each === part ? isOn : isShown(each))) });
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
