// What a key press means, whatever the layout.

/** A key goes by what it types. Where that is not Latin, it goes by its place on a US keyboard. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (/^[ -~]$/.test(key)) return key === " " ? "Space" : key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

/** Such as "Ctrl+Shift+Enter". A Mac's Command key counts as Ctrl. */
export function strokeOf(event: KeyboardEvent): string {
  const held = { Ctrl: event.ctrlKey || event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  const names = Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? name : []));
  return [...names, keyName(event)].join("+");
}

/** A frame leaves the focus with the page around it, until the reader comes to it. */
export function mayTakeFocus(): boolean {
  return window === top || document.hasFocus();
}
