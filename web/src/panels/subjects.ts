// Any value that the user points at: its tooltip, and its menu.
import { ask, execute, go, run, send } from "../core/session";
import type { Subject } from "../core/views";
import { say } from "../messages";
import { show } from "../settings";
import { askUser } from "../widgets/dialog";
import { type MenuItem, openMenu } from "../widgets/menu";

export const byteAt = (address: number): Subject => ({ kind: "memory", index: address, item: 0 });

export async function describe(subject: Subject, element?: HTMLElement): Promise<void> {
  const view = element && (await ask("subject", { subject }));
  if (view) element.title = `${view.summary}\n${view.remark}`.trim();
}

export async function inspect(subject: Subject, anchor: Element): Promise<void> {
  const view = run.value?.has_program ? await ask("subject", { subject }) : undefined;
  if (!view?.name) return;
  const items: MenuItem[] = [
    {
      label: say("Who wrote this?"),
      isDisabled: !view.can_trace,
      choose() {
        show("debugger");
        send({ command: "find_writer", subject });
      },
    },
    {
      label: view.is_bit ? say("Flip") : say("Change…"),
      isDisabled: !view.can_set,
      choose: () => (view.is_bit ? send({ command: "flip", subject }) : void change(subject)),
    },
  ];
  if (view.can_watch) {
    items.push({
      label: view.is_bit ? say("Stop when its row changes") : say("Stop when it changes"),
      isChecked: view.is_watched,
      choose() {
        show("debugger");
        send({ command: "toggle_watchpoint", subject });
      },
    });
  }
  openMenu({ anchor, name: view.name, about: [view.summary, view.remark], items });
}

async function change(subject: Subject): Promise<void> {
  if (run.value?.is_running) go("pause");
  const view = await ask("subject", { subject });
  if (!view) return;
  askUser({
    title: say("Change {name}", { name: view.name }),
    text: say("Now {value}.", { value: view.summary }),
    value: view.value,
    accept: (text) => execute({ command: "set_value", subject, text }),
  });
}
