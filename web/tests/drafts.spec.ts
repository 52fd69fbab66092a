import { PAGE } from "./places";
import { expect, linkTo, test } from "./user";

test("a draft has the last key, its level and its files", async ({ user, page }) => {
  await user.open(linkTo("print(1)"));
  await user.click("Debugger", "-Os");
  await expect(user.button("-Os")).toHaveAttribute("aria-pressed", "true");
  await user.write("print(2)");
  await page.keyboard.type("#я");
  await page.reload();
  await user.expectText("print(2)#я");
  await expect(user.button("-Os")).toHaveAttribute("aria-pressed", "true");
  await user.open();
  await user.expectText("print(2)#я");
});

test("each program has a draft of its own, which is deleted only when asked twice", async ({
  user,
}) => {
  await user.open();
  await user.write("print(1)");
  await user.choose("File", "New Ognivo program");
  await user.expectText("");
  await user.write("print(2)");
  await user.choose("File", "Drafts…");
  await expect(user.dialog.getByRole("listitem")).toHaveText([/print\(2\)/, /print\(1\)/]);
  await user.dialog.getByText("print(1)").click();
  await user.expectText("print(1)");
  await user.choose("File", "Drafts…");
  await user.click("Delete");
  await expect(user.dialog.getByRole("listitem")).toHaveCount(2);
  await user.click("Delete for good?");
  await expect(user.dialog.getByRole("listitem")).toHaveText([/print\(1\)/]);
});

test("an old tab does not overwrite newer work", async ({ user }) => {
  await user.open();
  await user.write("print(1)");
  const newer = await user.inAnotherTab();
  await newer.open();
  await newer.expectText("print(1)");
  await newer.write("print(2)");
  await expect
    .poll(() => user.page.evaluate(() => JSON.stringify(localStorage)))
    .toContain("print(2)");

  await user.write("print(3)");
  await expect(user.alert).toContainText("you are now working on a copy");
  for (const [tab, text] of [
    [user, "print(3)"],
    [newer, "print(2)"],
  ] as const) {
    await tab.page.reload();
    await tab.expectText(text);
  }
});

test("a link opens as a program of its own, and neither it nor a draft destroys the other", async ({
  user,
  page,
}) => {
  await user.open();
  await user.write("print(1)");
  await page.goto(PAGE + linkTo("print(2)"));
  await user.expectText("print(2)");
  await user.write("print(3)");
  await user.open(linkTo("print(2)"));
  await user.expectText("print(2)");
  await user.click("Open my draft");
  await user.expectText("print(3)");
  await user.choose("File", "Drafts…");
  await expect(user.dialog.getByRole("listitem")).toHaveText([/print\(3\)/, /print\(1\)/]);
});

test("an endless loop can be stopped and typed over, and its draft opens paused", async ({
  user,
  page,
}) => {
  await user.open(linkTo("while True:\n    plot(random(), 0)", "&run"));
  await expect(user.state).toHaveText("running");
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" # on");
  await user.expectText("while True:\n    plot(random(), 0) # on");
  await user.click("Stop");
  await expect(user.state).toHaveText(/^paused/);
  await user.click("Run");
  await expect(user.state).toHaveText("running");
  await page.reload();
  await expect(user.state).toHaveText("paused at line 2");
  await expect(user.button("Reset")).toHaveCount(0);
});

test("with its storage full the page says so, and keeps the work while it is open", async ({
  user,
  page,
}) => {
  await user.open();
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // The next piece is smaller.
      }
    }
  });
  await user.write("print(5)");
  await user.choose("File", "New Ognivo program");
  await user.expectText("");
  await user.click("drafts are not kept");
  await user.dialog.getByText("print(5)").click();
  await user.run("5");

  await page.evaluate(() => localStorage.clear());
  await user.write("print(6)");
  await expect(user.button("drafts are not kept")).toHaveCount(0);
  await page.reload();
  await user.expectText("print(6)");
});

test("a draft of format 1 opens whole, and one that cannot be read is left alone", async ({
  user,
  page,
}) => {
  const stored = {
    "iskra-draft:old": `{"format":1,"saved":1798891200000,"program":{"files":[{"name":"счёт.py","text":"print(read())"}],"options":{"level":"O0","enabled":{"fold":true,"peephole":false,"registers":false},"core_only":false,"unchecked":false},"as_written":false,"input":"7","task":"Повторите число.","cases":"[[case]]\\ninput = [1]"}}`,
    "iskra-draft:later": '{"format":2,"saved":1}',
  };
  await user.open();
  await page.evaluate((all) => Object.assign(localStorage, all), stored);
  await user.open();
  await expect(user.panel("Exercise")).toContainText("Повторите число.");
  await user.click("Levels");
  await expect(page.getByRole("button", { name: "fold", pressed: true })).toBeVisible();
  await user.run("7\n7");

  await user.open("#draft=later");
  await expect(user.alert).toContainText("cannot be read in this browser");
  await user.write("print(1)");
  await user.choose("File", "Drafts…");
  await expect(user.dialog).toContainText("from a newer version");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test("a question about one program goes when another opens", async ({ user, page }) => {
  await user.open();
  await user.write("print(1)");
  await page.goto(PAGE + linkTo("print(2)"));
  await user.expectText("print(2)");
  await user.choose("File", "Rename this file…");
  await page.goBack();
  await user.expectText("print(1)");
  await expect(user.dialog).toHaveCount(0);
});
