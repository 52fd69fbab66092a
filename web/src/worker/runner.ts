// A worker in a long run hears no messages, so the core works in short turns, between which the
// page's requests are answered.
import type { Answer, FromWorker, Request, ToWorker } from "../core/protocol";
import { changesSession } from "../core/protocol";
import type { Services } from "../core/views";
import type { Core } from "./core";
import { encodeGif } from "./gif";
import { Watched } from "./watched";

// All in milliseconds.
const TURN = 8;
const QUIET_BEFORE_BUILD = 100; // So that quick typing is coloured first.
const BETWEEN_VIEWS_AT_FULL_SPEED = 40;
const REST_BEFORE_SNAPSHOT = 500;

const LARGEST_SNAPSHOT_BYTES = 64 << 20;

// It goes on from one worker to the next, as the time in a snapshot must.
const now = (): number => performance.timeOrigin + performance.now();

export class Runner {
  private readonly watched = new Watched();
  private readonly wakeUp = new MessageChannel(); // A timer would wait for 4 ms at the least.
  private isWaking = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heard = 0;
  private buildFrom = 0;
  private isHeld = false;
  private hasNews = false;
  private isPageDrawing = false;
  private lastViews = 0;
  private snapshotAt = Infinity;

  constructor(
    private readonly core: Core,
    private readonly post: (message: FromWorker, transfer?: Transferable[]) => void,
  ) {
    this.wakeUp.port1.onmessage = () => {
      this.isWaking = false;
      this.turn();
    };
  }

  hear(message: ToWorker): void {
    switch (message.kind) {
      case "batch":
        this.heard = message.number;
        this.tick(); // A command takes its time from the last tick.
        this.post({ kind: "answers", answers: message.requests.map((each) => this.answer(each)) });
        this.tellViews(); // Before any job that the batch has started.
        break;
      case "watch":
        this.watched.set(message.keys);
        this.hasNews = true;
        break;
      case "drawn":
        this.isPageDrawing = false;
        break;
      case "hold":
        this.isHeld = message.isOn;
    }
    this.turnAt(0);
  }

  private answer(request: Request): Answer {
    const { command, view, service } = request;
    if (service === "gif") {
      return { view: encodeGif(this.core, (request as Services["gif"][0]).frames) };
    }
    if (changesSession(request)) this.noteChange();
    if (service === "start") this.watched.forgetBuild();
    if (service === "change") this.buildFrom = now() + QUIET_BEFORE_BUILD;
    if (command === "go") this.buildFrom = 0;
    const kind = command ? "command" : view ? "view" : "service";
    return JSON.parse(this.core.call(kind, JSON.stringify(request))) as Answer;
  }

  private noteChange(): void {
    this.hasNews = true;
    this.snapshotAt = now() + REST_BEFORE_SNAPSHOT;
  }

  private tick(): boolean {
    const hasMoved = !this.isHeld && this.core.tick(now());
    if (hasMoved) this.noteChange();
    return hasMoved;
  }

  private turn(): void {
    const mayWork = now() >= this.buildFrom;
    let isBusy = mayWork && this.core.work();
    const end = now() + TURN;
    while (this.tick()) {
      isBusy = true;
      if (now() >= end) break;
    }
    const nextTick = this.isHeld ? Infinity : this.core.nextTick();
    const isAtFullSpeed = isBusy && nextTick <= now();
    if (!isAtFullSpeed || now() >= this.lastViews + BETWEEN_VIEWS_AT_FULL_SPEED) this.tellViews();
    if (now() >= this.snapshotAt) this.takeSnapshot();
    this.turnAt(
      isBusy ? 0 : Math.min(nextTick, this.snapshotAt, mayWork ? Infinity : this.buildFrom),
    );
  }

  private turnAt(time: number): void {
    clearTimeout(this.timer);
    if (this.isWaking || time === Infinity) return;
    if (time > now()) {
      this.timer = setTimeout(() => this.turn(), Math.ceil(time - now()));
    } else {
      this.isWaking = true;
      this.wakeUp.port2.postMessage(null);
    }
  }

  private tellViews(): void {
    if (!this.hasNews || this.isPageDrawing) return;
    this.hasNews = false;
    this.isPageDrawing = true;
    this.post({ kind: "views", changes: this.watched.changes(this.core), heard: this.heard });
    this.lastViews = now();
  }

  private takeSnapshot(): void {
    this.snapshotAt = Infinity;
    if (this.core.memory.byteLength > LARGEST_SNAPSHOT_BYTES) return;
    const memory = this.core.memory.slice(0);
    this.post({ kind: "snapshot", memory, heard: this.heard }, [memory]);
  }
}
