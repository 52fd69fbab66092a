// Bytes and text, each as the other.

export class TooLong extends Error {}

/** Deflated and in base64url, as a link carries them. */
export async function pack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws `TooLong` as soon as there are more bytes than the limit, and another error on damage. */
export async function unpack(text: string, limit = Infinity): Promise<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  let taken = 0;
  let size = 0;
  // In small pieces, since a browser inflates each whole, and a byte can become a thousand.
  const pieces = new ReadableStream<BufferSource>({
    pull(queue) {
      const piece = new Uint8Array(Math.min(16_384, binary.length - taken));
      for (let i = 0; i < piece.length; i++) piece[i] = binary.charCodeAt(taken++);
      if (piece.length > 0) queue.enqueue(piece);
      else queue.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) throw new TooLong();
    parts.push(next.value);
  }
  return new Blob(parts).arrayBuffer();
}

export function utf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function hex(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}
