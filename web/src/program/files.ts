// Adding, renaming and removing the open program's files, as far as the core accepts the result.
import { batch } from "@preact/signals";
import * as v from "valibot";
import { serve } from "../core/session";
import type { SourceFile } from "../core/views";
import { say } from "../messages";
import { Refusal } from "../notices";
import { breakpoints, changeFiles, openings, program, shownFile } from "./current";
import { excessOf, FileName, type Program, startOf, titleOf } from "./program";

/** Throws a `Refusal` unless these files and this input would be taken. */
export async function vetted(candidate: Program): Promise<Program> {
  const names = [...candidate.files, candidate.image ?? []].flat().map(({ name }) => name);
  if (!v.is(v.array(FileName), names)) {
    throw new Refusal(say("a file needs a name, of up to 255 characters"));
  }
  const path = names.find((name, index) => names.indexOf(name) < index);
  if (path) throw new Refusal(say("'{path}' is already part of the program", { path }));
  const error = excessOf(candidate) ?? (await serve("vet", { program: startOf(candidate) })).error;
  if (error) throw new Refusal(error);
  return candidate;
}

/** Throws a `Refusal` unless these cases may travel in a link. */
export async function vetCases({ cases }: Program, isNewLink: boolean): Promise<void> {
  if (!cases.trim()) return;
  const { error } = await serve("vet_cases", { cases, is_new_link: isNewLink });
  if (error) throw new Refusal(error);
}

export function addFiles(added: SourceFile[]): Promise<void> {
  return rearrange((files) => [...files, ...added], added[0]?.name);
}

export function renameFile(old: string, name: string): Promise<void> {
  const renamed = (each: string): string => (each === old ? name : each);
  return rearrange(
    (files) => files.map((file) => ({ ...file, name: renamed(file.name) })),
    name,
    renamed,
  );
}

export function removeFile(old: string): Promise<void> {
  const kept = (name: string): string | undefined => (name === old ? undefined : name);
  return rearrange((files) => files.filter(({ name }) => kept(name)), undefined, kept);
}

// The user may type, or open another program, while the core looks. So the change is made again to
// the files as they are by then.
async function rearrange(
  change: (files: SourceFile[]) => SourceFile[],
  shown: string | undefined,
  newNameOf = (name: string): string | undefined => name,
): Promise<void> {
  const opening = openings.value;
  await vetted({ ...program.value, files: change(program.value.files) });
  if (opening !== openings.value) return;
  const moved = breakpoints.value.flatMap((breakpoint) => {
    const file = newNameOf(breakpoint.file);
    return file === undefined ? [] : { ...breakpoint, file };
  });
  batch(() => {
    changeFiles(change(program.value.files), moved);
    shownFile.value = shown ?? titleOf(program.value);
  });
}
