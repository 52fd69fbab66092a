// All that the user has open, as drafts and links store it. docs/formats.md describes this shape,
// which every later release must go on reading.
import * as v from "valibot";
import { utf8 } from "../bytes";
import { LEVELS, type Start } from "../core/views";
import { say } from "../messages";

export const MEBIBYTE = 1 << 20;
const MOST_FILES = 32;
const LONGEST_TASK = 20_000;

// JSON can spell half of a character, which UTF-8 cannot.
const WholeText = v.pipe(
  v.string(),
  v.transform((text) => text.toWellFormed()),
);
const Text = v.optional(WholeText, "");
const Flag = v.optional(v.boolean(), false);

export const FileName = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u));

export const StoredOptions = v.object({
  level: v.picklist(LEVELS),
  enabled: v.optional(v.object({ fold: Flag, peephole: Flag, registers: Flag }), {}),
  core_only: Flag,
  unchecked: Flag,
});

export const Program = v.pipe(
  v.object({
    files: v.optional(v.array(v.object({ name: FileName, text: WholeText })), []),
    image: v.optional(
      v.object({
        name: FileName,
        bytes: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255))),
        debug_file: Text,
      }),
    ),
    options: v.optional(StoredOptions),
    as_written: Flag,
    input: Text,
    task: Text,
    cases: Text,
  }),
  v.check(({ files, image }) => (files.length === 0) === (image !== undefined)),
  v.check(({ files }) => new Set(files.map(({ name }) => name)).size === files.length),
);
export type Program = v.InferOutput<typeof Program>;

/** To build on. As it stands it has neither files nor an image. */
export const blankProgram: Program = {
  files: [],
  as_written: false,
  input: "",
  task: "",
  cases: "",
};

export function programOf(parts: v.InferInput<typeof Program>): Program {
  return v.parse(Program, parts);
}

/** The name of the main file. */
export function titleOf({ files, image }: Program): string {
  const main = files.find(({ name }) => /\.py$/i.test(name)) ?? files[0];
  return (image ?? main)?.name ?? "";
}

export function isOverLimit(text: string): boolean {
  return text.length > MEBIBYTE / 3 && utf8(text).length > MEBIBYTE;
}

/** The limit that a program passes, if any. */
export function excessOf({ files, input, task, cases }: Program): string | undefined {
  if (files.length > MOST_FILES) {
    return say("a program may have at most {most} files", { most: MOST_FILES });
  }
  if (task.length > LONGEST_TASK) {
    return say("the task is longer than the limit of 20,000 characters");
  }
  if ([...files.map(({ text }) => text), input, cases].some(isOverLimit)) {
    return say("a text is longer than the limit of 1 MiB");
  }
}

export function startOf({ files, image, input }: Program): Start {
  return {
    files,
    image_name: image?.name ?? "",
    image: image?.bytes ?? [],
    debug_file: image?.debug_file ?? "",
    input,
  };
}

export function welcomeProgram(): Program {
  const text = `# ${say("Run it, then change it.")}
for y in range(8):
    for x in range(8):
        if x & y == 0:
            plot(x, y)
print(6 * 7)
`;
  return programOf({ files: [{ name: "first.py", text }] });
}
