"""An exercise of the course, with one answer: generate code for expressions.

`generate` gets a tree from `iskra.parse`: a number, a variable's name, or `(sign, left, right)`.
It gives lines of assembly that leave the value in R0. The variable `x` is at the label `v_x`.
"""
from typing import TypeAlias

Tree: TypeAlias = "int | str | tuple[str, Tree, Tree]"

OPERATIONS = {
    "+": "ADD R0, R1",
    "-": "SUB R0, R1",
    "&": "AND R0, R1",
    "|": "OR R0, R1",
    "^": "XOR R0, R1",
    "*": "CALL __mul",
}


def load(register: str, leaf: int | str) -> str:
    return f"LDI {register}, {leaf}" if isinstance(leaf, int) else f"LD {register}, [v_{leaf}]"


def generate(tree: Tree) -> list[str]:
    if not isinstance(tree, tuple):
        return [load("R0", tree)]
    sign, left, right = tree
    if not isinstance(right, tuple):
        return [*generate(left), load("R1", right), OPERATIONS[sign]]
    # Computing the left side may use every register, so the right one waits on the stack.
    return [*generate(right), "PUSH R0", *generate(left), "POP R1", OPERATIONS[sign]]
