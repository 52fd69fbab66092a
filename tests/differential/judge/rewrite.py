"""Turns a program into the model: Python that does what the Ognivo program should.

Only the rules for numbers and the zeroing of variables are added. Precedence, scoping, the order of
evaluation, the sharing of lists, range and print are CPython's own.
"""

import ast
from collections.abc import Iterable, Iterator

from expressions import Expressions, changed, helper
from scopes import RESULT, find_scopes


def rewrite(module: ast.Module) -> ast.Module:
    scope = find_scopes(module)
    body = [*zeroed(scope.shapes), *Statements(scope).block(module.body)]
    return ast.fix_missing_locations(changed(module, body=body))


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def zeroed(names: Iterable[str]) -> list[ast.stmt]:
    return [assign(name, ast.Name("<zero>", ast.Load())) for name in names]


class Statements(Expressions):
    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [ast.copy_location(new, old) for old in statements for new in self.statement(old)]

    def statement(self, node: ast.stmt) -> Iterator[ast.stmt]:
        match node:
            case ast.Assign(targets, value):
                yield from self.assignment(targets, value)
            case ast.AnnAssign(target, _, value):
                yield from self.assignment([target], value) if value else [ast.Pass()]
            case ast.AugAssign():
                yield from self.update(node)
            case ast.If(test, body, orelse) | ast.While(test, body, orelse):
                yield changed(node, test=self.tested(test), body=self.block(body),
                              orelse=self.block(orelse))
            case ast.For(target, sequence, body, orelse):
                yield changed(node, target=self.target(target),
                              iter=self.handed(sequence, self.scope.shape_of_target(target)),
                              body=self.block(body), orelse=self.block(orelse))
            case ast.FunctionDef():
                yield self.function(node)
            case ast.Return(ast.expr() as value):
                yield changed(node, value=self.stored(value, self.scope.shapes[RESULT.id]))
            case ast.Assert(test):
                yield changed(node, test=self.tested(test))
            case ast.Expr(value):
                yield changed(node, value=self.alone(value))
            case _:
                yield node

    def function(self, node: ast.FunctionDef) -> ast.stmt:
        own = self.scope.functions[node.name]
        given = node.args.defaults
        defaults = [self.stored(value, own.shapes[name])
                    for name, value in zip(own.parameters[-len(given):], given)]
        body = zeroed(name for name in own.shapes if name not in own.parameters)
        return changed(node, args=changed(node.args, defaults=defaults),
                       body=body + Statements(own).block(node.body))

    def target(self, node: ast.expr) -> ast.expr:
        if isinstance(node, (ast.Tuple, ast.List)):
            return changed(node, elts=list(map(self.target, node.elts)))
        return self.alone(node) if isinstance(node, ast.Subscript) else node

    def assignment(self, targets: list[ast.expr], value: ast.expr) -> Iterator[ast.stmt]:
        shapes = [self.scope.shape_of(target) for target in targets]
        places = list(map(self.target, targets))
        match targets, value:
            case [ast.Name() as name], ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant()) if (
                    self.scope.constant(name) is not None):
                # A name for a literal is wrapped only where a plain expression uses it.
                yield ast.Assign(places, value)
            case [_, _, *_], _ if shapes[0].is_number():
                exact = self.is_exact(value) or any(shape.is_declared() for shape in shapes)
                yield assign("<value>", self.part(value, exact))
                shared = ast.Name("<value>", ast.Load())
                for place, shape in zip(places, shapes):
                    yield ast.Assign([place], helper("store", shared, shape.limits()))
            case _:
                yield ast.Assign(places, self.stored(value, shapes[0]))

    def update(self, node: ast.AugAssign) -> Iterator[ast.stmt]:
        """As `x = x + e`, but the table and the index of an item are evaluated once."""
        place: ast.expr = node.target
        old: ast.expr = changed(place, ctx=ast.Load())
        shape = self.scope.shape_of(place)
        if isinstance(place, ast.Subscript):
            yield assign("<table>", self.alone(place.value))
            yield assign("<position>", self.index(place.slice))
            place = changed(place, value=ast.Name("<table>", ast.Load()),
                            slice=ast.Name("<position>", ast.Load()))
            yield assign("<item>", changed(place, ctx=ast.Load()))
            old = ast.Name("<item>", ast.Load())
        yield ast.Assign([place], self.stored(ast.BinOp(old, node.op, node.value), shape))
