// The actions that first ask for a word or a yes.
import { ask, execute } from "../core/session";
import { inviteTyping } from "../editor/editor";
import { say } from "../messages";
import { cursor } from "../pointing";
import { changeInput, program, shownFile } from "../program/current";
import * as files from "../program/files";
import { show } from "../settings";
import { askUser } from "../widgets/dialog";

const aboutNames = (): string =>
  say(
    "A name that ends in .py is Ognivo, and one that ends in .asm is linked with the program, unless another file includes it.",
  );

export function addEmptyFile(): void {
  askUser({
    title: say("Add a file"),
    text: aboutNames(),
    value: "routines.asm",
    accept: (name) => files.addFiles([{ name: name.trim(), text: "" }]),
    after: inviteTyping,
  });
}

export function renameFile(): void {
  const old = shownFile.value;
  askUser({
    title: say("Rename {file}", { file: old }),
    text: aboutNames(),
    value: old,
    accept: (name) => files.renameFile(old, name.trim()),
    after: inviteTyping,
  });
}

export function removeFile(): void {
  const file = shownFile.value;
  askUser({
    title: say("Remove {file}", { file }),
    text: say("Its text will be gone for good."),
    button: say("Remove"),
    accept: () => files.removeFile(file),
    after: inviteTyping,
  });
}

export function giveInput(): void {
  askUser({
    title: say("The input"),
    text: say(
      "Numbers from 0 to 255, such as 3, 4. The program reads these first, and then asks for more.",
    ),
    value: program.value.input,
    async accept(input) {
      changeInput((await files.vetted({ ...program.value, input: input.trim() })).input);
    },
  });
}

export async function editCondition(): Promise<void> {
  const file = shownFile.value;
  const view = await ask("breakpoint", { file, line: cursor.value.line });
  if (!view) return;
  const { line } = view;
  show("debugger");
  askUser({
    title: say("Stop at line {line} if", { line }),
    text: say(
      "An Ognivo expression, such as x == 3 and R0 > [0x80]. Leave it empty to stop every time.",
    ),
    value: view.condition,
    accept: (condition) =>
      execute({ command: "set_condition", breakpoint: { file, line, condition } }),
  });
}
