// The expression parser's part for what operators join: calls, items, literals and brackets.

#include <utility>

#include "ognivo/front/attribute_hints.hpp"
#include "ognivo/front/expression_parser.hpp"

namespace ognivo::front {

using iskra::say;

// primary = (call | line_of_input | atom) {"[" expression "]"}
Expression ExpressionParser::primary() {
    const bool at_name = reader_.at(Token::Kind::Name);
    const bool at_random = at_name && reader_.peek().text == "random" && reader_.peek(1).is(".") &&
                           is_in_random(reader_.peek(2).text) && reader_.peek(3).is("(");
    Expression value = at_random ? call(3) : at_name && reader_.peek(1).is("(") ? call(1) : atom();
    if (value.kind == Expression::Kind::Call && value.text == "input")
        value = line_of_input(std::move(value));
    for (int indexes = 0; reader_.at("["); ++indexes) {
        limit_chain(indexes);
        value = item(std::move(value));
    }
    reject_suffix(value);
    return value;
}

// line_of_input = call ["." "strip" "(" ")"] ["." "split" "(" ")"]
Expression ExpressionParser::line_of_input(Expression input) {
    const auto accept_method = [&](std::string_view method) {
        const bool is_there = reader_.at(".") && reader_.peek(1).text == method &&
                              reader_.peek(2).is("(") && reader_.peek(3).is(")");
        for (int i = 0; is_there && i < 4; ++i) reader_.take();
        return is_there;
    };
    accept_method("strip");  // A number is read without the spaces round it anyway.
    if (!accept_method("split")) return input;
    const iskra::Span start = input.span;
    return finish(start_with(Expression::Kind::Split, start, std::move(input)));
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
}

// call = (NAME | "random" "." NAME) "(" [argument {"," argument} [","]] ")"
Expression ExpressionParser::call(int words) {
    Expression node = make(Expression::Kind::Call, reader_.peek().span);
    for (int i = 0; i < words; ++i) node.text += reader_.take().text;
    reader_.expect("(");
    while (!reader_.accept(")")) {
        const bool follows_keyword =
            !node.operands.empty() && node.operands.back().kind == Expression::Kind::Keyword;
        node.operands.push_back(argument());
        if (follows_keyword && node.operands.back().kind != Expression::Kind::Keyword) {
            reader_.fail(node.operands.back().span, say("this argument comes after a named one"),
                         say("put the arguments that have names last"));
        }
        expect_comma_or(")");
    }
    return finish(std::move(node));
}

// argument = NAME "=" expression | "*" expression | named_expression [clauses]
Expression ExpressionParser::argument() {
    const iskra::Span start = reader_.peek().span;
    if (reader_.accept("*"))
        return finish(start_with(Expression::Kind::Starred, start, expression()));
    if (reader_.at(Token::Kind::Name) && reader_.peek(1).is("=")) {
        Expression node = make(Expression::Kind::Keyword, start);
        node.text = reader_.take().text;
        reader_.take();
        node.operands.push_back(expression());
        return finish(std::move(node));
    }
    const bool is_first = reader_.previous().is("(");
    Expression value = named_expression();
    if (!is_first || !reader_.at("for")) return value;
    Expression generator = comprehension(Expression::Kind::Generator, start, std::move(value));
    if (!reader_.at(")"))
        reader_.fail_expecting(")", say("put the generator in brackets of its own"));
    return generator;
}

void ExpressionParser::expect_comma_or(std::string_view closer) {
    if (!reader_.accept(",") && !reader_.at(closer)) {
        reader_.fail_at_next(expected_comma_or(closer, reader_.peek()),
                             say("is a comma or an operator missing?"));
    }
}

Expression ExpressionParser::item(Expression table) {
    const iskra::Span start = table.span;
    Expression node = start_with(Expression::Kind::Item, start, std::move(table));
    reader_.expect("[");
    if (!reader_.at(":")) node.operands.push_back(named_expression());
    if (reader_.at(":")) {
        reader_.fail(reader_.peek().span, say("slices are not part of Ognivo"),
                     say("go through the indexes with 'for i in range(start, stop):'\n"
                         "a[:] is list(a), and a[::-1] is list(reversed(a))\n"
                         "a == a[::-1] is all(x == y for x, y in zip(a, reversed(a)))"));
    }
    if (reader_.at(",")) {
        reader_.fail(reader_.peek().span, say("an item has one index in each pair of brackets"),
                     say("write m[i][j]"));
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
        reader_.fail(
            found.span, say("unpacking with '*' is not part of Ognivo"),
            say("only print takes it, as in print(*a); elsewhere write each item: a[0], a[1]"));
    }
    if (found.is("//") && starts_line) {
        reader_.fail(found.span, say("'//' divides, and does not start a comment"),
                     say("a comment starts with '#'"));
    }
    reader_.fail_at_next(expected_value(found), found.is("not")
                                                    ? say("put it in brackets: (not x)")
                                                    : say("write a number, a name or a call here"));
}

// bracketed = "(" [named_expression (clauses | {"," named_expression} [","])] ")"
Expression ExpressionParser::bracketed() {
    const iskra::Span start = reader_.take().span;
    if (reader_.accept(")")) return finish(make(Expression::Kind::Tuple, start));
    Expression inner = named_expression();
    if (reader_.at("for")) {
        inner = comprehension(Expression::Kind::Generator, start, std::move(inner));
    } else if (reader_.at(",")) {
        inner = start_with(Expression::Kind::Tuple, start, std::move(inner));
        while (reader_.accept(",") && !reader_.at(")"))
            inner.operands.push_back(named_expression());
        if (reader_.accept(")")) return finish(std::move(inner));
    }
    reject_assignment();
    expect_comma_or(")");
    reader_.expect(")");
    return inner;
}

// list = "[" [named_expression (clauses | {"," named_expression} [","])] "]"
Expression ExpressionParser::list() {
    Expression node = make(Expression::Kind::List, reader_.take().span);
    while (!reader_.accept("]")) {
        Expression element = named_expression();
        if (node.operands.empty() && reader_.at("for")) {
            node = comprehension(Expression::Kind::Comprehension, node.span, std::move(element));
            reader_.expect("]");
            break;
        }
        node.operands.push_back(std::move(element));
        expect_comma_or("]");
    }
    return finish(std::move(node));
}

// clauses = "for" loop_targets "in" level {"for" loop_targets "in" level | "if" level}
Expression ExpressionParser::comprehension(Expression::Kind kind, iskra::Span start,
                                           Expression element) {
    Expression node = make(kind, start);
    while (reader_.at("for") || reader_.at("if")) {
        limit_chain(static_cast<int>(node.operands.size()));
        const Token& keyword = reader_.take();
        Expression clause =
            make(keyword.is("if") ? Expression::Kind::If : Expression::Kind::For, keyword.span);
        if (keyword.is("for")) {
            clause.operands.push_back(loop_targets());
            reader_.expect("in");
        }
        clause.operands.insert(clause.operands.begin(), level(0));
        node.operands.push_back(finish(std::move(clause)));
    }
    node.operands.push_back(std::move(element));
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
            field(node);
        } else {
            break;
        }
    }
    if (node.kind == Expression::Kind::Text) {
        for (const Expression& piece : std::exchange(node.operands, {})) node.text += piece.text;
    }
    return finish(std::move(node));
}

// field = "{" expression ["=" TEXT] [":" TEXT] "}"
void ExpressionParser::field(Expression& format) {
    reader_.expect("{");
    const iskra::Span start = reader_.peek().span;
    Expression value = expression_or_tuple();
    if (reader_.at("!")) {
        reader_.fail(reader_.peek().span, say("conversions in an f-string are not part of Ognivo"),
                     say("leave out the '!' and its letter"));
    }
    if (reader_.at("=") || reader_.at(":")) {
        value = start_with(Expression::Kind::Field, start, std::move(value));
        if (reader_.accept("=")) {
            format.operands.push_back(make(Expression::Kind::Text, start));
            format.operands.back().text = reader_.take().text;
            value.number = 1;
        }
        if (reader_.accept(":")) {
            value.text = reader_.take().text;
            value.number = 0;  // Even an empty format takes the quotes away.
        }
        value = finish(std::move(value));
    }
    reader_.expect("}");
    format.operands.push_back(std::move(value));
}

}  // namespace ognivo::front
