import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { native, projectPath, textOf } from "./places";
import { expect, linkTo, test, type Upload } from "./user";

function scratch(): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  return test.info().outputDir;
}

function nativeBuild(source: string, ...options: string[]): [Upload, Upload] {
  native("bin/ognivo", [source, "-o", `${scratch()}/out.bin`, ...options]);
  const file = (extension: string) => ({
    name: source.replace(".py", extension),
    contents: readFileSync(`${scratch()}/out${extension}`),
  });
  return [file(".bin"), file(".dbg")];
}

/** Each frame's delay and pixels, as ImageMagick reads them. */
function framesOf(name: string, contents: Buffer): string {
  writeFileSync(`${scratch()}/${name}`, contents);
  const words = [
    `${scratch()}/${name}`,
    "-coalesce",
    "-alpha",
    "off",
    "-format",
    "%T %#\n",
    "info:",
  ];
  return execFileSync("convert", words).toString();
}

test("the image and the debug file are those that ognivo writes", async ({ user }) => {
  await user.open();
  const source = { name: "gcd.py", contents: textOf("programs/gcd.py") };
  await user.upload("Open…", source);
  await user.expectText(source.contents);
  const [image, debugFile] = nativeBuild("gcd.py");
  expect(await user.download("Download the image")).toEqual(image);
  await expect(user.notice).toContainText("bytes at -O2");
  expect(await user.download("Download the debug file")).toEqual(debugFile);
  await user.choose("Level", "-O0");
  expect(await user.download("Download the image")).toEqual(nativeBuild("gcd.py", "-O0")[0]);
  expect((await user.download("Download this file")).contents.toString()).toBe(source.contents);

  await user.write("print(");
  await user.choose("File", "Download the image");
  await expect(user.notice).toHaveText("the program has errors, so it has no image");
});

test("a dropped image runs, and shows its source once its debug file comes", async ({
  user,
  page,
}) => {
  const [image, debugFile] = nativeBuild("sierpinski.py");
  await user.open();
  await user.drop(image);
  await expect(user.panel("Source")).toContainText("going on without source lines");
  await user.click("Run");
  await expect(user.lamps).toHaveCount(27);
  expect(await user.download("Download the image")).toEqual(image);

  await user.drop(debugFile);
  await user.expectText(textOf("programs/sierpinski.py"));
  await user.editor.focus();
  await page.keyboard.type("typed");
  await user.expectText(textOf("programs/sierpinski.py"));
  await user.share();
  await user.open((await user.sharedFragment()) + "&run");
  await expect(user.lamps).toHaveCount(27);
});

test("dropped sources are linked, in any order", async ({ user }) => {
  await user.open();
  const names = ["reverse_bits.asm", "mirror.toml", "mirror.py"];
  await user.drop(...names.map((name) => ({ name, contents: textOf(`programs/linking/${name}`) })));
  await user.click("Check");
  await expect(user.panel("Exercise")).toContainText("Right");
});

test("a source opens as Windows saves it", async ({ user }) => {
  const text = '# счёт\nprint("да")\n';
  const windows1251 = Buffer.from('# \xF1\xF7\xB8\xF2\r\nprint("\xE4\xE0")\r\n', "latin1");
  for (const contents of ["\uFEFF" + text.replaceAll("\n", "\r\n"), windows1251]) {
    await user.open(linkTo(""));
    await user.drop({ name: "ЗАДАЧА 1.PY", contents });
    await user.expectText(text);
    await user.run("да");
  }
});

test("files that make no program are refused with the cause, and nothing is lost", async ({
  user,
}) => {
  await user.open(linkTo("print(1)"));
  const file = (name: string, contents: string | Buffer = "") => ({ name, contents });
  const refusals: [Upload[], string][] = [
    [[file("a.py", Buffer.from("\uFEFFprint(1)", "utf16le"))], "saved as UTF-16"],
    [[file("a.py", "#".repeat(2 ** 20 + 1))], "limit of 1 MiB"],
    [[file("a.py"), file("b.py")], "one .py file"],
    [[file("a.txt")], "its name must end in .py"],
    [[file("a.bin", "short")], "is not an Iskra-8 image"],
    [[file("a.dbg")], "together with its image"],
    [[file("a.bin"), file("a.py")], "either sources"],
    [Array.from({ length: 33 }, (_, n) => file(`${n}.asm`)), "at most 32 files"],
  ];
  for (const [files, cause] of refusals) {
    await user.upload("Open…", ...files);
    await expect(user.alert).toContainText(cause);
  }
  await user.run("1");
});

test("the PNG and the GIF show what the native ones do", async ({ user }) => {
  await user.open(linkTo(textOf("programs/sierpinski.py"), "&level=O2"));
  await user.choose("File", "as PNG");
  await expect(user.alert).toContainText("No lamp is lit yet");
  await user.click("Run");
  await expect(user.state).toHaveText("halted");
  const pictures = ["--png", `${scratch()}/native.png`, "--gif", `${scratch()}/native.gif`];
  native("bin/iskra-emu", ["--headless", projectPath("programs/sierpinski.py"), ...pictures]);
  const theirs = (name: string) => readFileSync(`${scratch()}/${name}`);

  expect((await user.download("as PNG")).contents).toEqual(theirs("native.png"));
  const frames = framesOf("page.gif", (await user.download("as GIF")).contents);
  expect(frames.split("\n").length).toBeGreaterThan(5);
  expect(frames).toBe(framesOf("native.gif", theirs("native.gif")));
});

test("a dropped cases file replaces an exercise's only when the user agrees", async ({ user }) => {
  await user.open(linkTo("print(1)", `&cases=${encodeURIComponent("[[case]]")}`));
  await user.drop({ name: "other.toml", contents: '[[case]]\noutput = "2"' });
  await expect(user.alert).toContainText("has cases already");
  await user.click("Check");
  await expect(user.panel("Exercise")).toContainText("Right");
  await user.click("Replace", "Check");
  await expect(user.panel("Exercise")).toContainText("failed");

  await user.drop({ name: "mine.py", contents: 'print(2, end="")' });
  await user.click("Bring the exercise here", "Check");
  await expect(user.panel("Exercise")).toContainText("Right");
});
