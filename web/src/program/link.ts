// The part of an address after #. docs/formats.md describes both of its forms.
import * as v from "valibot";
import { pack, TooLong, unpack, utf8 } from "../bytes";
import { LEVELS } from "../core/views";
import { parsed } from "../json";
import { say } from "../messages";
import { Refusal } from "../notices";
import { LANGUAGES, LAYOUTS, type Look, THEMES } from "../settings";
import { excessOf, FileName, MEBIBYTE, Program, programOf } from "./program";

const FORMAT = 1;
const MOST_UNPACKED_BYTES = 4 * MEBIBYTE;
const MOST_CHARACTERS = MEBIBYTE; // Chromium takes twice as many, and Firefox no more.

const Text = v.optional(v.string());
const Fields = v.strictObject({
  program: Text,
  draft: Text,
  code: Text,
  name: v.optional(FileName),
  level: v.optional(v.picklist(LEVELS)),
  input: Text,
  task: Text,
  cases: Text,
  run: v.optional(v.literal("")),
  view: v.optional(v.picklist(LAYOUTS)),
  lang: v.optional(v.picklist(LANGUAGES)),
  theme: v.optional(v.picklist(THEMES)),
});
export type Fields = v.InferOutput<typeof Fields>;

/** Unlike in a query, a plus sign is itself here, since programs add. */
export function fieldsOf(fragment: string): Fields {
  if (fragment.length > MOST_CHARACTERS) throw new Refusal(tooLong());
  const entries = fragment
    .split("&")
    .filter(Boolean)
    .map((field) => field.split(/=(.*)/s).map(percentDecoded))
    .map(([key = "", value = ""]) => [key, value] as const);
  const seen = new Set<string>();
  for (const [key, value] of entries) {
    const part = (value ? `${key}=${value}` : key).slice(0, 60);
    if (seen.has(key) || !Object.hasOwn(Fields.entries, key)) {
      throw new Refusal(
        say("its part '{part}' is not understood; an & inside a text is written %26", { part }),
      );
    }
    const { issues } = v.safeParse(Fields, { [key]: value });
    if (issues?.[0].type === "picklist") {
      const choices = issues[0].expected.match(/\w+/g)?.join(", ") ?? "";
      throw new Refusal(say("in '{part}', the value must be one of {choices}", { part, choices }));
    }
    if (issues) throw new Refusal(say("in '{part}', the value is wrong", { part }));
    seen.add(key);
  }
  return v.parse(Fields, Object.fromEntries(entries));
}

/** Even of a link that cannot be opened, whose refusal is then in its language. */
export function lookOf(fragment: string): Look {
  const fields = new URLSearchParams(fragment);
  const among = <Name>(names: readonly Name[], key: string) =>
    names.find((name) => name === fields.get(key));
  return {
    view: among(LAYOUTS, "view"),
    lang: among(LANGUAGES, "lang"),
    theme: among(THEMES, "theme"),
  };
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal(say("it is not percent-encoded UTF-8; a % inside a text is written %25"));
  }
}

/** Undefined if the address holds no program. */
export async function programIn(fields: Fields): Promise<Program | undefined> {
  const { program: packed, code, name = "program.py", level, input, task, cases } = fields;
  if (packed !== undefined && code !== undefined) throw new Refusal(say("it has two programs"));
  let program: Program;
  if (packed !== undefined) program = await unpacked(packed);
  else if (code !== undefined) program = programOf({ files: [{ name, text: code }] });
  else if ((level ?? input ?? task ?? cases ?? fields.run ?? fields.name) === undefined)
    return undefined;
  else throw new Refusal(say("it has no program"));

  program = programOf({
    ...program,
    options: level ? { ...program.options, level, enabled: {} } : program.options,
    input: input ?? program.input,
    task: task ?? program.task,
    cases: cases ?? program.cases,
  });
  const excess = excessOf(program);
  if (excess) throw new Refusal(excess);
  return program;
}

async function unpacked(packed: string): Promise<Program> {
  const damaged = new Refusal(say("it is damaged, or was cut short when it was copied"));
  const [, format, text = ""] = /^(\d+)\.(.*)$/.exec(packed) ?? [];
  if (Number(format) > FORMAT) throw new Refusal(say("it was made by a newer version of the page"));
  if (Number(format) !== FORMAT) throw damaged;
  const bytes = await unpack(text, MOST_UNPACKED_BYTES).catch((error) => {
    throw error instanceof TooLong ? new Refusal(tooMuch()) : damaged;
  });
  const program = parsed(Program, new TextDecoder().decode(bytes));
  if (!program) throw damaged;
  return program;
}

/** The address of this page, with the program in it. */
export async function linkTo(program: Program, look: Look = {}, runs = false): Promise<string> {
  const excess = excessOf(program);
  if (excess) throw new Refusal(excess);
  const bytes = utf8(JSON.stringify(program));
  if (bytes.length > MOST_UNPACKED_BYTES) throw new Refusal(tooMuch());
  // The program comes last, so that whatever is cut off the end is noticed.
  const packed = `${FORMAT}.${await pack(bytes)}`;
  const link = addressWith({ ...look, run: runs ? "" : undefined, program: packed });
  if (link.length > MOST_CHARACTERS) throw new Refusal(tooLong());
  return link;
}

export function addressWith(fields: Fields): string {
  const parts = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : key));
  return location.href.replace(/#.*/s, "") + (parts.length > 0 ? `#${parts.join("&")}` : "");
}

function tooLong(): string {
  return say("it is longer than the limit of 1 MiB");
}

function tooMuch(): string {
  return say("it holds more than the limit of 4 MiB");
}
