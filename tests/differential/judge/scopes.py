"""What can be said of a program's names before it runs: which are declared, and which constant."""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from arithmetic import Limits

DECLARED = ("i8", "i16", "u16")
OPERATORS: dict[type, Callable[..., int]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Mod: operator.mod,
    ast.FloorDiv: operator.floordiv, ast.Pow: operator.pow, ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_, ast.BitXor: operator.xor, ast.LShift: operator.lshift,
    ast.RShift: operator.rshift, ast.USub: operator.neg, ast.UAdd: operator.pos,
    ast.Invert: operator.invert, ast.Not: operator.not_,
}


@dataclass(frozen=True)
class Shape:
    kind: str  # "u8", a declared type, "text", "table" with one item for all, or "tuple".
    items: tuple["Shape", ...] = ()
    is_ignored: bool = False  # A loop or an unpacking stores nothing in a `_` that is never read.

    def item(self, position: int = 0) -> "Shape":
        if not self.items:
            return TEXT if self == TEXT else BYTE
        return self.items[min(position, len(self.items) - 1)]

    def is_number(self) -> bool:
        return self.kind == "u8" or self.kind in DECLARED

    def is_declared(self) -> bool:
        return self.kind in DECLARED or any(item.is_declared() for item in self.items)

    def copied(self) -> "Shape":
        """An undeclared name that is given a number is a byte, but one given a table shares it."""
        return BYTE if self.is_number() else self

    def limits(self) -> Limits:
        if self.is_ignored:
            return "exact"
        if self.kind == "tuple":
            return tuple(item.limits() for item in self.items)
        return self.kind if self.is_number() else "u8"


BYTE = Shape("u8")
TEXT = Shape("text")


def table_of(item: Shape) -> Shape:
    return Shape("table", (item,))


def annotated(annotation: ast.expr | None) -> Shape:
    match annotation:
        case ast.Name(name) if name in DECLARED:
            return Shape(name)
        case ast.Name("str"):
            return TEXT
        case ast.Subscript(_, ast.Tuple([item, ast.Constant()])):
            return table_of(annotated(item))
        case ast.Subscript(_, ast.Tuple(items)):
            return Shape("tuple", tuple(map(annotated, items)))
        case ast.Subscript(_, item):
            return table_of(annotated(item))
    return BYTE


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside, but for the bodies of functions and the variables of comprehensions."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.comprehension) and child is node.target):
            yield child
            if not isinstance(child, ast.FunctionDef):
                yield from own_nodes(child)


def top_level(module: ast.Module) -> Iterator[ast.stmt]:
    for statement in module.body:
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__")), body):
                yield from body
            case _:
                yield statement


class Scope:
    """The names of the top level, of a function, or of a comprehension."""

    def __init__(self, outer: "Scope | None" = None) -> None:
        self.outer = outer
        self.shapes: dict[str, Shape] = {}
        self.constants: dict[str, int] = {}
        self.reads_underscore: bool = outer.reads_underscore if outer else False
        self.functions: dict[str, Function] = outer.functions if outer else {}

    def owner(self, name: str) -> "Scope":
        return self if name in self.shapes or not self.outer else self.outer.owner(name)

    def learn(self, target: ast.expr, shape: Shape, is_loop: bool = False) -> None:
        """Takes note of a value that goes to a target."""
        match target:
            case ast.Name(name):
                shapes = self.owner(name).shapes
                shape = shape if is_loop else shape.copied()
                old = shapes.get(name, BYTE)
                if old == BYTE or (shape.is_declared() and not old.is_declared()):
                    shapes[name] = shape
            case ast.Tuple(parts) | ast.List(parts):
                for position, part in enumerate(parts):
                    self.learn(part, shape.item(position), is_loop)

    def inside(self, clauses: list[ast.comprehension]) -> "Scope":
        scope = self
        for clause in clauses:
            item = scope.shape_of(clause.iter).item()
            scope = Scope(scope)
            scope.shapes = {node.id: BYTE for node in ast.walk(clause.target)
                            if isinstance(node, ast.Name)}
            scope.learn(clause.target, item, is_loop=True)
        return scope

    def builtin_called(self, call: ast.Call) -> str:
        """Empty for a function of the program."""
        match call.func:
            case ast.Name(name) if name not in self.functions:
                return name
            case ast.Attribute(_, name):
                return name
        return ""

    def constant(self, node: ast.expr) -> int | None:
        """Python's value."""
        match node:
            case ast.Constant(int(value)):
                return value
            case ast.Name(name):
                return self.owner(name).constants.get(name)
            case ast.Call(ast.Name("ord"), [ast.Constant(str(character))]):
                return ord(character)
            case ast.UnaryOp(op, operand) if (a := self.constant(operand)) is not None:
                return OPERATORS[type(op)](a)
            case ast.BinOp(left, op, right):
                a, b = self.constant(left), self.constant(right)
                return None if a is None or b is None else OPERATORS[type(op)](a, b)
        return None

    def shape_of(self, node: ast.expr) -> Shape:
        """A number has a declared type only if it comes straight from something declared."""
        match node:
            case ast.Name(name) | ast.NamedExpr(ast.Name(name)):
                return self.owner(name).shapes.get(name, BYTE)
            case ast.Constant(str()) | ast.JoinedStr():
                return TEXT
            case ast.Subscript(whole, index):
                return self.shape_of(whole).item(max(self.constant(index) or 0, 0))
            case ast.List([first, *_]):
                return table_of(self.shape_of(first).copied())
            case ast.Tuple(parts):
                if isinstance(node.ctx, ast.Store):
                    return Shape("tuple", tuple(map(self.shape_of_target, parts)))
                return Shape("tuple", tuple(self.shape_of(part).copied() for part in parts))
            case ast.ListComp(item, clauses) | ast.GeneratorExp(item, clauses):
                return table_of(self.inside(clauses).shape_of(item).copied())
            case ast.BinOp(a, _, b) | ast.IfExp(_, a, b):
                one, other = self.shape_of(a).copied(), self.shape_of(b).copied()
                return other if one == BYTE or other.is_declared() else one
            case ast.Call():
                return self.result_of(node)
        return BYTE

    def shape_of_target(self, node: ast.expr) -> Shape:
        """Of a loop or an unpacking."""
        is_ignored = isinstance(node, ast.Name) and node.id == "_" and not self.reads_underscore
        return replace(self.shape_of(node), is_ignored=is_ignored)

    def result_of(self, call: ast.Call) -> Shape:
        match self.builtin_called(call), call.func:
            case "", ast.Name(name):
                return self.functions[name].shapes[RESULT.id]
            case "chr" | "str", _:
                return TEXT
            case "min" | "max", _ if self.shape_of(call.args[0]) == TEXT:
                return TEXT
            case "reversed", _:
                return self.shape_of(call.args[0])
            case "list", _:
                return table_of(self.shape_of(call.args[0]).item().copied())
            case "divmod", _:
                return Shape("tuple", (BYTE, BYTE))
            case "enumerate", _:
                return table_of(Shape("tuple", (BYTE, self.shape_of(call.args[0]).item())))
            case "zip", _:
                return table_of(Shape("tuple", tuple(self.shape_of(a).item() for a in call.args)))
        return BYTE


RESULT = ast.Name("<result>", ast.Store())


class Function(Scope):
    def __init__(self, definition: ast.FunctionDef, outer: Scope) -> None:
        super().__init__(outer)
        self.parameters = [parameter.arg for parameter in definition.args.args]
        self.shapes = {p.arg: annotated(p.annotation) for p in definition.args.args}
        self.shapes[RESULT.id] = annotated(definition.returns)

    def arguments(self, call: ast.Call) -> Iterator[tuple[str, ast.expr]]:
        yield from zip(self.parameters, call.args)
        yield from ((keyword.arg or "", keyword.value) for keyword in call.keywords)


def reads_underscore(node: ast.AST) -> bool:
    match node:
        case ast.Name("_", ast.Load()) | ast.AugAssign(ast.Name("_")):
            return True
    return False


def find_scopes(module: ast.Module) -> Scope:
    """The top level's, which leads to those of the functions."""
    top = Scope()
    top.reads_underscore = any(map(reads_underscore, ast.walk(module)))
    nodes = {top: list(own_nodes(module))}
    for definition in nodes[top]:
        if isinstance(definition, ast.FunctionDef):
            top.functions[definition.name] = Function(definition, top)
            nodes[top.functions[definition.name]] = list(own_nodes(definition))

    stores: Counter[str] = Counter()
    for scope, own in nodes.items():
        shared = {name for node in own if isinstance(node, ast.Global) for name in node.names}
        for node in own:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                owner = top if node.id in shared else scope
                owner.shapes.setdefault(node.id, BYTE)
                stores[node.id] += owner is top
        for node in own:
            if isinstance(node, ast.AnnAssign):
                scope.learn(node.target, annotated(node.annotation), is_loop=True)

    for statement in top_level(module):
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                number = top.constant(value) if value and stores[name] == 1 else None
                if number is not None:
                    top.constants[name] = number

    known = None
    while known != (known := [dict(scope.shapes) for scope in nodes]):
        for scope, own in nodes.items():
            for node in own:
                follow_values(node, scope)
    return top


def follow_values(node: ast.AST, scope: Scope) -> None:
    match node:
        case ast.Assign(targets, value):
            for target in targets:
                scope.learn(target, scope.shape_of(value))
        case ast.For(target, sequence):
            scope.learn(target, scope.shape_of(sequence).item(), is_loop=True)
        case ast.Return(ast.expr() as value):
            scope.learn(RESULT, scope.shape_of(value))
        case ast.Call(ast.Name(name)) if name in scope.functions:
            callee = scope.functions[name]
            for parameter, argument in callee.arguments(node):
                callee.learn(ast.Name(parameter, ast.Store()), scope.shape_of(argument))
