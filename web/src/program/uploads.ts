// Files from the user's disk, chosen or dropped.
import { batch } from "@preact/signals";
import * as v from "valibot";
import { serve } from "../core/session";
import type { SourceFile } from "../core/views";
import { asSentence, say } from "../messages";
import { alert, Refusal } from "../notices";
import { breakpoints, changeFiles, keep, open, program, shownFile } from "./current";
import { excessOf, FileName, MEBIBYTE, type Program, programOf, startOf } from "./program";

const DEBUG_FILE_BYTES = 16 * MEBIBYTE;

const endsIn = (extension: string) => (file: File) => file.name.toLowerCase().endsWith(extension);

/** Sources with what they include, or an image with its debug file; and a cases file. */
export async function openFiles(chosen: File[]): Promise<void> {
  const only = (extension: string): File | undefined => {
    const [first, second] = chosen.filter(endsIn(extension));
    if (second) throw new Refusal(say("choose only one {extension} file", { extension }));
    return first;
  };
  const [imageFile, debugFile, casesFile] = [only(".bin"), only(".dbg"), only(".toml")];
  const others = chosen.filter((file) => ![imageFile, debugFile, casesFile].includes(file));
  if ((imageFile ?? debugFile) && others.length > 0) {
    throw new Refusal(say("choose either sources, or an image with its debug file"));
  }
  const cases = casesFile && (await readText(casesFile)).text;

  if (imageFile ?? debugFile) {
    const image = imageFile
      ? { name: nameOf(imageFile), bytes: await readBytes(imageFile) }
      : program.value.image;
    if (!image) throw new Refusal(say("a debug file opens together with its image"));
    const debug_file = await debugFile?.slice(0, DEBUG_FILE_BYTES + 1).text();
    open(await vetted(programOf({ image: { ...image, debug_file } })));
  } else if (others.length > 0) {
    open(await vetted(programOf({ files: wellNamed(await readTexts(others)), cases })));
  } else if (cases !== undefined) {
    keep({ cases });
  }
}

export async function addFiles(chosen: File[]): Promise<void> {
  const added = await readTexts(chosen);
  await setFiles([...program.value.files, ...added], added[0]?.name ?? shownFile.value);
}

/** Refuses files that would not make a program. */
export async function setFiles(
  files: SourceFile[],
  shown: string,
  stops = breakpoints.value,
): Promise<void> {
  await vetted({ ...program.value, files: wellNamed(files) });
  batch(() => {
    changeFiles(files, stops);
    shownFile.value = shown;
  });
}

function wellNamed(files: SourceFile[]): SourceFile[] {
  const names = files.map(nameOf);
  const path = names.find((name, index) => names.indexOf(name) < index);
  if (path) throw new Refusal(say("'{path}' is already part of the program", { path }));
  return files;
}

export async function vetted(candidate: Program): Promise<Program> {
  const error = excessOf(candidate) ?? (await serve("vet", { program: startOf(candidate) })).error;
  if (error) throw new Refusal(error);
  return candidate;
}

function nameOf({ name }: { name: string }): string {
  if (v.is(FileName, name)) return name;
  throw new Refusal(say("a file needs a name, of up to 255 characters"));
}

// One byte past the limit is enough for the core to refuse the file.
async function readBytes(file: File): Promise<number[]> {
  return [...new Uint8Array(await file.slice(0, MEBIBYTE + 1).arrayBuffer())];
}

async function readText(file: File): Promise<SourceFile> {
  const { name } = file;
  const { view: text, error } = await serve("decode", { name, bytes: await readBytes(file) });
  if (text === undefined) throw new Refusal(error);
  return { name, text };
}

async function readTexts(files: File[]): Promise<SourceFile[]> {
  const blank = files.map(({ name }) => ({ name, text: "" }));
  const excess = excessOf({ ...program.value, files: blank });
  if (excess) throw new Refusal(excess);
  return Promise.all(files.map(readText));
}

/** Shows the browser's own dialog. */
export function chooseFiles(use: (files: File[]) => Promise<void>): void {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.onchange = () => reporting(use([...(chooser.files ?? [])]));
  chooser.click();
}

export function takeDrops(): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // The editor would put a file's text in its own.
    if (event.type === "drop") reporting(openFiles([...event.dataTransfer.files]));
  };
  addEventListener("dragover", take, { capture: true });
  addEventListener("drop", take, { capture: true });
}

// A folder, or a file that has gone, fails with the browser's own words.
function reporting(opening: Promise<void>): void {
  opening.catch((error: Error) => {
    alert.value = { text: asSentence(say("not opened: {reason}", { reason: error.message })) };
  });
}
