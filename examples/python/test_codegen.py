"""Assembles and runs what `generate` gives. Run it with `python3 -m pytest`."""
import random

import iskra
import pytest

from codegen import generate

DATA = ["v_a: .byte 0", "v_b: .byte 0"]


def code_for(expression):
    return generate(iskra.parse(expression)[0])


def run(expression, a=0, b=0):
    image = iskra.assemble("\n".join([*code_for(expression), "HLT", *DATA]))
    return image.run(set={"v_a": a, "v_b": b})


@pytest.mark.parametrize("expression, value", [
    ("42", 42),
    ("a", 7),
    ("a - b", 4),
    ("b - a", 252),
    ("a - (b - 1)", 5),
    ("(a + b) * (a - b)", 40),
])
def test_the_value_ends_in_r0(expression, value):
    assert run(expression, a=7, b=3).registers[0] == value


def test_the_stack_is_left_as_it_was():
    assert run("(a + 1) * ((b + 2) ^ (a & b))").sp == 0xF0


def test_a_simple_operand_needs_no_stack():
    assert run("a + b + 1").cycles <= 6


def random_expression(dice, depth):
    if depth == 0 or dice.random() < 0.2:
        return dice.choice(["a", "b", str(dice.randrange(256))])
    left, right = (random_expression(dice, depth - 1) for _ in range(2))
    return f"({left} {dice.choice('+-*&|^')} {right})"


@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_the_compiler_on_every_input(seed):
    expression = random_expression(random.Random(seed), 3)
    reading = ["LD R0, [IN]", "ST R0, [v_a]", "LD R0, [IN]", "ST R0, [v_b]"]
    lines = [*reading, *code_for(expression), "ST R0, [OUT]", "HLT", *DATA]
    reference = iskra.compile(f"a = read()\nb = read()\nprint({expression})")

    comparison = iskra.assemble("\n".join(lines)).check(reference, inputs=2)
    assert comparison, f"{expression}\n{comparison.failure}"
