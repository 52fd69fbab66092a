// What build/build.ts puts in, and the two modules that come without types.

/** The page's entries of po/ru.po, each by its context and its English. */
declare const RUSSIAN: Record<string, string[] | undefined>;

/** The bundle of src/worker. */
declare const WORKER_SOURCE: string;

declare module "emscripten:core" {
  /** The functions of wasm/exports.cpp. */
  export interface Exports {
    wasmMemory: WebAssembly.Memory;
    _iskra_make_room(size: number): number;
    _iskra_command(): number;
    _iskra_view(): number;
    _iskra_service(): number;
    _iskra_answer_size(): number;
    _iskra_tick(now: number): number;
    _iskra_next_tick(): number;
    _iskra_work(): number;
  }
  export default function load(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}

declare module "gifenc" {
  export function GIFEncoder(): {
    writeFrame(
      inks: Uint8Array,
      width: number,
      height: number,
      settings: { palette?: number[][]; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
