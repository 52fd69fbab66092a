// Files to the user's disk.
import { Client } from "../core/client";
import { ask, serve } from "../core/session";
import { say, sayPlural } from "../messages";
import { alert, notice } from "../notices";
import { program } from "./current";
import { titleOf } from "./program";

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notice.value = say("downloaded {file}", { file: name });
}

function nameWith(extension: string): string {
  return titleOf(program.value).replace(/(\.[^./]*)?$/, extension);
}

export async function downloadImage(extension: ".bin" | ".dbg"): Promise<void> {
  const file = nameWith(extension);
  const image = await ask("image");
  if (!image) return;
  const { bytes, debug_file, size, level, error } = image;
  if (error || (extension === ".dbg" && !debug_file)) {
    notice.value = error || say("this image came without its debug file");
    return;
  }
  download(file, extension === ".bin" ? new Uint8Array(bytes) : debug_file);
  if (!level) return;
  notice.value = sayPlural(
    "downloaded {file}: the program takes {count} byte at {level}",
    "downloaded {file}: the program takes {count} bytes at {level}",
    { file, count: size, level },
  );
}

export async function downloadPng(): Promise<void> {
  const file = nameWith(".png");
  const [screen, { view: bytes, error = "" }] = await Promise.all([ask("screen"), serve("png")]);
  if (!bytes || !screen) notice.value = error;
  else unlessBlank([screen.rows], () => download(file, new Uint8Array(bytes)));
}

export async function downloadGif(): Promise<void> {
  const file = nameWith(".gif");
  const { view: animation } = await serve("animation");
  if (!animation) return;
  const { frames, cut_at: count } = animation;

  // A long run takes seconds, which the session's worker must not spend.
  const encode = async (): Promise<void> => {
    notice.value = say("making {file}…", { file });
    const helper = new Client();
    const { view: gif, error = "" } = await helper.serve("gif", { frames });
    helper.close();
    if (!gif) return void (notice.value = error);
    download(file, gif);
    if (count === 0) return;
    notice.value = sayPlural(
      "exported {file}, with the first {count} picture",
      "exported {file}, with the first {count} pictures",
      { file, count },
    );
  };
  unlessBlank(
    frames.map(({ screen }) => screen),
    () => void encode(),
  );
}

function unlessBlank(screens: number[][], accept: () => void): void {
  if (screens.flat().some(Boolean)) return accept();
  alert.value = {
    text: say("No lamp is lit yet. An edit or another level starts the program again."),
    offer: { label: say("Export it blank"), accept },
  };
}
