// Where the page starts. docs/architecture.md has the map.
import { render } from "preact";
import { takeShortcuts } from "./actions";
import { editor } from "./editor/editor";
import { followRun } from "./frame/following";
import { Page } from "./frame/page";
import { followAddress } from "./program/address";
import { openings } from "./program/current";
import { takeDrops } from "./program/uploads";
import { media } from "./settings";
import { closeDialog } from "./widgets/dialog";
import { closeMenu } from "./widgets/menu";

async function start(): Promise<void> {
  // A question or a menu is about the program that was open.
  for (const close of [closeDialog, closeMenu]) openings.subscribe(close);
  addEventListener("hashchange", () => void followAddress());
  await followAddress();
  takeShortcuts();
  takeDrops();
  followRun();
  render(<Page />, document.getElementById("page")!);
  // On a phone that would bring up the keyboard, and in a frame it would scroll the course's text.
  if (window === top && media("(pointer: fine)").value) editor.focus();
}

void start();
