"""Rewrites expressions to follow Ognivo's rules for numbers: plain ones wrap, exact ones trap."""

import ast
import copy
from typing import Any, TypeVar

from scopes import BYTE, TEXT, Scope, Shape

Node = TypeVar("Node", bound=ast.AST)

# The built-ins whose arguments and results belong to the expression round them.
ALWAYS_EXACT = {"abs", "randint", "randrange"}
TOTALS = {"min", "max", "sum"}
SPANNED = ALWAYS_EXACT | TOTALS | {"divmod", "int", "reversed"}

LEAD_TO_MASK = (ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.BitAnd, ast.BitOr, ast.BitXor)


def changed(node: Node, **fields: Any) -> Node:
    """A copy, since plain Python runs the same tree."""
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def helper(name: str, *arguments: Any) -> ast.expr:
    """A call of a method of `Arithmetic`."""
    nodes = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    return ast.Call(ast.Name(f"<{name}>", ast.Load()), nodes, [])


def is_range(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Name("reversed"), [inner]):
            return is_range(inner)
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "range"


class Expressions:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def is_exact(self, node: ast.expr) -> bool:
        """Whether anything that the expression spans makes it so."""
        parts: list[ast.expr] = []
        match node:
            case ast.BinOp(left, _, right):
                parts = [left, right] if self.scope.shape_of(node).is_number() else []
            case ast.UnaryOp(op, operand):
                parts = [] if isinstance(op, ast.Not) else [operand]
            case ast.Compare(first, _, rest):
                parts = [first, *rest]
            case ast.IfExp(_, if_true, if_false):
                parts = [if_true, if_false]
            case ast.BoolOp(_, parts) | ast.Tuple(parts) | ast.List(parts):
                pass
            case ast.GeneratorExp(item, clauses) | ast.ListComp(item, clauses):
                return Expressions(self.scope.inside(clauses)).is_exact(item)
            case ast.Call(_, parts) if (name := self.scope.builtin_called(node)) in SPANNED:
                if name in ALWAYS_EXACT or (name in TOTALS and is_range(parts[0])):
                    return True
            case _:
                return self.scope.shape_of(node).is_declared()
        return any(map(self.is_exact, parts))

    def is_mask(self, node: ast.BinOp) -> bool:
        if isinstance(node.op, ast.Mod):
            return self.scope.constant(node.right) in (256, 65536)
        masks = map(self.scope.constant, (node.left, node.right))
        return isinstance(node.op, ast.BitAnd) and any(
            mask is not None and 0 <= mask <= 65535 for mask in masks)

    def alone(self, node: ast.expr) -> ast.expr:
        return self.part(node, self.is_exact(node))

    def tested(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            return changed(node, values=list(map(self.tested, node.values)))
        return self.alone(node)

    def printed(self, node: ast.expr, exact: bool | None = None) -> ast.expr:
        exact = self.is_exact(node) if exact is None else exact
        match node:
            case ast.UnaryOp(ast.USub(), ast.Constant()):
                return node
            case ast.IfExp(test, if_true, if_false):
                return changed(node, test=self.tested(test), body=self.printed(if_true, exact),
                               orelse=self.printed(if_false, exact))
            case ast.Name():
                return node
        return self.part(node, exact)

    def stored(self, node: ast.expr, shape: Shape) -> ast.expr:
        """A value on its way to a variable, an item, a parameter or a result."""
        match node:
            case ast.List(items) | ast.Tuple(items):
                return changed(node, elts=[self.stored(item, shape.item(position))
                                           for position, item in enumerate(items)])
            case ast.ListComp(item, clauses):
                inner = Expressions(self.scope.inside(clauses))
                return changed(node, elt=inner.stored(item, shape.item()),
                               generators=self.clauses(clauses))
            case ast.BinOp(ast.List() as once, ast.Mult(), count):
                return changed(node, left=self.stored(once, shape), right=self.part(count, True))
            case ast.BinOp(count, ast.Mult(), ast.List() as once):
                return changed(node, left=self.part(count, True), right=self.stored(once, shape))
            case ast.Call(ast.Name("list"), [sequence]):
                handed = helper("handed", self.alone(sequence), shape.item().limits())
                return changed(node, args=[handed])
            case ast.IfExp(test, if_true, if_false) if not shape.is_number():
                return changed(node, test=self.tested(test), body=self.stored(if_true, shape),
                               orelse=self.stored(if_false, shape))
        exact = shape.is_declared() or self.is_exact(node)
        value = self.part(node, exact)
        return helper("store", value, shape.limits()) if exact else value

    def handed(self, sequence: ast.expr, target: Shape) -> ast.expr:
        """What a loop goes through."""
        return helper("handed", self.sequence(sequence, target), target.limits())

    def sequence(self, node: ast.expr, item: Shape) -> ast.expr:
        match node:
            case ast.List() | ast.Tuple():
                return self.stored(node, Shape("table", (item,)))
            case ast.Call(ast.Name("reversed"), [inner]):
                return changed(node, args=[self.sequence(inner, item)])
            case ast.Call(ast.Name("enumerate"), [inner, *start]):
                return changed(node, args=[self.sequence(inner, item.item(1)),
                                           *map(self.alone, start)])
            case ast.Call(ast.Name("zip"), parts):
                return changed(node, args=[self.sequence(part, item.item(position))
                                           for position, part in enumerate(parts)])
        return self.alone(node)

    def clauses(self, clauses: list[ast.comprehension]) -> list[ast.comprehension]:
        rewritten = []
        for count, clause in enumerate(clauses):
            before = Expressions(self.scope.inside(clauses[:count]))
            after = Expressions(before.scope.inside([clause]))
            sequence = before.handed(clause.iter, after.scope.shape_of_target(clause.target))
            tests = list(map(after.tested, clause.ifs))
            rewritten.append(changed(clause, iter=sequence, ifs=tests))
        return rewritten

    def index(self, node: ast.expr) -> ast.expr:
        constant = self.scope.constant(node)
        if constant is not None and constant < 0 and not isinstance(node, ast.BinOp):
            return ast.Constant(constant)
        return helper("index", self.alone(node)) if self.is_exact(node) else self.alone(node)

    def part(self, node: ast.expr, exact: bool, masked: bool = False) -> ast.expr:
        """A part of an expression. It is `masked` if it may overflow, since a mask follows."""
        def step(result: ast.expr) -> ast.expr:
            if not exact:
                return helper("wrap", result)
            return result if masked else helper("check", result)

        def each(parts: list[ast.expr]) -> list[ast.expr]:
            return [self.part(part, exact) for part in parts]

        match node:
            case ast.Name() if (constant := self.scope.constant(node)) is not None:
                return ast.Constant(constant) if exact else helper("wrap", node)
            case ast.UnaryOp(ast.Not(), operand):
                return changed(node, operand=self.tested(operand))
            case ast.UnaryOp(_, operand):
                return step(changed(node, operand=self.part(operand, exact, masked)))
            case ast.BinOp() if not self.scope.shape_of(node).is_number():
                return changed(node, left=self.piece(node.left), right=self.piece(node.right))
            case ast.BinOp(base, ast.Pow(), exponent):
                masked = False
                return step(helper("power", *each([base, exponent])))
            case ast.BinOp(left, op, right):
                masked = masked and isinstance(op, LEAD_TO_MASK)
                reaches = masked or self.is_mask(node)
                is_count = isinstance(op, ast.LShift)
                return step(changed(node, left=self.part(left, exact, reaches),
                                    right=self.part(right, exact, reaches and not is_count)))
            case ast.Compare(first, _, rest):
                return changed(node, left=self.part(first, exact), comparators=each(rest))
            case ast.BoolOp(_, values):
                return changed(node, values=each(values))
            case ast.IfExp(test, if_true, if_false):
                return changed(node, test=self.tested(test), body=self.part(if_true, exact),
                               orelse=self.part(if_false, exact))
            case ast.Tuple(items) | ast.List(items):
                return changed(node, elts=each(items))
            case ast.GeneratorExp(item, clauses) | ast.ListComp(item, clauses):
                inner = Expressions(self.scope.inside(clauses))
                return changed(node, elt=inner.part(item, exact), generators=self.clauses(clauses))
            case ast.Subscript(whole, index):
                return changed(node, value=self.alone(whole), slice=self.index(index))
            case ast.NamedExpr(target, value):
                return changed(node, value=self.stored(value, self.scope.shape_of(target)))
            case ast.JoinedStr(fields):
                return changed(node, values=list(map(self.alone, fields)))
            case ast.FormattedValue(value) | ast.Starred(value):
                return changed(node, value=self.printed(value))
            case ast.Call():
                return self.call(node, exact)
        return node

    def piece(self, node: ast.expr) -> ast.expr:
        """A text or a list that is joined or repeated, or else the count."""
        shape = self.scope.shape_of(node)
        return self.alone(node) if shape == TEXT else self.part(node, shape.is_number())

    def call(self, node: ast.Call, exact: bool) -> ast.expr:
        name = self.scope.builtin_called(node)
        if not name:
            return self.own_call(node)
        if name in SPANNED or name == "range":
            arguments = [self.part(argument, exact or name == "range") for argument in node.args]
            if name == "sum":
                return helper("total", "exact" if exact else "u8", *arguments)
            result = changed(node, args=arguments)
            return helper("check", result, ("exact",)) if name == "divmod" else result

        match name, node.args:
            case "chr", [code]:
                return helper("character", self.alone(code))
            case "any" | "all", [ast.GeneratorExp(item, clauses) as generator]:
                test = Expressions(self.scope.inside(clauses)).tested(item)
                return changed(node, args=[
                    changed(generator, elt=test, generators=self.clauses(clauses))])
            case "bool", [test]:
                return changed(node, args=[self.tested(test)])
            case "print" | "str", values:
                return changed(node, args=[self.printed(value) for value in values])
            case "list", _:
                return self.stored(node, Shape("table", (BYTE,)))
        return changed(node, args=list(map(self.alone, node.args)))

    def own_call(self, node: ast.Call) -> ast.expr:
        callee = self.scope.functions[ast.unparse(node.func)]
        values = [self.stored(argument, callee.shapes[parameter])
                  for parameter, argument in callee.arguments(node)]
        count = len(node.args)
        return changed(node, args=values[:count], keywords=[
            changed(keyword, value=value) for keyword, value in zip(node.keywords, values[count:])])
