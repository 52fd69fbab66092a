// The one menu that may be open: below a button, or beside a value.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface MenuItem {
  label: string;
  choose: () => void;
  keys?: string;
  isDisabled?: boolean;
  /** Undefined for an item that is never ticked. */
  isChecked?: boolean;
  startsGroup?: boolean;
}

export interface Menu {
  anchor: Element;
  name: string;
  /** Lines of text above the items. */
  about?: string[];
  items: MenuItem[];
}

const opened = signal<(Menu & { opener: Element | null }) | undefined>(undefined);

export function openMenu(menu: Menu): void {
  opened.value = { ...menu, opener: document.activeElement };
}

export function menuAnchor(): Element | undefined {
  return opened.value?.anchor;
}

export function closeMenu(): void {
  const opener = opened.value?.opener;
  opened.value = undefined;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

addEventListener("pointerdown", ({ target }) => {
  const isInside = target instanceof Element && target.closest(".menu, [aria-haspopup]");
  if (!isInside) opened.value = undefined;
});

const MARGIN = 4;

function place(box: HTMLElement, anchor: Element): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { width, height } = box.getBoundingClientRect();
  const fitsAbove = top - height >= MARGIN;
  const y = bottom + height > innerHeight && fitsAbove ? top - height : bottom;
  box.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  box.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - height - MARGIN))}px`;
}

function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const items = [...event.currentTarget.querySelectorAll("button")];
  const at = items.findIndex((item) => item === document.activeElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next !== undefined) items.at(next)?.focus();
  else if (event.key === "Escape" || event.key === "Tab") closeMenu();
  else return;
  event.preventDefault();
}

export function OpenMenu(): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  const menu = opened.value;
  useLayoutEffect(() => {
    if (!box.current || !menu) return;
    place(box.current, menu.anchor);
    box.current.querySelector("button")?.focus({ preventScroll: true });
  }, [menu]);
  if (!menu) return null;
  return (
    <div class="menu" ref={box} onKeyDown={onKeyDown}>
      <div id="menu-about">{menu.about?.map((line) => line && <p>{line}</p>)}</div>
      <div role="menu" aria-label={menu.name} aria-describedby="menu-about">
        {menu.items.map(({ label, choose, keys, isDisabled, isChecked, startsGroup }) => (
          <button
            key={`${menu.name} ${label}`}
            role={isChecked === undefined ? "menuitem" : "menuitemcheckbox"}
            class={startsGroup ? "starts-group" : undefined}
            aria-checked={isChecked}
            aria-disabled={isDisabled}
            aria-keyshortcuts={keys}
            onClick={() => {
              if (isDisabled) return;
              closeMenu();
              choose();
            }}
          >
            {label}
            {keys && <kbd aria-hidden="true">{keys}</kbd>}
          </button>
        ))}
      </div>
    </div>
  );
}
