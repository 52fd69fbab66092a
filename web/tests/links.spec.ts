import { expect, linkTo, packedLink, test } from "./user";

const MULTIPLYING = '[[case]]\nname = "three by four"\ninput = [3, 4]\noutput = "12\\n"\n';

test("a shared link brings back the files, the level and the input, byte for byte", async ({
  user,
  page,
}) => {
  const files = [
    {
      name: "задача №1.py",
      contents: '# Ёж & 100% + 😀 #\t=\ndef f(): ...\nprint("я", f() + read())\n',
    },
    { name: "f.asm", contents: "f: LDI R0, 2 ; два\nRET" },
  ];
  await user.open();
  await user.drop(...files);
  await user.click("Debugger", "-Os", "Run");
  await user.panel("Output").getByRole("textbox").fill("40");
  await user.press("Enter", "halted");
  await user.share();
  await expect(user.dialog.getByLabel("The input")).toHaveValue("40");
  await user.dialog.getByLabel("Run at once").check();
  const fragment = await user.sharedFragment(/#run&program=1\.[\w-]+$/);

  await user.open(fragment);
  await expect(user.output).toContainText("я 42");
  await expect(user.button("-Os")).toHaveAttribute("aria-pressed", "true");
  for (const { name, contents } of files) {
    await page.getByRole("tab", { name }).click();
    expect(await user.download("Download this file")).toEqual({
      name,
      contents: Buffer.from(contents),
    });
  }
});

test("a link of format 1 opens whole", async ({ user }) => {
  await user.open(
    "#run&program=1.eJxFkF1Kw0AUhbcynKdWhlKo-jDgGlxAJpQxubGh40zITNRSCv48-OIe3EIRIwWta7jZkcRqfDt8fFzOPWsUpaUAlazhzBVBoXvkT97zF79zy3vecTupVpCIdBuhUNWli6OaTD4aiyNxCGPtsEklfBVL7wLUGpauyULhfAoJcubCUt7zwtscqjA2kERFVC28pQHUdFmGSHX4JRuJzNc0986uBqlx2YKyJeX_kgnzm7qMkdxgla5q-sIzKY77-iYsocAv3HZ33P792D13D9wKfuNX3oruiXfdPX_wdgKJzIR-GiRJn9JUu5-b4kwkJ1Kcptr5Jh6AxmyqtdPoh_gGKnOGoQ",
  );
  await expect(user.output).toHaveText("3\n4\n12");
  await expect(user.panel("Exercise")).toContainText("Перемножьте два числа.");
  await user.click("Debugger", "Check");
  await expect(user.button("-O0")).toHaveAttribute("aria-pressed", "true");
  await expect(user.panel("Exercise")).toContainText("Right");
});

test("the plain form is written by hand, with a plus that stays a plus", async ({ user }) => {
  await user.open("#code=x=read()%0Aprint(%22%D1%8F%22,x+read())&input=3,4&run");
  await user.expectText('x=read()\nprint("я",x+read())');
  await expect(user.output).toContainText("я 7");
  await user.open("#code=print(1)&lang=ru&theme=dark");
  await expect(user.state).toHaveText(/строк/);
  await expect(user.output).toHaveCount(0);
});

test("a damaged link, or one past the limits, gets its cause", async ({ user, page }) => {
  const program = (parts: object) =>
    JSON.stringify({ files: [{ name: "a.py", text: "print(1)" }], ...parts });
  const whole = packedLink(program({}));
  const many = Array.from({ length: 33 }, (_, n) => ({ name: `${n}.asm`, text: "" }));
  const causes: [string, string][] = [
    [whole.slice(0, -3), "cut short"],
    [whole.slice(0, -4) + "AAAA", "damaged"],
    ["#program=", "damaged"],
    [packedLink(program({ files: [] })), "damaged"],
    ["#code=x%2", "a % inside a text is written %25"],
    [packedLink(program({ options: { level: "O9" } })), "damaged"],
    [packedLink(program({}), 2), "a newer version"],
    [packedLink("[".repeat(100_000)), "damaged"],
    [packedLink(Buffer.alloc(200 << 20, " ")), "limit of 4 MiB"],
    [packedLink(program({ cases: "я".repeat(2 ** 19 + 1) })), "limit of 1 MiB"],
    [packedLink(program({ task: "\n".repeat(20_001) })), "limit of 20,000 characters"],
    [packedLink(program({ files: Array(1_300_000).fill({}) })), "damaged"],
    ["#view=play&input=3&run", "it has no program"],
    [packedLink(program({ files: many })), "at most 32 files"],
    ["#code=print(x&1)", "'1)' is not understood"],
    ["#code=1&level=O9", "in 'level=O9', the value must be one of O0, O1, O2, Os"],
    ["#code=1&run=no", "the value is wrong"],
    ["#code=1&code=2", "'code=2' is not understood"],
    ["#code=1&__proto__=2", "is not understood"],
    [`${whole}&code=1`, "two programs"],
  ];
  await user.open("#program=1.x");
  await expect(user.alert).toContainText("The link cannot be opened");
  await user.write("print(9)");
  for (const [fragment, cause] of causes) {
    await user.click("Close");
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await expect(user.alert, fragment.slice(0, 40)).toContainText(cause);
  }
  await page.reload();
  await user.run("9");

  await user.open(packedLink(program({ files: [{ name: "a.py", text: "print(2) # \ud83d" }] })));
  await user.run("2");

  await user.open("#code=print(1)&input=300");
  await expect(page.locator(".problems")).toContainText(/input is not used.*300/);
});

test("text from a link or a program stays text", async ({ user, page }) => {
  const markup = "<b id=x>&amp;";
  const files = [{ name: `${markup}.py`, text: `# ${markup}\nprint("${markup}")` }];
  const cases = `[[case]]\nname = "${markup}"\noutput = ""`;
  await user.open(packedLink(JSON.stringify({ files, task: markup, cases })));
  await user.click("Stages", "Check");
  await user.run(markup);
  await expect(user.panel("Exercise").locator("pre")).toContainText(markup);
  await expect(page.locator(".task")).toHaveText(markup);
  await expect(page).toHaveTitle(`${markup}.py - Iskra-8`);
  await user.share();
  await user.dialog.getByLabel("Compact").check();
  await expect(user.dialog.getByLabel("as a frame")).toHaveValue(
    /title="&#60;b id=x&#62;&#38;amp;.py"/,
  );
  await expect(page.locator("#x")).toHaveCount(0);
});

test("a teacher makes an exercise, and a student is told what failed", async ({ user }) => {
  await user.open(linkTo("print(read() + read())"));
  await user.share();
  const before = await user.sharedFragment();
  await user.dialog.getByText("Make it an exercise").click();
  await user.dialog.getByLabel("The task").fill("Multiply two numbers.");
  await user.dialog
    .getByLabel("The cases")
    .fill(`${MULTIPLYING}[[case]]\ninput = [2, 2]\noutput = "4\\n"`);
  await user.dialog.getByLabel("Run at once").check();
  await user.open((await user.sharedFragment(/#run/)).replace("run&", ""));
  expect(user.page.url()).not.toContain(before);

  const exercise = user.panel("Exercise");
  await expect(exercise).toContainText("Multiply two numbers.");
  await user.click("Check");
  await expect(exercise).toContainText("Checks that failed: 1 of 2.");
  await expect(exercise).toContainText(/three by four \(input: 3, 4\)[^]*"12\\n"\s+"7\\n"/);
  await user.write("print(read() *");
  await expect(exercise).toContainText(/has changed since.*failed/);
  await user.click("Check");
  await expect(exercise).toContainText("program.py:1");
  await user.write("print(read() * read())");
  await user.click("Check");
  await expect(exercise).toContainText("Right: all 2 checks have passed.");
  await user.write("print(0)");
  await expect(exercise).not.toContainText("Right");
});

test("an exercise has points, hints and a reference, and no link has hidden cases", async ({
  user,
}) => {
  const against = '[against]\nreference = "r.py"\ninputs = [[2, 3], [2, 3]]\npoints = 2.5\n';
  const cases =
    `compare = "numbers"\n[[case]]\ninput = [2, 2]\noutput = "4"\n${against}` +
    'hint = "Multiply."\nsource = "print(read() * read())"\n';
  await user.open(linkTo("print(read() + read())", `&cases=${encodeURIComponent(cases)}`));
  await user.click("Check");
  await expect(user.panel("Exercise")).toContainText(/1\/3.5[^]*input: 2, 3[^]*hint: Multiply/);

  await user.share();
  for (const [text, cause] of [
    [cases + "hidden = true", "a link can hide nothing"],
    [cases + "hidden = true\n?", "on line 12 of the cases"],
    [against, "as 'source'"],
  ] as const) {
    await user.dialog.getByLabel("The cases").fill(text);
    await expect(user.dialog.getByRole("alert")).toContainText(cause);
    await expect(user.dialog.getByLabel("The link holds")).toHaveValue("");
  }
  await user.open(linkTo("", `&cases=${encodeURIComponent("[[case]]\nhidden = true")}`));
  await expect(user.alert).toContainText("a link can hide nothing");
});

test("a check that would never end is stopped, and a mistake in the cases is named", async ({
  user,
}) => {
  const exercise = (cases: string) =>
    linkTo("while True:\n    pass", `&cases=${encodeURIComponent(cases)}`);
  await user.open(exercise("[[case]]\nmax_cycles = 1000000000000000"));
  await user.click("Check", "Run", "Stop");
  await expect(user.state).toHaveText(/^paused/);
  await user.click("Stop checking");
  await expect(user.button("Check")).toBeVisible();
  await user.open(exercise("[[case]]\nouptut = 1"));
  await user.click("Check");
  await expect(user.panel("Exercise")).toContainText("'ouptut'");
});

test("a link's input is what was given, and then what was typed", async ({ user, page }) => {
  await user.open(linkTo("print(read() + read())", "&input=3&run"));
  await user.panel("Output").getByRole("textbox").fill("4");
  await user.press("Enter", "halted");
  await user.share();
  await expect(page.getByLabel("The input")).toHaveValue("3, 4");
});
