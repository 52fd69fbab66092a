import { expect, linkTo, test } from "./user";

test("an error is underlined where it is, also after Cyrillic, and goes when it is mended", async ({
  user,
  page,
}) => {
  await user.open(linkTo('count = 1\nprint("😀 привет", cuont)'));
  await expect(page.locator(".underline")).toHaveText("cuont");
  await expect(page.locator(".cm-line .ink-text")).toHaveText('"😀 привет"');
  await expect(page.locator(".problems")).toContainText("did you mean 'count'");
  await page.locator(".problems button").click();
  for (let letter = 0; letter < 5; letter++) await page.keyboard.press("Delete");
  await page.keyboard.type("count");
  await expect(page.locator(".underline")).toHaveCount(0);
  await user.run("😀 привет 1");
});

test("typing indents, completes and comments", async ({ user, page }) => {
  await user.open(linkTo(""));
  await page.keyboard.type("for number in range(2):\npri");
  await expect(page.getByRole("listbox", { name: "Completions" })).toContainText("print");
  await page.keyboard.press("Tab");
  await page.keyboard.type("(num");
  await expect(page.getByRole("listbox", { name: "Completions" })).toContainText("number");
  await page.keyboard.press("Tab");
  await page.keyboard.type(")\npl");
  await expect(page.getByRole("listbox", { name: "Completions" })).toContainText("plot");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Control+/");
  await user.expectText("for number in range(2):\n    print(number)\n    # pl\n    ");
  await user.run("0\n1");
});

test("hover gives a name's value, and a built-in's meaning", async ({ user, page }) => {
  await user.open(linkTo('x = 42\nprint("я",x)\nplot(1, 2)', "&run"));
  await expect(user.state).toHaveText("halted");
  await page
    .locator(".cm-line")
    .nth(1)
    .hover({ position: { x: 94, y: 10 } });
  await expect(page.locator(".hover")).toContainText("x = 42 = 0x2A");
  await user.editor.getByText("plot").hover();
  await expect(page.locator(".hover")).toContainText("plot(x, y)");
});

test("a definition is found, and a built-in opens the reference", async ({ user, page }) => {
  await user.open(linkTo("def twice(n):\n    return 2 * n\nprint(twice(4))"));
  await page.keyboard.press("Control+End");
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Alt+G");
  await expect(page.locator(".status .place")).toHaveText("line 1, column 5");
  await user.editor.getByText("print").click({ modifiers: ["Control"] });
  await expect(user.dialog.getByRole("heading", { level: 3 })).toContainText("print(");
  await user.dialog.getByRole("textbox").fill("__mul");
  await expect(user.dialog.getByRole("article")).toContainText("RET");
});

test("text is found and replaced, and one undo takes that back", async ({ user, page }) => {
  await user.open(linkTo("a = 1\nprint(a + a)"));
  await page.keyboard.press("Control+F");
  await page.keyboard.type("a");
  await page.getByRole("textbox", { name: "Replace with" }).pressSequentially("b");
  await user.click("Replace all");
  await user.expectText("b = 1\nprint(b + b)");
  await user.choose("Edit", "Undo");
  await user.expectText("a = 1\nprint(a + a)");
});

test("several files are linked and included, each with its own undoing", async ({ user, page }) => {
  await user.open(linkTo("def seven(): ...\nprint(seven())"));
  await user.choose("File", "Add an empty file…");
  await user.answer("routines.asm");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("routines.asm");
  await expect(user.editor).toBeFocused();
  await user.write('.include "value.asm"\nseven: LDI R0, VALUE\nRET');
  await user.upload("Add files from the disk…", { name: "value.asm", contents: "VALUE = 7" });
  await user.expectText("VALUE = 7");
  await user.run("7");

  await page.getByRole("tab", { name: "routines.asm" }).click();
  await user.choose("Edit", "Undo");
  await user.expectText("");
  await user.choose("Edit", "Redo");
  await user.choose("File", "Rename this file…");
  await user.answer("second.py");
  await expect(user.dialog).toContainText("has one .py file");
  await user.answer("routines");
  await expect(user.dialog).toContainText("is not a source");
  await user.answer("value.asm");
  await expect(user.dialog).toContainText("is already part of the program");
  await user.answer("other.asm");
  await expect(page.getByRole("tab")).toHaveText(["program.py", "other.asm", "value.asm"]);
  await user.choose("File", "Remove this file…");
  await user.click("Remove");
  await expect(page.locator(".problems")).toContainText("no assembly file defines 'seven'");
});

test("an example and a new program open", async ({ user, page }) => {
  await user.open();
  await page.getByRole("button", { name: "Examples" }).click();
  await user.click("sierpinski.asm");
  await expect(user.editor).toBeFocused();
  await user.clickMargin(1);
  await expect(user.editor).toBeFocused();
  await page.reload();
  await expect(page.getByRole("tab", { name: "sierpinski.asm" })).toBeVisible();
  await user.click("Run");
  await expect(user.lamps).toHaveCount(27);
  await user.choose("File", "New assembly program");
  await expect(user.editor).toContainText("HLT");
  await user.run("42");
  await page.goBack();
  await expect(page.getByRole("tab", { name: "sierpinski.asm" })).toBeVisible();
});

test("a paste past the limit is refused, and the text stays", async ({ user, page }) => {
  await user.open(linkTo("print(1)"));
  await user.editor.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "# я\n".repeat(220_000));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.locator(".notice")).toHaveText("the file would be over 1 MiB");
  await user.expectText("print(1)");
});

test("a file that is indented with tabs goes on with tabs", async ({ user, page }) => {
  await user.open(linkTo("for i in range(2):\n\tprint(i)"));
  await page.keyboard.press("Control+End");
  await page.keyboard.type('\nif i < ord("#"): # a "note\nprint(7)');
  await user.expectText(
    'for i in range(2):\n\tprint(i)\n\tif i < ord("#"): # a "note\n\t\tprint(7)',
  );
  await user.run("0\n7\n1\n7");
});

test("nothing that is done while the worker is busy is lost", async ({ user, page }) => {
  await user.open(linkTo("x = 1\nprint(x)"));
  const { resume } = await user.stallWorker();
  await user.choose("File", "Add an empty file…");
  await user.answer("more.asm");
  await page.keyboard.press("Escape");
  await user.clickMargin(2);
  await user.editor.press("Control+Home");
  await page.keyboard.type("clear()\n");
  await resume();
  await expect(page.getByRole("tab", { name: "more.asm" })).toBeVisible();
  await user.press("Control+Enter", "breakpoint at line 3");
  await user.expectText("clear()\nx = 1\nprint(x)");
});

test("a renamed file keeps its undoing and its breakpoints", async ({ user, page }) => {
  await user.open(linkTo("print(1)"));
  await user.write("print(2)");
  await page.keyboard.press("F9");
  await user.choose("File", "Rename this file…");
  await user.answer("new.py");
  await expect(page.getByRole("tab", { name: "new.py" })).toBeVisible();
  await user.press("Control+Enter", "breakpoint at line 1");
  await user.choose("Edit", "Undo");
  await user.expectText("print(1)");
  await page.reload();
  await user.expectText("print(1)");
});
