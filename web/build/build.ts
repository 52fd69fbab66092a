// Puts the page, its worker and the core into one file. scripts/web runs this.
//
//     tsx build/build.ts BUILD_FOLDER EMSCRIPTEN_FOLDER
import { type BuildOptions, buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { russianFor } from "./catalogue";
import { notices } from "./licences";

const [folder = "", emscripten = ""] = process.argv.slice(2);
const inputs: string[] = [];

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles, metafile } = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none", // The notices are gathered in full.
    target: ["chrome111", "firefox121", "safari16.4"],
    write: false,
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles.map(({ text }) => text).join("");
}

const worker = bundle("src/worker/main.ts", {
  alias: { "emscripten:core": resolve(folder, "bin/core.mjs") },
  define: { "import.meta.url": '""' }, // Emscripten's loader would look for the core there.
});
const script = bundle("src/main.tsx", {
  define: { WORKER_SOURCE: JSON.stringify(worker), RUSSIAN: JSON.stringify(russianFor("src")) },
});
const style = bundle("src/style/index.css");
const core = deflateSync(readFileSync(resolve(folder, "bin/core.wasm")), { level: 9 });
const licences = notices(inputs, resolve(folder, "include"), emscripten);

// The browser itself then refuses any request, and any script but this one.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];

const parts: Record<string, string> = {
  "@POLICY@": policy.join("; "),
  "<!-- STYLE -->": `<style>${style}</style>`,
  "<!-- LICENCES -->": `<template>${licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</template>`,
  "<!-- CORE -->": `<script id="core" type="text/plain">${core.toString("base64")}</script>`,
  "<!-- SCRIPT -->": `<script>${script}</script>`,
};
const page = readFileSync("src/index.html", "utf8");
writeFileSync(
  resolve(folder, "iskra.html"),
  page.replace(new RegExp(Object.keys(parts).join("|"), "g"), (mark) => parts[mark] ?? ""),
);
