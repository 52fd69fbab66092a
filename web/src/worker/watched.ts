// The views that the page is drawing, and what it was last told of each.
import type { RunView } from "../core/views";
import type { Core } from "./core";

/** These are large, and change only with a build. */
const OF_A_BUILD = /^\{"view":"(program|stage|graph)"/;

export class Watched {
  private told = new Map<string, string | undefined>();
  private build: number | undefined;

  set(keys: string[]): void {
    this.told = new Map(keys.map((key) => [key, this.told.get(key)]));
  }

  /** A new session counts its builds from the start again. */
  forgetBuild(): void {
    this.build = undefined;
  }

  changes(core: Core): [string, string][] {
    const { build } = (JSON.parse(core.call("view", '{"view":"run"}')) as { view: RunView }).view;
    const changes: [string, string][] = [];
    for (const [key, told] of this.told) {
      if (told !== undefined && build === this.build && OF_A_BUILD.test(key)) continue;
      const answer = core.call("view", key);
      if (answer !== told) changes.push([key, answer]);
      this.told.set(key, answer);
    }
    this.build = build;
    return changes;
  }
}
