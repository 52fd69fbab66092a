// Expressions, kept in postfix order so that no length of one can exhaust the call stack.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "assembler/lexer.hpp"
#include "assembler/reporter.hpp"

namespace iskra::assembler {

struct Expression {
    std::vector<Token> postfix{};  // `2 * (x + 1)` is `2 x 1 + *`.
    Span span{};
    UseId use = UseId::None;
    bool is_jump_target = false;  // Or that of a CALL.
};

/// Requires at least one token, and fails unless all of them make one expression.
[[nodiscard]] Expression parse_expression(Tokens tokens, UseId use);

/// Python's arithmetic, failing where a result needs more than 64 bits. `names` has the value of
/// each name in the postfix, in order.
[[nodiscard]] std::int64_t compute(const Expression& expression,
                                   std::span<const std::int64_t> names);

}  // namespace iskra::assembler
