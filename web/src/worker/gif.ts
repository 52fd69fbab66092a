// The core chooses the frames and paints them; this only encodes.
import { GIFEncoder } from "gifenc";
import { utf8 } from "../bytes";
import type { GifFrame, Services } from "../core/views";
import type { Core } from "./core";

const DIGIT_ZERO = 48;

export function encodeGif(core: Core, frames: GifFrame[]): Uint8Array<ArrayBuffer> {
  const gif = GIFEncoder();
  frames.forEach(({ screen, delay }, index) => {
    const answer = core.call("service", JSON.stringify({ service: "paint", screen }));
    const { side, palette, inks } = (JSON.parse(answer) as { view: Services["paint"][1] }).view;
    const colours = palette.flatMap((_, at) => (at % 3 === 0 ? [palette.slice(at, at + 3)] : []));
    const pixels = utf8(inks).map((digit) => digit - DIGIT_ZERO);
    gif.writeFrame(pixels, side, side, {
      palette: index === 0 ? colours : undefined,
      delay: delay * 10,
    });
  });
  gif.finish();
  return gif.bytes();
}
