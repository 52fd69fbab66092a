import { textOf } from "./places";
import { expect, linkTo, test } from "./user";

const FACTORIAL = `def fact(n):
    if n == 0:
        return 1
    return n * fact(n - 1)
total = fact(3)
print(total)
`;
const SIERPINSKI = textOf("programs/sierpinski.py");

test("steps go into, over and out of calls, and back", async ({ user, page }) => {
  await user.open(linkTo(FACTORIAL));
  await user.press("F4", "paused at line 2");
  await user.press("F10", "paused at line 4");
  await user.press("F4", "paused at line 2");
  const calls = user.panel("Calls").getByRole("option");
  await expect(calls).toHaveText([/fact\(n=2\)/, /fact\(n=3\)/, /top level/]);
  await expect(user.variable("n")).toContainText(/2$/);
  await calls.nth(1).click();
  await expect(user.variable("n")).toContainText(/3$/);
  await page.getByRole("tab", { name: "Stack" }).click();
  await expect(user.panel("Calls")).toContainText("return");
  await user.press("Shift+F4", "paused at line 4");
  await expect(user.panel("Variables")).toContainText("fact returned 2");
  await user.press("Control+Enter", "halted");
  await expect(user.output).toHaveText("6");
  await user.press("Alt+B", "paused at line 6");
  await expect(user.output).toHaveCount(0);
  await expect(page.locator(".cm-line.current")).toHaveText("print(total)");
  await user.press("Control+Shift+Enter", "paused at line 5");
  await page.keyboard.press("F8");
  await expect(page.locator(".position")).toContainText("cycle 1 of");
  await page.keyboard.press("Shift+F8");
  await expect(page.locator(".position")).toContainText("cycle 0 of");
  await page.keyboard.press("Alt+R");
  await expect(page.locator(".position")).toHaveText("cycle 0 of 0");
});

test("a breakpoint stops, takes a condition, and moves with its line", async ({ user, page }) => {
  await user.open(linkTo(SIERPINSKI));
  await user.clickMargin(6);
  await user.press("Control+Enter", "breakpoint at line 6");
  await page.keyboard.press("Shift+F9");
  await user.answer("z == 1");
  await expect(user.dialog.getByRole("alert")).toContainText("'z'");
  await user.answer("y == 7");
  await expect(user.dialog).toHaveCount(0);
  await page.keyboard.press("Control+Enter");
  await expect(user.variable("y")).toContainText(/7$/);

  await user.editor.focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("clear()\n");
  await page.getByRole("tab", { name: "Breaks" }).click();
  await expect(user.panel("Calls")).toContainText("line 7 if y == 7");
  await user.press("Control+Enter", "breakpoint at line 7");
  await user.editor.press("Control+Shift+K");
  await expect(user.panel("Calls")).toContainText("Click in the margin");
});

test("the timeline goes to any cycle, and a lamp tells who lit it", async ({ user, page }) => {
  await user.open(linkTo(SIERPINSKI, "&run"));
  await expect(user.state).toHaveText("halted");
  await page.getByRole("gridcell", { name: "x 2, y 1: lit" }).click();
  await user.pick("Who wrote this?");
  await expect(user.state).toHaveText("paused at line 6");
  await expect(user.variable("x")).toContainText(/2$/);
  await expect(user.lamps).toHaveCount(9);
  await page.getByRole("slider", { name: "Timeline" }).fill("1170");
  await expect(page.locator(".position")).toHaveText("cycle 1,170 of 1,744");
  await expect(user.lamps).toHaveCount(21);
});

test("values are changed and watched in variables, registers and memory", async ({
  user,
  page,
}) => {
  await user.open(linkTo("x = read()\nprint(x)\nx = x + 1\nprint(x)", "&input=5"));
  await user.click("Machine");
  await user.press("F10", "paused at line 2");
  await user.variable("x").click();
  await user.pick("Change…");
  await user.answer("300");
  await expect(user.dialog.getByRole("alert")).not.toBeEmpty();
  await user.answer("0x10");
  await expect(user.panel("Memory").locator(".bytes .of-variable")).toHaveText("10");
  await user.panel("Memory").locator(".bytes .of-variable").click({ button: "right" });
  await user.pick("Stop when it changes");
  await user.press("Control+Enter", /^watchpoint/);
  await expect(user.notice).toContainText("from 16 to 17");

  await user.click("hex");
  await user.panel("Registers").getByRole("button", { name: "R3" }).click();
  await user.pick("Change…");
  await user.answer("171");
  await expect(user.button("R3 0xAB")).toBeVisible();
  await user.click("C 0");
  await expect(user.button("C 1")).toBeVisible();
  await expect(page.locator(".memory header")).toContainText("of 240 bytes");
});

test("a line is lit in every stage and in memory, and a stage points back", async ({
  user,
  page,
}) => {
  await user.open(linkTo(SIERPINSKI, "&level=O2"));
  await user.click("Stages", "Machine");
  const stages = user.panel("Stages");
  const pointAtLine = () => user.editor.getByText("plot").hover();
  for (const tab of [
    "Tokens",
    "Tree",
    "IR",
    "Byte IR",
    "Graph",
    "SSA",
    "Allocation",
    "Assembly",
    "Bytes",
    "Disassembly",
  ]) {
    await stages.getByRole("tab", { name: tab, exact: true }).click();
    await pointAtLine();
    await expect(stages.locator(".pointed").first(), tab).toBeInViewport();
  }
  await expect(user.panel("Memory").locator(".is-pointed").first()).toBeVisible();
  await stages.getByRole("tab", { name: "One line" }).click();
  await pointAtLine();
  await expect(stages.locator(".one-line")).toContainText(/Tokens.*plot.*Bytes/);
  await stages.getByRole("tab", { name: "Tree" }).click();
  await stages.getByRole("option", { name: "plot" }).hover();
  await expect(page.locator(".cm-line.pointed")).toContainText("plot(x, y)");
});

test("the disassembly explains an instruction, and runs to it", async ({ user }) => {
  await user.open(linkTo("LDI R0, 6\nINC R0\nST R0, [OUT]\nHLT", "&name=a.asm"));
  await user.click("Stages");
  await user.panel("Stages").getByRole("option", { name: "ST R0" }).click();
  await expect(user.panel("Stages")).toContainText("opcode");
  await user.pick("Run to here");
  await expect(user.state).toHaveText("paused at line 3");
});

test("the levels are compared and chosen, and a large program runs as written", async ({
  user,
  page,
}) => {
  await user.open(linkTo(SIERPINSKI));
  await user.click("Levels", "-O0 119 3,210", "Machine");
  await expect(user.panel("Memory")).toContainText("119 of 240 bytes");
  await user.click("peephole 104 2,740");
  await expect(user.panel("Memory")).toContainText("104 of 240 bytes");
  await page.keyboard.press("Alt+3");
  await expect(user.panel("Memory")).toContainText("23 of 240 bytes");
  await user.click("As written");
  await expect(user.panel("Values")).toBeVisible();

  await user.open(
    linkTo(
      "a = [0] * 250\nfor i in range(250):\n    a[i] = read()\n    print(a[i // 2])",
      "&input=9&run",
    ),
  );
  await expect(page.locator(".banner")).toContainText("interpreter");
  await expect(user.output).toHaveText("9\n9");
});

test("a program asks for its numbers, and one too many goes nowhere", async ({ user, page }) => {
  await user.open(linkTo("print(read() * read())", "&run"));
  await expect(user.panel("Output").getByRole("textbox")).toBeFocused();
  await page.keyboard.type("6\n999\n");
  await expect(user.panel("Output").getByRole("alert")).toContainText("from 0 to 255");
  await user.panel("Output").getByRole("textbox").fill("7");
  await user.press("Enter", "halted");
  await expect(user.output).toHaveText("6\n7\n42");
  await page.keyboard.type("8\n");
  await user.expectText("print(read() * read())");

  await user.choose("Run", "Give the input beforehand…");
  await user.answer("2, 3");
  await expect(user.button("Input: 2, 3")).toBeVisible();
  await user.run("2\n3\n6");
});

test("a fault and the note on wraps are shown with their lines", async ({ user, page }) => {
  await user.open(linkTo("x = read()\nprint(x * x)\nprint(1 // (x - 16))", "&input=16&run"));
  await expect(page.locator(".problems button")).toHaveText([
    /line 3: .*division by zero/,
    /line 2: .*wrapped/,
  ]);
});
