// Where the page, the browser and the native commands are.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const PAGE = new URL("../../build-web/iskra.html", import.meta.url).href;

export function projectPath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function textOf(path: string): string {
  return readFileSync(projectPath(path), "utf8");
}

/** Relative to programs/. */
export function examplePaths(): string[] {
  return readdirSync(projectPath("programs"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(py|asm)$/.test(name))
    .sort();
}

export function browserPath(): string {
  return process.env.ISKRA_BROWSER ?? execFileSync("which", ["chromium"]).toString().trim();
}

/** Runs a program of the native build, such as "bin/ognivo". */
export function native(program: string, words: string[], cwd = projectPath("programs")) {
  const { stdout, status, error } = spawnSync(projectPath(`build/${program}`), words, { cwd });
  if (error) throw error;
  return { stdout, status };
}
