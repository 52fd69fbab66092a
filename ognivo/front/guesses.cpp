#include "ognivo/front/guesses.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace ognivo::front {
namespace {

Expression name_from(const Token& token, ExpressionParser& expressions) {
    Expression name = expressions.make(Expression::Kind::Name, token.span);
    name.text = token.text;
    return name;
}

Statement assignment_to(std::vector<Expression> names, iskra::Span span,
                        ExpressionParser& expressions) {
    if (names.empty()) return {.kind = Statement::Kind::Invalid, .span = span};
    return {.kind = Statement::Kind::Assign,
            .span = span,
            .targets = std::move(names),
            .value = expressions.make(Expression::Kind::Invalid, span)};
}

// The indexes of the tokens that are not in brackets, nor brackets themselves.
std::vector<std::size_t> outside_brackets(std::span<const Token> tokens) {
    std::vector<std::size_t> indexes;
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is_bracket("([{")) {
            ++depth;
        } else if (tokens[i].is_bracket(")]}")) {
            depth = std::max(depth - 1, 0);
        } else if (depth == 0) {
            indexes.push_back(i);
        }
    }
    return indexes;
}

// `x =`, `x +=`, `x: int =`, `a, b =` or `x = y =`, with anything or nothing after it.
Statement guess_assignment(std::span<const Token> tokens, iskra::Span span,
                           ExpressionParser& expressions) {
    const std::vector<std::size_t> outer = outside_brackets(tokens);
    std::size_t last_sign = 0;
    for (const std::size_t i : outer) {
        if (tokens[i].assigns()) last_sign = i;
    }

    const auto separates = [](const Token& token) { return token.is(",") || token.assigns(); };
    std::vector<Expression> names;
    for (const std::size_t i : outer) {
        if (i >= last_sign || tokens[i].kind != Token::Kind::Name) continue;
        const bool stands_alone = i == 0 ? separates(tokens[1]) || tokens[1].is(":")
                                         : separates(tokens[i - 1]) && separates(tokens[i + 1]);
        if (stands_alone) names.push_back(name_from(tokens[i], expressions));
    }

    Statement statement = assignment_to(std::move(names), span, expressions);
    const bool makes_list = statement.targets.size() == 1 && tokens[last_sign].is("=") &&
                            last_sign + 1 < tokens.size() && tokens[last_sign + 1].is_bracket("[");
    if (makes_list) {
        statement.value->kind = Expression::Kind::List;
        statement.value->operands.push_back(expressions.make(Expression::Kind::Invalid, span));
    }
    return statement;
}

Statement guess_global(std::span<const Token> tokens, ExpressionParser& expressions) {
    Statement statement{.kind = Statement::Kind::Global, .span = tokens[0].span};
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Name)
            statement.targets.push_back(name_from(token, expressions));
    }
    return statement;
}

// The function's own name, if it has one, and then its parameters.
std::vector<Expression> names_in_def(std::span<const Token> header, ExpressionParser& expressions) {
    std::vector<Expression> names;
    for (std::size_t i = 1; i < header.size() && !header[i].is_bracket(")"); ++i) {
        const Token& before = header[i - 1];
        if (header[i].kind != Token::Kind::Name || before.is(":") || before.is("=")) continue;
        names.push_back(name_from(header[i], expressions));
    }
    return names;
}

std::vector<Expression> names_in_for(std::span<const Token> header, ExpressionParser& expressions) {
    std::vector<Expression> names;
    for (std::size_t i = 1; i < header.size() && header[i].kind == Token::Kind::Name; i += 2) {
        if (i > 1 && !header[i - 1].is(",")) break;
        names.push_back(name_from(header[i], expressions));
    }
    return names;
}

}  // namespace

void guess_simple_statements(std::span<const Token> line, ExpressionParser& expressions,
                             Block& block) {
    while (!line.empty()) {
        const auto end = std::ranges::find_if(line, [](const Token& t) { return t.is(";"); });
        const std::span<const Token> part(line.begin(), end);
        block.push_back(line[0].is("global") ? guess_global(part, expressions)
                                             : guess_assignment(part, line[0].span, expressions));
        line = line.subspan(std::min(part.size() + 1, line.size()));
    }
}

Statement guess_function(std::span<const Token> header, ExpressionParser& expressions) {
    Statement function{.kind = Statement::Kind::Def,
                       .span = header[0].span,
                       .targets = names_in_def(header, expressions)};
    if (header.size() > 1 && header[1].kind == Token::Kind::Name) {
        function.name = header[1].text;
        function.span = header[1].span;
        function.targets.erase(function.targets.begin());
    }
    return function;
}

Statement guess_bindings(std::span<const Token> header, ExpressionParser& expressions) {
    std::vector<Expression> names;
    if (header[0].is("for")) names = names_in_for(header, expressions);
    if (header[0].is("def")) names = names_in_def(header, expressions);
    return assignment_to(std::move(names), header[0].span, expressions);
}

}  // namespace ognivo::front
