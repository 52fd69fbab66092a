// Where the page starts. docs/architecture.md has the map.
import { render } from "preact";
import { takeShortcuts } from "./actions";
import { inviteTyping } from "./editor/editor";
import { followRun } from "./frame/following";
import { Page } from "./frame/page";
import { followAddress } from "./program/address";
import { openings } from "./program/current";
import { takeDrops } from "./program/uploads";
import { closeDialog } from "./widgets/dialog";
import { closeMenu } from "./widgets/menu";

async function start(): Promise<void> {
  addEventListener("popstate", () => void followAddress());
  await followAddress();
  takeShortcuts();
  takeDrops();
  followRun();
  render(<Page />, document.getElementById("page")!);
  openings.subscribe(() => {
    // A question or a menu is about the program that was open.
    closeDialog();
    closeMenu();
    inviteTyping();
  });
}

void start();
