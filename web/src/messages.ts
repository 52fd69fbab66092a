// The page's own sentences, in the catalogue that the core uses. As in common/message.hpp, each is
// whole, with named values. scripts/messages finds them by these three functions' names, so the
// English must be a plain literal. A component that words one is drawn again in a new language.
import { language } from "./settings";

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
type Values<Text> = Record<NamesIn<Text>, string | number>;
type Arguments<Text> = [NamesIn<Text>] extends [never] ? [] : [Values<Text>];

const RUSSIAN_FORMS = ["one", "few", "many"];

export function say<Text extends string>(english: Text, ...values: Arguments<Text>): string {
  return sayIn("", english, ...values);
}

/** For English that has several translations. */
export function sayIn<Text extends string>(
  context: string,
  english: Text,
  ...[values]: Arguments<Text>
): string {
  return filled(translations(context, english)?.[0] ?? english, values);
}

export function sayPlural<Text extends string>(
  one: string,
  many: Text,
  values: Values<Text> & { count: number },
): string {
  const form = RUSSIAN_FORMS.indexOf(new Intl.PluralRules("ru").select(values.count));
  return filled(translations("", one)?.[form] ?? (values.count === 1 ? one : many), values);
}

export function grouped(number: number): string {
  return number.toLocaleString(language.value);
}

/** Refusals start in lower case and have no full stop, since they also stand inside others. */
export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
}

function translations(context: string, english: string): string[] | undefined {
  return language.value === "ru" ? RUSSIAN[`${context}|${english}`] : undefined;
}

function filled(pattern: string, values: Record<string, string | number> = {}): string {
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
