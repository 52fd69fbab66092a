// The notices of all the libraries in the page, from the very copies that went into it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

function excerpt(text: string, pattern: RegExp): string {
  const found = text.match(pattern);
  if (!found) throw new Error(`a library's notice no longer matches ${pattern}`);
  return [...new Set(found)].join("\n");
}

function ofPackages(inputs: string[]): [string, string][] {
  const folders = inputs.flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "LICENSE";
    return [folder.replace(/.*node_modules\//, ""), read(folder, file)];
  });
}

function ofHeaders(folder: string): [string, string][] {
  const json = readdirSync(join(folder, "nlohmann/"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".hpp"))
    .map((name) => read(folder, "nlohmann", name));
  const stb = read(folder, "stb_image_write.h");
  const mit = excerpt(stb, /Permission is hereby granted[^]*?\nSOFTWARE\./g);
  const holders = excerpt(json.join("\n"), /(?<=SPDX-FileCopyrightText: ).*/g);
  return [
    ["fmt", excerpt(read(folder, "fmt/format.h"), /Copyright[^]*?(?=\*\/)/g)],
    ["JSON for Modern C++", `${holders.replace(/^/gm, "Copyright (c) ")}\n\n${mit}`],
    ["toml++", `${excerpt(read(folder, "toml++/toml.h"), /Copyright.*/g)}\n\n${mit}`],
    ["UTF8-CPP", excerpt(read(folder, "utf8.h"), /Copyright[^]*?(?=\*\/)/g)],
    ["stb_image_write", `${excerpt(stb, /Copyright.*/g)}\n\n${mit}`],
  ];
}

function ofEmscripten(folder: string): [string, string][] {
  return [
    ["Emscripten", read(folder, "LICENSE")],
    ["musl", read(folder, "system/lib/libc/musl/COPYRIGHT")],
    ["libc++, libc++abi, libunwind and compiler-rt", read(folder, "system/lib/libcxx/LICENSE.TXT")],
  ];
}

/** `inputs` are the paths of all that was bundled. */
export function notices(inputs: string[], headers: string, emscripten: string): string {
  return [...ofPackages(inputs), ...ofHeaders(headers), ...ofEmscripten(emscripten)]
    .map(([name, text]) => `\n===== ${name} =====\n\n${text.trim()}\n`)
    .join("");
}
