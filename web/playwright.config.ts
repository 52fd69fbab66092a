import { defineConfig } from "@playwright/test";
import { browserPath } from "./tests/places";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build-web/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: browserPath() }, locale: "en-US", actionTimeout: 15_000 },
});
