// The messages between the page and a worker.

export interface Request {
  command?: string;
  view?: string;
  service?: string;
}

/** A command's has neither key, unless it is refused. */
export interface Answer<Value = unknown> {
  view?: Value;
  error?: string;
}

export type ToWorker =
  /** Always the first. With `memory`, the core goes on from that snapshot. */
  | { kind: "boot"; packedCore: string; memory?: ArrayBuffer }
  /** Nothing is built or run between the requests of one batch. */
  | { kind: "batch"; number: number; requests: Request[] }
  /** All the views to keep the page told of, each as the text of its request. */
  | { kind: "watch"; keys: string[] }
  /** The page has drawn the last views, and can take more. */
  | { kind: "drawn" }
  /** The machine is to stand still, without being paused. */
  | { kind: "hold"; isOn: boolean };

export type FromWorker =
  | { kind: "answers"; answers: Answer[] }
  /** The watched views that have changed, as they are after the batch `heard`. */
  | { kind: "views"; changes: [key: string, answer: string][]; heard: number }
  | { kind: "snapshot"; memory: ArrayBuffer; heard: number };

/** Whether a request may change the session, and so its views. */
export function changesSession({ command, service }: Request): boolean {
  return command !== undefined || service === "start" || service === "change";
}
