// The keyboard alone, and axe.
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { textOf } from "./places";
import { expect, linkTo, test } from "./user";

async function expectNothingSerious(page: Page, within = "html"): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(within).analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(serious).toEqual([]);
}

async function tabTo(page: Page, wanted: Locator): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    if (await wanted.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
  }
  await expect(wanted).toBeFocused();
}

const EXERCISE = `&task=Draw&cases=${encodeURIComponent('[[case]]\noutput = "1"')}`;

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing serious in the panels, in the ${theme} theme`, async ({ user, page }) => {
    await user.open(
      linkTo(textOf("programs/fib_recursive.py"), `&theme=${theme}&input=5${EXERCISE}`),
    );
    await user.click("Debugger", "Stages", "Machine", "Levels", "Check");
    for (let step = 0; step < 5; step++) await user.click("Into");
    await expect(user.panel("Exercise")).toContainText("failed");
    await user.editor.getByText("if").first().hover();
    await expectNothingSerious(page);
    for (const tab of ["Folded", "Graph", "One line", "Stack", "Breaks"]) {
      await page.getByRole("tab", { name: tab }).click();
      await expectNothingSerious(page, ["Stack", "Breaks"].includes(tab) ? ".calls" : ".stages");
    }
    await user.write("print(y)");
    await page.keyboard.press("Control+F");
    await expect(user.state).toHaveText("1 error");
    await expectNothingSerious(page, ".source");
  });
}

test("axe finds nothing serious in the menus, the dialogs and the other views", async ({
  user,
  page,
}) => {
  await user.open(linkTo("print(read())", EXERCISE + "&run"));
  await page.keyboard.type("x\n");
  await page.getByRole("button", { name: "File" }).click();
  await expectNothingSerious(page);
  await page.keyboard.press("Escape");
  await user.write("print(1)");
  const dialogs = [
    ["File", "Drafts…"],
    ["File", "Open an example…"],
    ["File", "Share…"],
    ["File", "Rename"],
    ["Help", "Reference"],
    ["Help", "Shortcuts"],
    ["Help", "About"],
  ] as const;
  for (const [menu, item] of dialogs) {
    await user.choose(menu, item);
    await expect(user.dialog).toBeVisible();
    await expectNothingSerious(page, "dialog");
    await page.keyboard.press("Escape");
  }
  for (const view of ["compact", "play"]) {
    await user.open(linkTo(textOf("programs/games/snake.py"), `&view=${view}&lang=ru`));
    await expectNothingSerious(page);
  }
});

test("the keyboard alone runs, opens menus, and asks who wrote a lamp, a byte and a variable", async ({
  user,
  page,
}) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await user.open(linkTo("x = read()\nplot(1, 0)\nprint(x)", "&input=5"));
  await tabTo(page, page.getByRole("button", { name: "View" }));
  await press("Enter", "ArrowDown", "ArrowDown", "Enter");
  await expect(page.getByRole("button", { name: "View" })).toBeFocused();
  await tabTo(page, user.button("Run"));
  await user.press("Enter", "halted");

  const askWho = async (state: string) => {
    await press("Enter");
    await expect(page.getByRole("menuitem", { name: "Who wrote this?" })).toBeFocused();
    await user.press("Enter", state);
    await user.press("Control+Enter", "halted");
  };
  await tabTo(page, page.getByRole("grid", { name: "Lamps" }));
  await press("ArrowRight");
  await askWho("paused at line 2");
  await tabTo(page, page.getByRole("grid", { name: "Memory" }));
  await press("ArrowUp");
  await askWho("paused at line 2");
  await tabTo(page, page.getByRole("listbox", { name: "Variables" }));
  await askWho("paused at line 1");
  await user.expectText("x = read()\nplot(1, 0)\nprint(x)");

  const divider = page.getByRole("separator", { name: "The width of the screen" });
  await tabTo(page, divider);
  await press("ArrowLeft");
  await expect(divider).toHaveAttribute("aria-valuenow", "66");
});

test("no shortcut is a key that browsers own, and no two are the same", async ({ user, page }) => {
  await user.open();
  await page.keyboard.press("F1");
  await expect(user.dialog).toContainText("Ctrl+Enter");
  const keys = await user.dialog.locator("kbd").allTextContents();
  expect(
    keys.filter((key) => /F5|F6|^Shift\+F10|F11|F12|^Ctrl\+(Shift\+)?[RTNWLP\d]$/.test(key)),
  ).toEqual([]);
  expect(new Set(keys).size).toBe(keys.length);
});
