// The parser's part that reads expressions, by recursive descent.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "ognivo/front/ast.hpp"
#include "ognivo/front/token_reader.hpp"

namespace ognivo::front {

/// Each function throws AbandonedLine after a syntax error.
class ExpressionParser {
public:
    explicit ExpressionParser(TokenReader& reader) : reader_(reader) {}

    [[nodiscard]] Expression expression();
    [[nodiscard]] Expression named_expression();
    [[nodiscard]] Expression expression_or_tuple();
    [[nodiscard]] Expression loop_targets();
    [[nodiscard]] Expression lone_expression();
    [[nodiscard]] Expression name(NameOf what);

    /// A new node, with an id of its own.
    [[nodiscard]] Expression make(Expression::Kind kind, iskra::Span span);
    [[nodiscard]] int count() const { return count_; }

private:
    [[nodiscard]] std::optional<OperatorUse> accept_operator(std::span<const Operator> choices);
    [[nodiscard]] Expression start_with(Expression::Kind kind, iskra::Span start, Expression first);
    [[nodiscard]] Expression finish(Expression node);

    [[nodiscard]] Expression level(std::size_t index);
    [[nodiscard]] Expression infix_chain(std::size_t index);
    [[nodiscard]] Expression prefix_chain(std::size_t index);
    [[nodiscard]] Expression power();
    [[nodiscard]] Expression loop_target();
    void reject_assignment();
    void limit_chain(int length);

    // primary_parser.cpp
    [[nodiscard]] Expression primary();
    [[nodiscard]] Expression call(int words);
    [[nodiscard]] Expression argument();
    [[nodiscard]] Expression item(Expression table);
    [[nodiscard]] Expression line_of_input(Expression input);
    [[nodiscard]] Expression atom();
    [[nodiscard]] Expression bracketed();
    [[nodiscard]] Expression list();
    [[nodiscard]] Expression comprehension(Expression::Kind kind, iskra::Span start,
                                           Expression element);
    [[nodiscard]] Expression text();
    void field(Expression& format);
    void expect_comma_or(std::string_view closer);
    void reject_suffix(const Expression& value);
    [[noreturn]] void fail_expecting_value();

    TokenReader& reader_;
    int count_ = 0;
    int exponents_ = 0;  // That are being read, one inside another.
};

}  // namespace ognivo::front
