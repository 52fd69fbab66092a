#include "ognivo/front/expression_parser.hpp"

#include <array>
#include <utility>

namespace ognivo::front {
namespace {

using enum Operator;
using iskra::say;

struct Precedence {
    Expression::Kind kind;
    std::size_t count;
    std::array<Operator, 8> operators;
};

// Python's precedence, from the loosest to the tightest.
constexpr std::array kLevels{
    Precedence{Expression::Kind::Logical, 1, {Or}},
    Precedence{Expression::Kind::Logical, 1, {And}},
    Precedence{Expression::Kind::Not, 1, {Not}},
    Precedence{Expression::Kind::Comparison,
               8,
               {Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, In, NotIn}},
    Precedence{Expression::Kind::Binary, 1, {BitOr}},
    Precedence{Expression::Kind::Binary, 1, {BitXor}},
    Precedence{Expression::Kind::Binary, 1, {BitAnd}},
    Precedence{Expression::Kind::Binary, 2, {ShiftLeft, ShiftRight}},
    Precedence{Expression::Kind::Binary, 2, {Add, Subtract}},
    Precedence{Expression::Kind::Binary, 3, {Multiply, Divide, Remainder}},
    Precedence{Expression::Kind::Unary, 3, {Negate, Plus, Invert}},
};

// Counts one level for as long as it lives, even if the line is abandoned.
class Nesting {
public:
    explicit Nesting(int& depth) : depth_(++depth) {}
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

private:
    int& depth_;
};

std::span<const Operator> operators_of(std::size_t level) {
    return std::span(kLevels[level].operators).first(kLevels[level].count);
}

}  // namespace

Expression ExpressionParser::make(Expression::Kind kind, iskra::Span span) {
    return {.kind = kind, .id = count_++, .span = span};
}

Expression ExpressionParser::start_with(Expression::Kind kind, iskra::Span start,
                                        Expression first) {
    Expression node = make(kind, start);
    node.operands.push_back(std::move(first));
    return node;
}

Expression ExpressionParser::finish(Expression node) {
    node.span = reader_.span_since(node.span);
    return node;
}

std::optional<OperatorUse> ExpressionParser::accept_operator(std::span<const Operator> choices) {
    for (const Operator op : choices) {
        if (reader_.at(spelling(op))) return OperatorUse{op, reader_.take().span};
        if (op == NotIn && reader_.at("not") && reader_.peek(1).is("in")) {
            const iskra::Span start = reader_.take().span;
            reader_.take();
            return OperatorUse{op, reader_.span_since(start)};
        }
    }
    return std::nullopt;
}

Expression ExpressionParser::name(NameOf what) {
    const Token& token = reader_.expect_name(what);
    Expression node = make(Expression::Kind::Name, token.span);
    node.text = token.text;
    return node;
}

// named_expression = [NAME ":="] expression
Expression ExpressionParser::named_expression() {
    if (!reader_.at(Token::Kind::Name) || !reader_.peek(1).is(":=")) return expression();
    const iskra::Span start = reader_.peek().span;
    Expression node = start_with(Expression::Kind::Named, start, name(NameOf::Variable));
    reader_.take();
    node.operands.push_back(expression());
    return finish(std::move(node));
}

// expression_or_tuple = expression {"," expression} [","]
Expression ExpressionParser::expression_or_tuple() {
    const iskra::Span start = reader_.peek().span;
    Expression first = expression();
    if (!reader_.at(",")) return first;

    Expression tuple = start_with(Expression::Kind::Tuple, start, std::move(first));
    while (reader_.accept(",")) {
        if (reader_.at(Token::Kind::Newline) || reader_.at("=") || reader_.at(":") ||
            reader_.at(";")) {
            break;
        }
        tuple.operands.push_back(expression());
    }
    return finish(std::move(tuple));
}

// lone_expression = expression NEWLINE
Expression ExpressionParser::lone_expression() {
    Expression node = expression();
    reject_assignment();
    if (!reader_.accept(Token::Kind::Newline)) {
        reader_.fail_at_next(expected_line_end(reader_.peek()), say("is an operator missing?"));
    }
    return node;
}

void ExpressionParser::reject_assignment() {
    if (!reader_.at("=")) return;
    reader_.fail(reader_.peek().span, say("'=' assigns, so it cannot stand inside an expression"),
                 say("to compare, write '=='"));
}

// expression = level {"if" level "else" level}
Expression ExpressionParser::expression() {
    const iskra::Span start = reader_.peek().span;
    Expression node = level(0);
    if (reader_.at("if")) node = start_with(Expression::Kind::Conditional, start, std::move(node));
    while (reader_.accept("if")) {
        node.operands.push_back(level(0));
        if (!reader_.accept("else")) {
            reader_.fail_expecting("else",
                                   say("a choice of two values is 'a if condition else b'"));
        }
        node.operands.push_back(level(0));
        node.span = reader_.span_since(start);
    }
    return node;
}

Expression ExpressionParser::level(std::size_t index) {
    if (index == kLevels.size()) return power();
    const Expression::Kind kind = kLevels[index].kind;
    return kind == Expression::Kind::Not || kind == Expression::Kind::Unary ? prefix_chain(index)
                                                                            : infix_chain(index);
}

// infix_chain = tighter {operator tighter}
Expression ExpressionParser::infix_chain(std::size_t index) {
    const iskra::Span start = reader_.peek().span;
    Expression first = level(index + 1);
    std::optional<OperatorUse> op = accept_operator(operators_of(index));
    if (!op) return first;

    Expression chain = start_with(kLevels[index].kind, start, std::move(first));
    for (; op; op = accept_operator(operators_of(index))) {
        chain.operators.push_back(*op);
        chain.operands.push_back(level(index + 1));
    }
    return finish(std::move(chain));
}

// prefix_chain = {operator} tighter
Expression ExpressionParser::prefix_chain(std::size_t index) {
    std::optional<OperatorUse> op = accept_operator(operators_of(index));
    if (!op) return level(index + 1);

    Expression chain = make(kLevels[index].kind, op->span);
    for (; op; op = accept_operator(operators_of(index))) chain.operators.push_back(*op);
    chain.operands.push_back(level(index + 1));
    return finish(std::move(chain));
}

// power = primary ["**" unary]
Expression ExpressionParser::power() {
    const iskra::Span start = reader_.peek().span;
    Expression base = primary();
    if (!reader_.at("**")) return base;

    Expression node = start_with(Expression::Kind::Binary, start, std::move(base));
    limit_chain(exponents_);
    const Nesting nesting(exponents_);
    node.operators.push_back({Power, reader_.take().span});
    node.operands.push_back(level(kLevels.size() - 1));
    return finish(std::move(node));
}

void ExpressionParser::limit_chain(int length) {
    constexpr int kLongest = 16;
    if (length < kLongest) return;
    reader_.fail(reader_.peek().span, say("this expression is nested too deeply"),
                 say("work it out in several statements"));
}

// loop_targets = loop_target {"," loop_target} [","]
Expression ExpressionParser::loop_targets() {
    const iskra::Span start = reader_.peek().span;
    Expression first = loop_target();
    if (!reader_.at(",")) return first;

    Expression tuple = start_with(Expression::Kind::Tuple, start, std::move(first));
    while (reader_.accept(",") && !reader_.at("in") && !reader_.at(")") && !reader_.at("]"))
        tuple.operands.push_back(loop_target());
    return finish(std::move(tuple));
}

// loop_target = NAME | "(" loop_targets ")" | "[" loop_targets "]"
Expression ExpressionParser::loop_target() {
    if (!reader_.at("(") && !reader_.at("[")) return name(NameOf::Variable);
    const Token& bracket = reader_.take();
    Expression inner = loop_targets();
    reader_.expect(bracket.is("(") ? ")" : "]");
    if (bracket.is("(") || inner.kind == Expression::Kind::Tuple) return inner;
    return finish(start_with(Expression::Kind::Tuple, bracket.span, std::move(inner)));
}

}  // namespace ognivo::front
