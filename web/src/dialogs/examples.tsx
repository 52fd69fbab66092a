import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { serve } from "../core/session";
import type { Services } from "../core/views";
import { say } from "../messages";
import { open } from "../program/current";
import { programOf } from "../program/program";
import { Dialog } from "../widgets/dialog";

export function Examples(): JSX.Element {
  const groups = useSignal<Services["examples"][1]>([]);
  useEffect(() => void serve("examples").then(({ view = [] }) => (groups.value = view)), []);
  return (
    <Dialog title={say("Open an example")}>
      {groups.value.map(({ title, programs }) => (
        <div class="examples" role="group" aria-label={title}>
          <h3>{title}</h3>
          {programs.map((file) => (
            <button onClick={() => open(programOf({ files: [file] }))}>{file.name}</button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
