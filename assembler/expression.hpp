// Expressions, kept in postfix order so that no length of one can exhaust the call stack.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "assembler/lexer.hpp"
#include "assembler/reporter.hpp"

namespace iskra::assembler {

struct Expression {
    std::vector<Token> postfix{};  // `2 * (x + 1)` is `2 x 1 + *`.
    Span span{};
    UseId use = UseId::None;
};

/// Requires at least one token, and fails unless all of them make one expression.
[[nodiscard]] Expression parse_expression(Tokens tokens, UseId use);

/// Python's arithmetic, failing where a result needs more than 64 bits.
[[nodiscard]] std::int64_t compute(const Expression& expression,
                                   const std::function<std::int64_t(const Token&)>& value_of_name);

}  // namespace iskra::assembler
