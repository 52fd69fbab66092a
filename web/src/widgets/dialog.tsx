// The one dialog that may be open, and the kind that only asks a question.
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asSentence, say } from "../messages";
import { Refusal } from "../notices";

export const dialog = signal<VNode | undefined>(undefined);

export function closeDialog(): void {
  document.querySelector("dialog")?.close(); // This gives the focus back.
  dialog.value = undefined;
}

export function Dialog(props: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      class={props.isWide ? "wide" : undefined}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected && !currentTarget.open) closeDialog();
      }}
    >
      <h2 id="dialog-title">{props.title}</h2>
      {props.children}
      <button class="flat close" aria-label={say("Close")} onClick={closeDialog}>
        ×
      </button>
    </dialog>
  );
}

export interface Question {
  title: string;
  text: string;
  /** What a field starts with. Without it there is no field. */
  value?: string;
  button?: string;
  /** Once the answer is accepted and the dialog has closed. */
  after?: () => void;
  /** To refuse the answer, it gives a reason or throws a `Refusal`. */
  accept: (answer: string) => Promise<string | undefined | void> | void;
}

export function askUser(question: Question): void {
  closeDialog();
  dialog.value = <Prompt {...question} />;
}

function Prompt({ title, text, value, button = say("OK"), accept, after }: Question): JSX.Element {
  const refusal = useSignal("");
  const element = useRef<HTMLElement>(null); // Null again if the user has closed it meanwhile.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const submit = async (): Promise<void> => {
    try {
      refusal.value = (await accept(field.current?.value ?? "")) ?? "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.value = error.message;
    }
    if (refusal.value || !element.current) return;
    closeDialog();
    after?.();
  };
  // It is no form, since a sandboxed frame submits none.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void submit();
  };
  return (
    <Dialog title={title}>
      {value === undefined ? (
        <p>{text}</p>
      ) : (
        <label class="field">
          {text}
          <input
            ref={field}
            defaultValue={value}
            spellcheck={false}
            autocapitalize="off"
            onKeyDown={onKeyDown}
          />
        </label>
      )}
      <p class="error" role="alert">
        {refusal.value && asSentence(refusal.value)}
      </p>
      <footer ref={element}>
        <button onClick={closeDialog}>{say("Cancel")}</button>
        <button class="primary" onClick={() => void submit()}>
          {button}
        </button>
      </footer>
    </Dialog>
  );
}
