// The syntax tree as the course's tuples: a tag, and then the parts. docs/python.md lists them.
#include <algorithm>
#include <span>

#include "ognivo/front/ast.hpp"
#include "python/bindings.hpp"

namespace iskra::python {
namespace {

using ognivo::front::Block;
using ognivo::front::Expression;
using ognivo::front::Statement;

py::object tuple_of(const Expression& expression);
py::list list_of(const Block& block);

py::tuple tagged(std::string_view tag, std::span<const Expression> parts) {
    py::list items;
    items.append(to_str(tag));
    for (const Expression& part : parts) items.append(tuple_of(part));
    return items;
}

py::str sign_of(const ognivo::front::OperatorUse& use) {
    return to_str(ognivo::front::spelling(use.op));
}

// Python frees and prints nested tuples by recursion, so a chain may not be of any length.
void check_depth(std::size_t links) {
    constexpr std::size_t kMostLinks = 500;
    if (links > kMostLinks)
        refuse(say("a chain is longer than the limit of {limit} links", kMostLinks));
}

// The parser keeps only as much of a huge number as it needs to refuse it later.
py::object number_of(const Expression& literal) {
    const bool is_truth = literal.text == "True" || literal.text == "False";
    return is_truth ? py::int_(literal.number) : py::type::of(py::int_())(literal.text, 0);
}

// a - b + c is ("+", ("-", a, b), c).
py::object nested_to_left(const Expression& chain) {
    py::object tree = tuple_of(chain.operands[0]);
    for (std::size_t i = 0; i < chain.operators.size(); ++i) {
        tree = py::make_tuple(sign_of(chain.operators[i]), tree, tuple_of(chain.operands[i + 1]));
    }
    return tree;
}

py::object with_prefixes(const Expression& chain) {
    py::object tree = tuple_of(chain.operands[0]);
    for (std::size_t i = chain.operators.size(); i-- > 0;) {
        tree = py::make_tuple(sign_of(chain.operators[i]), tree);
    }
    return tree;
}

// a < b <= c is ("chain", a, "<", b, "<=", c), since b is computed once.
py::object comparison_of(const Expression& chain) {
    if (chain.operators.size() == 1) return nested_to_left(chain);
    py::list items;
    items.append("chain");
    for (std::size_t i = 0; i < chain.operands.size(); ++i) {
        if (i > 0) items.append(sign_of(chain.operators[i - 1]));
        items.append(tuple_of(chain.operands[i]));
    }
    return py::tuple(items);
}

py::object conditional_of(std::span<const Expression> parts) {
    py::object tree = tuple_of(parts.back());
    for (std::size_t i = parts.size() - 1; i > 0; i -= 2) {
        tree = py::make_tuple("?:", tuple_of(parts[i - 1]), tuple_of(parts[i - 2]), tree);
    }
    return tree;
}

py::object tuple_of(const Expression& expression) {
    using enum Expression::Kind;
    const std::vector<Expression>& parts = expression.operands;
    check_depth(expression.kind == Conditional ? parts.size() / 2 : expression.operators.size());
    switch (expression.kind) {
        case Number: return number_of(expression);
        case Name: return to_str(expression.text);
        case Unary:
        case Not: return with_prefixes(expression);
        case Binary:
        case Logical: return nested_to_left(expression);
        case Comparison: return comparison_of(expression);
        case Conditional: return conditional_of(parts);
        case Call: return tagged(expression.text, parts);
        case Item: return tagged("[]", parts);
        case Named: return tagged(":=", parts);
        case Text: return py::make_tuple("'", to_str(expression.text));
        case List: return tagged("[,]", parts);
        case Tuple: return tagged("(,)", parts);
        case Comprehension: return tagged("[for]", parts);
        case Generator: return tagged("(for)", parts);
        case For: return py::make_tuple("for", tuple_of(parts[1]), tuple_of(parts[0]));
        case If: return tagged("if", parts);
        case Keyword: return py::make_tuple("=", to_str(expression.text), tuple_of(parts[0]));
        case Starred: return tagged("*", parts);
        case Format: return tagged("f'", parts);
        case Field: return py::make_tuple("{}", tuple_of(parts[0]), to_str(expression.text));
        case Split: return tagged(".split", parts);
        case Ellipsis: return py::ellipsis();
        case None:
        case Invalid: break;
    }
    return py::none();
}

// An `elif` is an `if` inside the `else`.
py::object branches_of(std::span<const ognivo::front::Branch> branches) {
    check_depth(branches.size());
    py::list otherwise;
    for (std::size_t i = branches.size(); i-- > 0;) {
        const auto& [span, test, body] = branches[i];
        py::list block = test ? py::list() : list_of(body);
        if (test) block.append(py::make_tuple("if", tuple_of(*test), list_of(body), otherwise));
        otherwise = block;
    }
    return otherwise[0];
}

py::object loop_of(const Statement& loop) {
    py::list items(tagged(loop.kind == Statement::Kind::For ? "for" : "while", loop.targets));
    items.append(tuple_of(*loop.value));
    items.append(list_of(loop.body));
    if (!loop.branches.empty()) items.append(list_of(loop.branches[0].body));
    return py::tuple(items);
}

py::object function_of(const Statement& def) {
    py::list parameters;
    for (const Expression& parameter : def.targets) {
        const py::object name = to_str(parameter.text);
        parameters.append(parameter.operands.empty()
                              ? name
                              : py::make_tuple("=", name, tuple_of(parameter.operands[0])));
    }
    return py::make_tuple("def", to_str(def.name), parameters, list_of(def.body));
}

// Its targets, and then its value.
py::object simple(std::string_view tag, const Statement& statement) {
    py::list items(tagged(tag, statement.targets));
    if (statement.value) items.append(tuple_of(*statement.value));
    return py::tuple(items);
}

py::list list_of(const Block& block) {
    using enum Statement::Kind;
    py::list trees;
    for (const Statement& statement : block) {
        switch (statement.kind) {
            case Evaluate: trees.append(tuple_of(*statement.value)); break;
            case Assign: trees.append(simple("=", statement)); break;
            case Update:
                trees.append(simple(std::string(spelling(statement.op.op)) + '=', statement));
                break;
            case If: trees.append(branches_of(statement.branches)); break;
            case While:
            case For: trees.append(loop_of(statement)); break;
            case Def: trees.append(function_of(statement)); break;
            case Return: trees.append(simple("return", statement)); break;
            case Global: trees.append(simple("global", statement)); break;
            case Assert: trees.append(simple("assert", statement)); break;
            case Break: trees.append(simple("break", statement)); break;
            case Continue: trees.append(simple("continue", statement)); break;
            case Pass: trees.append(simple("pass", statement)); break;
            case Declare:
            case Import:
            case MainGuard:
            case Invalid: break;
        }
    }
    return trees;
}

}  // namespace

void bind_tree(py::module_& module) {
    module.def("tree", [](const ognivo::Compilation& built) {
        const ognivo::front::Module* tree = ognivo::syntax_tree(built);
        return tree != nullptr ? list_of(tree->body) : py::list();
    });
}

}  // namespace iskra::python
