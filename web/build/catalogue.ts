// The part of po/ru.po that the page's own source uses. The core has all of it.
import { po } from "gettext-parser";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function russianFor(folder: string): typeof RUSSIAN {
  const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
  const entries = Object.values(po.parse(readFileSync("../po/ru.po")).translations)
    .flatMap((ofContext) => Object.values(ofContext))
    .filter(({ msgid }) => msgid && source.includes(JSON.stringify(msgid)))
    .filter(({ msgstr }) => msgstr.every(Boolean));
  return Object.fromEntries(
    entries.map(({ msgctxt = "", msgid, msgstr }) => [`${msgctxt}|${msgid}`, msgstr]),
  );
}
