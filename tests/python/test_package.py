import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import iskra
import pytest

PROGRAMS = Path(__file__).parents[2] / "programs"
NEXT = "LD R0, [IN]\nINC R0\nST R0, [OUT]\nHLT"


@pytest.fixture(autouse=True)
def in_english():
    iskra.set_language("en")


def test_a_run_has_all_that_the_machine_shows():
    image = iskra.assemble(NEXT)
    run = image.run(input=[41])
    assert (run.output, run.cycles, run.status, run.error) == ("42\n", 4, "halted", "")
    assert (run.registers, run.pc, run.sp) == ([42, 0, 0, 0], 5, 240)
    assert image.run([255]).flags == {"z": True, "c": True, "n": False}
    assert run.memory[:image.size] == bytes(image)[:6] == bytes.fromhex("20fe d2 30ff 00")
    assert iskra.Image.from_bytes(bytes(image)).run([1]).output == "2\n"


def test_the_courses_figures():
    source = (PROGRAMS / "sierpinski.py").read_text()
    for level, size, cycles in [("O0", 119, 3210), ("O1", 79, 1744)]:
        image = iskra.compile(source, level=level)
        assert (image.size, image.run().cycles) == (size, cycles)
    assert iskra.compile(source, enable=["fold", "peephole", "registers"]).size == 79


def test_single_steps_and_changed_values():
    run = iskra.assemble("LD R0, [x]\nADD R0, R1\nST R0, [x+1]\nHLT\nx: .space 2").start(
        set={"x": [3, 9], "R1": 4})
    assert (run.instruction, run.status) == ("LD R0, [x]", "running")
    assert run.step() and run["R0"] == 3
    run["r0"] = 10
    assert [run.step() for _ in range(4)] == [True, True, False, False]
    assert (run["x"], run[7], run.cycles) == (3, 14, 4)


def test_a_fault_is_a_status_and_a_limit_can_be_raised():
    run = iskra.compile("a = [1, 2]\nprint(a[read()])").run([5])
    assert run.status == "trap" and run.error.startswith("program.py:2: ")
    endless = iskra.assemble("x: JMP x").run(max_cycles=10)
    assert (endless.status, endless.resume(6_000_000).cycles) == ("cycle-limit", 6_000_000)
    game = iskra.compile("while True:\n print(keys(), random())\n frame(1)")
    assert game.run(keys=[4], seed=1000, max_frames=1).output == "4 159\n"


def test_mistakes_raise_with_their_diagnostics_in_either_language():
    with pytest.raises(iskra.BuildError) as caught:
        iskra.compile("x = 1\nprint(у)")
    first = pickle.loads(pickle.dumps(caught.value)).diagnostics[0]
    assert (first.severity, first.file, first.line, first.column) == ("error", "program.py", 2, 7)
    assert str(caught.value).startswith("program.py:2:7: error: ")
    assert iskra.compile("x = 1\nx == 0").warnings[0].line == 2
    iskra.set_language("ru")
    with pytest.raises(iskra.BuildError, match="подсказка"):
        iskra.assemble("JGE 0")


@pytest.mark.parametrize("call", [
    lambda: iskra.compile("", level="O3"),
    lambda: iskra.compile("", level="O2", enable=["fold"]),
    lambda: iskra.stage("print(1)", "ssa", level="O0"),
    lambda: iskra.assemble(NEXT).run([256]),
    lambda: iskra.assemble(NEXT).start(set={"R0": -1}),
    lambda: iskra.assemble("P = 0xFF\nHLT").start(set={"P": 1}),
    lambda: iskra.assemble(NEXT).check(iskra.assemble(NEXT), 4),
    lambda: iskra.assemble(NEXT).check(iskra.assemble(NEXT), 0),
    lambda: iskra.assemble(NEXT).check(iskra.assemble(NEXT), [range(0, 9, 2)]),
    lambda: iskra.assemble(NEXT).check(iskra.assemble(NEXT), [(0, 255)]),
    lambda: iskra.Image.from_bytes(b"short"),
    lambda: iskra.assemble(";" * 2_000_000),
    lambda: iskra.parse("1" + "+1" * 50_000),
])
def test_a_bad_call_is_a_value_error(call):
    with pytest.raises(ValueError):
        call()


def test_includes_come_from_the_caller_and_never_from_the_disk():
    source = f'.include "{PROGRAMS / "gcd.asm"}"'
    with pytest.raises(iskra.BuildError, match="there is no file"):
        iskra.assemble(source)
    image = iskra.compile("def f(): ...\nprint(f())", link='.include "n.inc"\nf: LDI R0, N\nRET',
                          includes={"n.inc": "N = 7"})
    assert (image.run().output, image.symbols["N"]) == ("7\n", 7)


def test_stages():
    image = iskra.compile("print(read() * 3)")
    for name in ["tokens", "ast", "ir", "byte-ir", "ir-opt", "cfg", "ssa", "regalloc", "asm"]:
        assert image.stage(name) == iskra.stage("print(read() * 3)", name) != ""
    for built in [image, iskra.assemble(NEXT)]:
        assert bytes(iskra.assemble(built.stage("asm"))) == bytes(built)
    assert "HLT" in iskra.stage("print(read())\n" * 200, "asm", level="O0")


@pytest.mark.parametrize("source, tree", [
    ("x = x + 1", ("=", "x", ("+", "x", 1))),
    ("a - b - c * -~d", ("-", ("-", "a", "b"), ("*", "c", ("-", ("~", "d"))))),
    ("y = 3_000_000_000 + 0x10 + True", ("=", "y", ("+", ("+", 3_000_000_000, 16), 1))),
    ("a ** b ** c", ("**", "a", ("**", "b", "c"))),
    ("while x < 8: plot(x, read())", ("while", ("<", "x", 8), [("plot", "x", ("read",))])),
    ("if a: pass\nelif b: x += 1\nelse: print(x)",
     ("if", "a", [("pass",)], [("if", "b", [("+=", "x", 1)], [("print", "x")])])),
    ("if not a or b: pass", ("if", ("or", ("not", "a"), "b"), [("pass",)], [])),
    ("for i in t: break\nelse: pass", ("for", "i", "t", [("break",)], [("pass",)])),
    ("def f(a, b=2) -> u16: return a[b]",
     ("def", "f", ["a", ("=", "b", 2)], [("return", ("[]", "a", "b"))])),
    ("1 if 0 < x <= 7 else 2", ("?:", ("chain", 0, "<", "x", "<=", 7), 1, 2)),
    ("a, b = [i for i in t]", ("=", ("(,)", "a", "b"), ("[for]", ("for", "i", "t"), "i"))),
    ('print(f"{x:3}", end="я")', ("print", ("f'", ("{}", "x", "3")), ("=", "end", ("'", "я")))),
])
def test_the_tree_is_tuples(source, tree):
    assert iskra.parse(source) == [tree]


def test_the_check_on_every_input():
    reference = iskra.compile("print(read() + 1)")
    right = iskra.assemble(NEXT).check(reference, 1)
    assert right and (right.mean_cycles, right.worst_cycles, right.worst_input) == (4, 4, [0])
    odd = iskra.compile("print(read() | 1, end=' ')")
    wrong = odd.check(reference, [range(10, 20)], compare="numbers")
    assert not wrong and wrong.input == [11] and '"12\\n"' in wrong.failure


def test_a_screen_draws_itself():
    screen = iskra.compile("plot(1, 0)").run().screen
    assert screen == [64, 0, 0, 0, 0, 0, 0, 0] and screen.pixel(1, 0)
    assert str(screen).splitlines() == [".#......"] + ["........"] * 7
    lamps = [lamp.get("fill") for lamp in ElementTree.fromstring(screen._repr_svg_())][1:]
    assert len(lamps) == 64 and lamps.count(lamps[1]) == 1


@pytest.mark.parametrize("endless", [
    lambda: iskra.assemble("x: JMP x").run(max_cycles=0),
    lambda: (slow := iskra.compile("for i in range(250):\n for j in range(250): screen[0] += j")
             ).check(slow, 3),
])
def test_other_threads_go_on_and_ctrl_c_stops_a_long_run(endless):
    # The timer's thread can send the signal only if the run has let go of the lock.
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_cpython_runs_an_ognivo_file(tmp_path):
    source = ("import random\nfrom iskra import *\ndx: i8 = -1\nplot(read(), read() + dx)\n"
              "screen[7] = 3\nunplot(7, 7)\nframe(1)\n"
              "print(*screen, pixel(2, 2), keys(), random.randint(5, 5))\nclear()\nprint(*screen)")
    for text in [source, "from iskra import *\nprint(random(), random())"]:
        (tmp_path / "a.py").write_text(text)
        output = subprocess.check_output([sys.executable, "a.py"], cwd=tmp_path, input="2,\n3",
                                         text=True)
        assert output == iskra.compile(text).run([2, 3]).output
