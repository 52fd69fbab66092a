#include "ognivo/front/ast.hpp"

#include <array>

namespace ognivo::front {

std::string_view spelling(Operator op) {
    // clang-format off
    static constexpr std::array kSpellings{
        "+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>", "**",
        "<", "<=", ">", ">=", "==", "!=", "in", "not in",
        "-", "+", "~", "not", "and", "or",
    };
    // clang-format on
    return kSpellings[static_cast<std::size_t>(op)];
}

std::span<const Expression> parts_of(const Expression& expression) {
    if (expression.kind == Expression::Kind::Tuple) return expression.operands;
    return {&expression, 1};
}

std::optional<int> negated_literal(const Expression& expression) {
    if (expression.kind != Expression::Kind::Unary || expression.operators.size() != 1 ||
        expression.operators[0].op != Operator::Negate) {
        return std::nullopt;
    }
    const Expression& operand = expression.operands[0];
    if (operand.kind != Expression::Kind::Number || operand.number == 0) return std::nullopt;
    return operand.number;
}

}  // namespace ognivo::front
