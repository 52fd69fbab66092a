// The actions that first ask for a word or a yes.
import { ask, execute } from "../core/session";
import { say } from "../messages";
import { cursor } from "../pointing";
import { breakpoints, changeInput, program, shownFile } from "../program/current";
import { titleOf } from "../program/program";
import { setFiles, vetted } from "../program/uploads";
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
    accept: (name) =>
      setFiles([...program.value.files, { name: name.trim(), text: "" }], name.trim()),
  });
}

export function renameFile(): void {
  const old = shownFile.value;
  askUser({
    title: say("Rename {file}", { file: old }),
    text: aboutNames(),
    value: old,
    accept(typed) {
      const name = typed.trim();
      return setFiles(
        program.value.files.map((file) => (file.name === old ? { ...file, name } : file)),
        name,
        breakpoints.value.map((each) => (each.file === old ? { ...each, file: name } : each)),
      );
    },
  });
}

export function removeFile(): void {
  const file = shownFile.value;
  const files = program.value.files.filter(({ name }) => name !== file);
  askUser({
    title: say("Remove {file}", { file }),
    text: say("Its text will be gone for good."),
    button: say("Remove"),
    accept: () =>
      setFiles(
        files,
        titleOf({ ...program.value, files }),
        breakpoints.value.filter((each) => each.file !== file),
      ),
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
      changeInput((await vetted({ ...program.value, input: input.trim() })).input);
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
