// The top line: the menus, the examples, sharing and the language.
import type { JSX } from "preact";
import { type Action, isEnabled, MENUS, perform } from "../actions";
import { say, sayIn } from "../messages";
import { choose, isNarrow, language } from "../settings";
import { closeMenu, type Menu, menuAnchor, type MenuItem, openMenu } from "../widgets/menu";

function menuNames(): Record<keyof typeof MENUS, string> {
  return {
    FILE: sayIn("menu", "File"),
    EDIT: sayIn("menu", "Edit"),
    RUN: sayIn("menu", "Run"),
    LEVEL: sayIn("menu", "Level"),
    VIEW: sayIn("menu", "View"),
    HELP: sayIn("menu", "Help"),
  };
}

function itemOf(action: Action): MenuItem {
  return {
    label: action.label(),
    keys: action.keys,
    isDisabled: !isEnabled(action),
    isChecked: action.isChecked?.(),
    startsGroup: action.startsGroup,
    choose: () => perform(action),
  };
}

function menus(anchor: Element): Menu[] {
  return Object.entries(menuNames()).map(([key, name]) => {
    const actions = Object.values<Action>(MENUS[key as keyof typeof MENUS]);
    return { anchor, name, items: actions.map(itemOf) };
  });
}

// In its own language, for whoever cannot read this one.
function otherLanguage(): MenuItem {
  const isRussian = language.value === "ru";
  return {
    label: isRussian ? "English" : "Русский",
    choose: () => choose({ language: isRussian ? "en" : "ru" }),
  };
}

function menuOfMenus(anchor: Element): Menu {
  const items = menus(anchor).map((menu) => ({
    label: `${menu.name} ›`,
    choose: () => openMenu(menu),
  }));
  return {
    anchor,
    name: say("Menu"),
    items: [...items, { ...otherLanguage(), startsGroup: true }],
  };
}

function MenuButton({
  name,
  menuAt,
}: {
  name: string;
  menuAt: (anchor: Element) => Menu | undefined;
}): JSX.Element {
  const isOpen = menuAnchor()?.textContent === name;
  const open = (button: HTMLElement): void => {
    const menu = menuAt(button);
    button.focus();
    if (menu) openMenu(menu);
  };
  return (
    <button
      class="flat"
      aria-haspopup="menu"
      aria-expanded={isOpen}
      onClick={({ currentTarget }) => (isOpen ? closeMenu() : open(currentTarget))}
    >
      {name}
    </button>
  );
}

export function Header(): JSX.Element {
  const other = otherLanguage();
  return (
    <header class="top">
      <h1>{say("Iskra-8")}</h1>
      {isNarrow.value ? (
        <MenuButton name={say("Menu")} menuAt={menuOfMenus} />
      ) : (
        Object.values(menuNames()).map((name, index) => (
          <MenuButton name={name} menuAt={(anchor) => menus(anchor)[index]} />
        ))
      )}
      <span class="grows" />
      <button class="flat" onClick={() => perform("examples")}>
        {say("Examples")}
      </button>
      <button class="flat" onClick={() => perform("share")}>
        {say("Share")}
      </button>
      {!isNarrow.value && (
        <button class="flat" lang={language.value === "ru" ? "en" : "ru"} onClick={other.choose}>
          {other.label}
        </button>
      )}
    </header>
  );
}
