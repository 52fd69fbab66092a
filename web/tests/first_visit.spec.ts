import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { PAGE, textOf } from "./places";
import { expect, linkTo, test } from "./user";

const file = readFileSync(new URL(PAGE));

test("a newcomer sees a program, its screen and one button, and the rest on request", async ({
  user,
  page,
}) => {
  await user.open();
  await expect(page.getByRole("region")).toHaveCount(3);
  await expect(page.locator(".toolbar > button")).toHaveText(["Run"]);
  await expect(user.editor).toBeFocused();
  await user.run("42");
  await expect(user.lamps).toHaveCount(27);

  await user.click("Debugger", "Stages", "Machine", "Levels");
  await expect(page.getByRole("region")).toHaveCount(9);
  await user.open();
  await expect(page.getByRole("region")).toHaveCount(9);
});

test("the file works from a static server, which is asked for nothing else", async ({
  user,
  page,
}) => {
  const asked: unknown[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.setHeader("Content-Type", "text/html").end(file);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/course/iskra.html`);
    await user.run("42");
    expect(asked).toEqual(["/course/iskra.html"]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("the file is at most 1.5 MB when compressed", () => {
  expect(gzipSync(file).length).toBeLessThanOrEqual(1_500_000);
});

test("the file carries the notice of every library in it", async ({ user }) => {
  await user.open();
  await user.choose("Help", "About this page");
  const { dependencies } = JSON.parse(textOf("web/package.json")) as { dependencies: object };
  const notices = (await user.dialog.locator("pre").innerText()).split(/^===== /m);
  const others = [
    "style-mod",
    "fmt",
    "JSON",
    "toml++",
    "UTF8-CPP",
    "stb",
    "Emscripten",
    "musl",
    "libc++",
  ];
  for (const name of [...Object.keys(dependencies), ...others]) {
    expect(
      notices.find((notice) => notice.startsWith(name)),
      name,
    ).toMatch(/copyright[^]*permission/i);
  }
});

test("the theme follows the system's, until it is chosen", async ({ user, page }) => {
  await user.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(227, 230, 236)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 19, 24)");
  await page.keyboard.press("Alt+T");
  await user.open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("damaged settings get their defaults, and those of format 1 hold", async ({ user, page }) => {
  await user.open();
  const settings = '{"format":1,"language":"ru","parts":["machine"],"base":"hex","speed":"fast"}';
  await page.evaluate((text) => localStorage.setItem("iskra-settings", text), settings);
  await user.open();
  await expect(user.panel("Регистры")).toContainText("0xF0");
  await page.evaluate(() => localStorage.setItem("iskra-settings", "{"));
  await user.open();
  await user.run("42");
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page and the core speak Russian, until English is chosen", async ({ user, page }) => {
    await user.open(linkTo("print(y)"));
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await expect(user.button("Пуск")).toBeVisible();
    await expect(user.state).toHaveText("1 ошибка");
    await page.getByRole("button", { name: "English" }).click();
    await expect(user.state).toHaveText("1 error");
    await expect(page.locator(".problems")).toContainText("line 1");
    await user.open();
    await expect(user.button("Run")).toBeVisible();
  });

  test("a count takes the right form", async ({ user, page }) => {
    const forms = {
      1: "1 проверка",
      2: "2 проверки",
      5: "5 проверок",
      11: "11 проверок",
      21: "21 проверка",
      111: "111 проверок",
    };
    await user.open();
    for (const [count, words] of Object.entries(forms)) {
      const cases = encodeURIComponent("[[case]]\n".repeat(Number(count)));
      await page.goto(PAGE + linkTo(`print(${count})`, `&cases=${cases}`));
      await user.expectText(`print(${count})`);
      await user.click("Проверить");
      await expect(user.panel("Упражнение")).toContainText(` ${words}.`);
    }
  });

  test("shortcuts work under a Russian layout", async ({ user, page }) => {
    await user.open();
    await user.editor.dispatchEvent("keydown", { key: "е", code: "KeyT", altKey: true });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });
});
