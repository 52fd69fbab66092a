#include "ognivo/front/expression_parser.hpp"

#include <array>
#include <utility>

#include "ognivo/front/attribute_hints.hpp"

namespace ognivo::front {
namespace {

using enum Operator;
using iskra::say;

struct Precedence {
    Expression::Kind kind;
    std::size_t count;
    std::array<Operator, 6> operators;
};

// Python's precedence, from the loosest to the tightest.
constexpr std::array kLevels{
    Precedence{Expression::Kind::Logical, 1, {Or}},
    Precedence{Expression::Kind::Logical, 1, {And}},
    Precedence{Expression::Kind::Not, 1, {Not}},
    Precedence{
        Expression::Kind::Comparison, 6, {Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual}},
    Precedence{Expression::Kind::Binary, 1, {BitOr}},
    Precedence{Expression::Kind::Binary, 1, {BitXor}},
    Precedence{Expression::Kind::Binary, 1, {BitAnd}},
    Precedence{Expression::Kind::Binary, 2, {ShiftLeft, ShiftRight}},
    Precedence{Expression::Kind::Binary, 2, {Add, Subtract}},
    Precedence{Expression::Kind::Binary, 3, {Multiply, Divide, Remainder}},
    Precedence{Expression::Kind::Unary, 3, {Negate, Plus, Invert}},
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
    }
    return std::nullopt;
}

Expression ExpressionParser::name(NameOf what) {
    const Token& token = reader_.expect_name(what);
    Expression node = make(Expression::Kind::Name, token.span);
    node.text = token.text;
    return node;
}

// annotation = "int" | "None"
void ExpressionParser::annotation() {
    const Expression type = expression();
    if (type.kind == Expression::Kind::None) return;
    if (type.kind == Expression::Kind::Name && type.text == "int") return;
    reader_.fail(type.span, say("annotations other than 'int' and 'None' are not part of Ognivo"),
                 say("every value is a byte: write 'int', or nothing"));
}

// expression_or_tuple = expression {"," expression} [","]
Expression ExpressionParser::expression_or_tuple() {
    const iskra::Span start = reader_.peek().span;
    Expression first = expression();
    if (!reader_.at(",")) return first;

    Expression tuple = start_with(Expression::Kind::Tuple, start, std::move(first));
    while (reader_.accept(",")) {
        if (reader_.at(Token::Kind::Newline) || reader_.at("=") || reader_.at(")") ||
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
    if (index == kLevels.size()) return primary();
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

// primary = call | item | atom
Expression ExpressionParser::primary() {
    const bool at_name = reader_.at(Token::Kind::Name);
    Expression value = at_name && reader_.peek(1).is("(")   ? call()
                       : at_name && reader_.peek(1).is("[") ? item()
                                                            : atom();
    reject_suffix(value);
    return value;
}

// Names what Python allows after a value, and Ognivo does not.
void ExpressionParser::reject_suffix(const Expression& value) {
    const iskra::Span next = reader_.peek().span;
    if (reader_.at(".")) {
        const Token& attribute = reader_.peek(1);
        const iskra::Phrase hint = hint_for_attribute(value, attribute.text);
        if (attribute.text == "append") {
            reader_.fail(attribute.span, say("'append' is not part of Ognivo: a list never grows"),
                         hint);
        }
        reader_.fail(next, say("methods and attributes ('.') are not part of Ognivo"), hint);
    }
    if (reader_.at("(")) {
        reader_.fail(next, say("only a function can be called, and only by its name"),
                     say("to multiply, write the '*': 2 * (x + 1)"));
    }
    if (reader_.at("[")) {
        reader_.fail(next, say("only a list has items, and only by its name"),
                     value.kind == Expression::Kind::Item
                         ? say("there are no lists of lists; keep a table in one: a[y * 8 + x]")
                         : say("make the list first, a = [1, 2, 3], and then write a[i]"));
    }
    if (reader_.at("in") || (reader_.at("not") && reader_.peek(1).is("in"))) {
        reader_.fail(next, say("the 'in' operator is not part of Ognivo"),
                     say("write x == 1 or x == 2, or search the list with a loop"));
    }
}

// call = NAME "(" [argument {"," argument} [","]] ")"
Expression ExpressionParser::call() {
    Expression node = make(Expression::Kind::Call, reader_.peek().span);
    node.text = reader_.take().text;
    reader_.expect("(");
    while (!reader_.accept(")")) {
        const bool follows_keyword =
            !node.operands.empty() && node.operands.back().kind == Expression::Kind::Keyword;
        node.operands.push_back(argument());
        if (follows_keyword && node.operands.back().kind != Expression::Kind::Keyword) {
            reader_.fail(node.operands.back().span, say("this argument comes after a named one"),
                         say("put sep= and end= last"));
        }
        expect_comma_or(")");
    }
    return finish(std::move(node));
}

// argument = [NAME "="] expression
Expression ExpressionParser::argument() {
    if (!reader_.at(Token::Kind::Name) || !reader_.peek(1).is("=")) return expression();
    Expression node = make(Expression::Kind::Keyword, reader_.peek().span);
    node.text = reader_.take().text;
    reader_.expect("=");
    node.operands.push_back(expression());
    return finish(std::move(node));
}

void ExpressionParser::expect_comma_or(std::string_view closer) {
    if (reader_.at("for")) {
        reader_.fail(reader_.peek().span, say("comprehensions are not part of Ognivo"),
                     say("make the list, a = [0] * 8, and fill it in a 'for' loop"));
    }
    if (!reader_.accept(",") && !reader_.at(closer)) {
        reader_.fail_at_next(expected_comma_or(closer, reader_.peek()),
                             say("is a comma or an operator missing?"));
    }
}

// item = NAME "[" expression "]"
Expression ExpressionParser::item() {
    Expression node = make(Expression::Kind::Item, reader_.peek().span);
    node.text = reader_.take().text;
    reader_.expect("[");
    if (!reader_.at(":")) node.operands.push_back(expression_or_tuple());
    if (reader_.at(":")) {
        reader_.fail(reader_.peek().span, say("slices are not part of Ognivo"),
                     say("take the items one by one, in a 'for' loop"));
    }
    reader_.expect("]");
    return finish(std::move(node));
}

// atom = NUMBER | NAME | "True" | "False" | "None" | "..." | text | bracketed | list
Expression ExpressionParser::atom() {
    if (reader_.at(Token::Kind::Name)) return name(NameOf::Variable);
    if (reader_.at(Token::Kind::Text) || reader_.at(Token::Kind::FormatStart)) return text();
    if (reader_.at("(")) return bracketed();
    if (reader_.at("[")) return list();
    if (reader_.at("None")) return make(Expression::Kind::None, reader_.take().span);
    if (reader_.at("...")) return make(Expression::Kind::Ellipsis, reader_.take().span);
    if (!reader_.at(Token::Kind::Number) && !reader_.at("True") && !reader_.at("False")) {
        fail_expecting_value();
    }
    const Token& token = reader_.take();
    Expression node = make(Expression::Kind::Number, token.span);
    node.text = token.text;
    node.number = token.is("True") ? 1 : token.number;
    return node;
}

void ExpressionParser::fail_expecting_value() {
    const Token& before = reader_.previous();
    const Token& found = reader_.peek();
    const bool starts_line = &found == reader_.line().data();
    if ((before.is("+") || before.is("-")) && reader_.previous(2).is(before.text)) {
        reader_.fail(reader_.previous(2).span,
                     say("there is no '{sign}{sign}' operator", before.text),
                     say("write x {sign}= 1", before.text));
    }
    if (found.is("*") && (starts_line || before.is("(") || before.is(",") || before.is("["))) {
        reader_.fail(found.span, say("unpacking with '*' is not part of Ognivo"),
                     say("take a list's items one by one: for x in a: print(x, end=\" \")"));
    }
    if (found.is("//") && starts_line) {
        reader_.fail(found.span, say("'//' divides, and does not start a comment"),
                     say("a comment starts with '#'"));
    }
    reader_.fail_at_next(expected_value(found), found.is("not")
                                                    ? say("put it in brackets: (not x)")
                                                    : say("write a number, a name or a call here"));
}

// bracketed = "(" [expression_or_tuple] ")"
Expression ExpressionParser::bracketed() {
    const iskra::Span start = reader_.take().span;
    if (reader_.accept(")")) return finish(make(Expression::Kind::Tuple, start));
    Expression inner = expression_or_tuple();
    reject_assignment();
    expect_comma_or(")");
    reader_.expect(")");
    return inner;
}

// list = "[" [expression {"," expression} [","]] "]"
Expression ExpressionParser::list() {
    Expression node = make(Expression::Kind::List, reader_.take().span);
    while (!reader_.accept("]")) {
        node.operands.push_back(expression());
        expect_comma_or("]");
    }
    return finish(std::move(node));
}

// text = {TEXT | FORMAT_START {TEXT | field} FORMAT_END}
Expression ExpressionParser::text() {
    Expression node = make(Expression::Kind::Text, reader_.peek().span);
    for (bool in_format = false;;) {
        if (reader_.at(Token::Kind::Text)) {
            node.operands.push_back(make(Expression::Kind::Text, reader_.peek().span));
            node.operands.back().text = reader_.take().text;
        } else if (reader_.accept(in_format ? Token::Kind::FormatEnd : Token::Kind::FormatStart)) {
            in_format = !in_format;
            node.kind = Expression::Kind::Format;
        } else if (in_format) {
            node.operands.push_back(field());
        } else {
            break;
        }
    }
    if (node.kind == Expression::Kind::Text) {
        for (const Expression& piece : std::exchange(node.operands, {})) node.text += piece.text;
    }
    return finish(std::move(node));
}

// field = "{" expression "}"
Expression ExpressionParser::field() {
    reader_.expect("{");
    Expression value = expression();
    if (reader_.at(":") || reader_.at("!") || reader_.at("=") || reader_.at(":=")) {
        reader_.fail(reader_.peek().span,
                     say("formats and conversions in an f-string are not part of Ognivo"),
                     say("put only a value in the braces: f\"x = {{x}}\""));
    }
    reader_.expect("}");
    return value;
}

}  // namespace ognivo::front
