import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { serve } from "../core/session";
import type { Services, SourceFile } from "../core/views";
import { say } from "../messages";
import { open } from "../program/current";
import { programOf } from "../program/program";
import { closeDialog, Dialog } from "../widgets/dialog";

function openExample(file: SourceFile): void {
  closeDialog();
  open(programOf({ files: [file] }));
}

export function Examples(): JSX.Element {
  const groups = useSignal<Services["examples"][1]>([]);
  useEffect(() => void serve("examples").then(({ view = [] }) => (groups.value = view)), []);
  return (
    <Dialog title={say("Open an example")}>
      {groups.value.map(({ title, programs }) => (
        <div class="examples" role="group" aria-label={title}>
          <h3>{title}</h3>
          {programs.map((file) => (
            <button onClick={() => openExample(file)}>{file.name}</button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
