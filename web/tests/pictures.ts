// Retakes the pictures of the page in docs/images.
import { chromium } from "@playwright/test";
import { browserPath, PAGE, projectPath, textOf } from "./places";

const browser = await chromium.launch({ executablePath: browserPath() });
const code = encodeURIComponent(textOf("programs/sierpinski.py"));
for (const [language, name] of Object.entries({ en: "page.png", ru: "page.ru.png" })) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${PAGE}#name=sierpinski.py&code=${code}&lang=${language}&theme=light&run`);
  for (const part of await page.locator(".parts button").all()) await part.click();
  await page.locator(".cm-lineNumbers").getByText("6").click();
  await page.locator(".timeline input").fill("1250");
  await page.keyboard.press("Control+Shift+Enter");
  await page
    .locator(".cm-line")
    .nth(4)
    .hover({ position: { x: 5, y: 5 } });
  await page.waitForTimeout(1000);
  await page.screenshot({ path: projectPath(`docs/images/${name}`) });
}
await browser.close();
