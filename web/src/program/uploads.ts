// Files from the user's disk, chosen or dropped.
import { serve } from "../core/session";
import type { SourceFile } from "../core/views";
import { asSentence, say } from "../messages";
import { alert, Refusal } from "../notices";
import { keep, open, openings, program } from "./current";
import { addFiles, vetted } from "./files";
import { blankProgram, excessOf, MEBIBYTE, type Program } from "./program";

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
  if ((imageFile ?? debugFile) && (others.length > 0 || casesFile)) {
    throw new Refusal(say("choose either sources, or an image with its debug file"));
  }
  const debug_file = (await debugFile?.slice(0, DEBUG_FILE_BYTES + 1).text()) ?? "";
  const cases = casesFile ? (await readText(casesFile)).text : "";

  if (imageFile) {
    const image = { name: imageFile.name, bytes: await readBytes(imageFile), debug_file };
    open(await vetted({ ...blankProgram, image }));
  } else if (others.length > 0) {
    openSources(await vetted({ ...blankProgram, files: await readTexts(others), cases }));
  } else if (debugFile) {
    const { image } = program.value;
    if (!image) throw new Refusal(say("a debug file opens together with its image"));
    open({ ...program.value, image: { ...image, debug_file } });
  } else if (casesFile) {
    offerCases(casesFile.name, cases);
  }
}

// They may well be a solution to the exercise that is open.
function openSources(next: Program): void {
  const { task, cases } = program.value;
  open(next);
  if (next.cases || !(task || cases)) return;
  alert.value = {
    text: say("This has opened as a program of its own, without the exercise."),
    offer: { label: say("Bring the exercise here"), accept: () => keep({ task, cases }) },
  };
}

function offerCases(file: string, cases: string): void {
  if (program.value.image) throw new Refusal(say("there is no source to grade"));
  if (!program.value.cases) return keep({ cases });
  alert.value = {
    text: say("This program has cases already. Those of {file} would take their place.", { file }),
    offer: { label: say("Replace"), accept: () => keep({ cases }) },
  };
}

export async function addFromDisk(chosen: File[]): Promise<void> {
  const opening = openings.value;
  const added = await readTexts(chosen);
  if (opening === openings.value) await addFiles(added);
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
  const excess = excessOf({ ...blankProgram, files: blank });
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
