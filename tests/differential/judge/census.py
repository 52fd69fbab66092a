"""Names the constructs in a program, from Python's own reading of it."""

import ast
from collections.abc import Iterator

SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
    ast.USub: "unary -", ast.Invert: "~", ast.Not: "not", ast.And: "and", ast.Or: "or",
    ast.In: "in", ast.NotIn: "not in", ast.IfExp: "if/else value", ast.NamedExpr: ":=",
    ast.AugAssign: "update", ast.While: "while", ast.For: "for", ast.If: "if", ast.Break: "break",
    ast.Continue: "continue", ast.FunctionDef: "def", ast.Return: "return", ast.Global: "global",
    ast.Assert: "assert", ast.Import: "import", ast.ImportFrom: "from import", ast.List: "list",
    ast.ListComp: "comprehension", ast.GeneratorExp: "generator", ast.JoinedStr: "f-string",
    ast.Starred: "print(*a)", ast.Subscript: "item",
}
MAKES_LIST = (ast.List, ast.ListComp)


def constructs_in(module: ast.Module) -> set[str]:
    nodes = list(ast.walk(module))
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    lists = {target.id for node in nodes
             if isinstance(node, (ast.Assign, ast.AnnAssign)) and isinstance(node.value, MAKES_LIST)
             for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
             if isinstance(target, ast.Name)}
    found = {SIGNS[kind] for kind in set(map(type, nodes)) if kind in SIGNS}
    for node in nodes:
        if isinstance(node, ast.Call):
            found.update(calls(node, functions, lists))
        elif isinstance(node, ast.stmt):
            found.update(statements(node, lists))
        elif isinstance(node, ast.expr):
            found.update(values(node))
    return found


def is_list(node: ast.AST | None, lists: set[str]) -> bool:
    return isinstance(node, MAKES_LIST) or (isinstance(node, ast.Name) and node.id in lists)


def calls(node: ast.Call, functions: set[str], lists: set[str]) -> Iterator[str]:
    name = node.func.attr if isinstance(node.func, ast.Attribute) else ast.unparse(node.func)
    if name not in functions:
        yield f"{name}()"
    elif node.keywords:
        yield "keyword argument"
    if name in functions and any(is_list(argument, lists) for argument in node.args):
        yield "list argument"
    if name == "print" and any(is_list(argument, lists) for argument in node.args):
        yield "printed list"
    if name == "print" and any(isinstance(argument, ast.Compare) for argument in node.args):
        yield "printed truth"
    if name == "range" and len(node.args) == 3 and isinstance(node.args[2], ast.BinOp):
        yield "variable step"


def statements(node: ast.stmt, lists: set[str]) -> Iterator[str]:
    def makes_list() -> bool:
        return any(isinstance(inner, (ast.Assign, ast.AnnAssign, ast.Return))
                   and isinstance(inner.value, MAKES_LIST) for inner in ast.walk(node))

    match node:
        case ast.For() | ast.While():
            yield from ["loop else"] * bool(node.orelse) + ["list made in a loop"] * makes_list()
        case ast.FunctionDef():
            yield from ["default"] * bool(node.args.defaults)
            yield from ["list made in a function"] * makes_list()
        case ast.If(ast.Compare(ast.Name("__name__"))):
            yield "main guard"
        case ast.Assign([ast.Tuple()]):
            yield "unpacking"
        case ast.Assign(_, ast.Name(name)) if name in lists:
            yield "second name"
        case ast.AnnAssign(value=None):
            yield "bare declaration"
        case ast.Return(value) if is_list(value, lists):
            yield "list result"
        case ast.Return(ast.Tuple()):
            yield "tuple result"
        case ast.Assert(_, ast.Constant()):
            yield "assert message"


def values(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Name("i8" | "i16" | "u16" | "screen" as name):
            yield name
        case ast.BinOp(ast.BinOp(), ast.BitAnd() | ast.Mod(), ast.Constant(255 | 256 | 65535)):
            yield "mask"
        case ast.BinOp(ast.Constant(str()), ast.Mult()):
            yield "repeated text"
        case ast.Compare(ast.Tuple()):
            yield "compared tuples"
        case ast.Compare(_, [_, _, *_]):
            yield "chained comparison"
        case ast.List([ast.List(), *_]) | ast.Tuple([ast.List(), *_]):
            yield "table of lists"
        case ast.List([ast.Tuple(), *_]):
            yield "table of tuples"
        case ast.List([ast.Constant(str()), *_]):
            yield "table of texts"
        case ast.FormattedValue(_, _, ast.JoinedStr()):
            yield "format"
