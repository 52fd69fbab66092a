// The C++ core, behind the functions of wasm/exports.cpp.
import load, { type Exports } from "emscripten:core";
import { unpack, utf8 } from "../bytes";

const PAGE_BYTES = 65_536;

export class Core {
  private constructor(private readonly exports: Exports) {}

  static async boot(packedCore: string, snapshot?: ArrayBuffer): Promise<Core> {
    const module = await WebAssembly.compile(await unpack(packedCore));
    const exports = await new Promise<Exports>((resolve, reject) => {
      load({
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(module, imports).then(done, reject),
      }).then(resolve, reject);
    });
    if (snapshot) {
      const memory = exports.wasmMemory;
      const missing = snapshot.byteLength - memory.buffer.byteLength;
      if (missing > 0) memory.grow(missing / PAGE_BYTES);
      new Uint8Array(memory.buffer).set(new Uint8Array(snapshot));
    }
    return new Core(exports);
  }

  /** From JSON to JSON. */
  call(kind: "command" | "view" | "service", request: string): string {
    const bytes = utf8(request);
    const room = this.exports._iskra_make_room(bytes.length);
    new Uint8Array(this.memory, room).set(bytes);
    const answer = this.exports[`_iskra_${kind}`]();
    const size = this.exports._iskra_answer_size();
    return new TextDecoder().decode(new Uint8Array(this.memory, answer, size));
  }

  /** Says whether any view may have changed. */
  tick(now: number): boolean {
    return this.exports._iskra_tick(now) !== 0;
  }

  nextTick(): number {
    const time = this.exports._iskra_next_tick();
    return time < 0 ? Infinity : time;
  }

  /** Does one job, such as a build. False if there is none. */
  work(): boolean {
    return this.exports._iskra_work() !== 0;
  }

  /** Between calls this is all of the core's state, so a copy of it is a snapshot. */
  get memory(): ArrayBuffer {
    return this.exports.wasmMemory.buffer;
  }
}
