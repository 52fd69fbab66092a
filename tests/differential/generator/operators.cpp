// Arithmetic. Two operands that may be constants never meet, as an overflow would be an error.

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {
namespace {

bool is_one_token(const Code& code) {
    return code.text.find_first_of(" ([") == std::string::npos;
}

}  // namespace

Code Generator::arithmetic(int depth) {
    const std::string sign = arithmetic_sign();
    const bool takes_truth = tries(Feature::Truths, 25) || tries(Feature::Logic, 15);
    Code left = takes_truth ? truth(depth) : operand(sign, depth);
    const Code right = right_operand(sign, depth);
    // The language does not say how hard the compiler looks for a constant mask.
    if (right.may_be_constant || (sign == "&" && !is_one_token(left))) left = varying(left);
    return combine({left, sign, right});
}

std::string Generator::arithmetic_sign() {
    if (tries(Feature::Multiply, 35)) return "*";
    if (tries(Feature::Divide, 40)) return dice_.pick({"//", "%"});
    if (tries(Feature::Shift, 40)) return dice_.pick({"<<", ">>"});
    return dice_.percent(65) ? dice_.pick({"+", "-"}) : dice_.pick({"&", "|", "^"});
}

// Only here can a number be a negative constant, which therefore reaches no plain variable.
Code Generator::operand(const std::string& sign, int depth) {
    if (exactness_ == Exactness::Exact) {
        if (tries(Feature::Constants, 30)) return {dice_.pick(wide_constants_), kAtom, true};
        if (tries(Feature::Declared, 15)) return literal(edge_value(NumberType::I16));
        return number(depth);
    }
    if (sign != "+" && sign != "-" && sign != "*" && sign != "==" && sign != "!=")
        return number(depth);
    if (tries(Feature::Steps, 50)) {
        exactness_ = Exactness::Plain;
        return {stored({Kind::Step}, depth).at(kUnary), kUnary, true};
    }
    return tries(Feature::Unary, 15) ? constant({Kind::Step}) : number(depth);
}

Code Generator::right_operand(const std::string& sign, int depth) {
    if (sign == "<<" || sign == ">>") {
        const int limit = exactness_ == Exactness::Exact ? dice_.pick({4, 9, 18}) : 10;
        return dice_.percent(80) ? below(limit, depth) : varying(number(depth));
    }
    const bool divides = sign == "//" || sign == "%";
    if (divides && dice_.percent(45)) {
        const int value =
            exactness_ == Exactness::Exact ? edge_value(NumberType::Exact) : dice_.byte();
        return literal(value == 0 ? 10 : value);
    }
    Code right = operand(sign, depth);
    if (sign == "&" && !is_one_token(right)) return varying(right);
    if (!divides) return right;
    const bool may_trap = !right.may_be_constant && dice_.percent(uses(Feature::Traps) ? 80 : 15);
    return may_trap ? right : combine({right, "|", literal(1)});
}

// Steps that may leave the exact range, under a mask that may or may not excuse them.
Code Generator::masked(int depth) {
    Code inner = varying(number(depth));
    for (int count = dice_.between(1, 2); count > 0; --count) {
        const std::string sign =
            dice_.percent(25) ? arithmetic_sign() : dice_.pick({"+", "+", "-", "*", "<<"});
        inner = combine({inner, sign, right_operand(sign, 0)});
        if (dice_.percent(15)) inner = {dice_.pick({"~", "-"}) + inner.at(kUnary), kUnary};
    }
    const bool is_wide = exactness_ == Exactness::Exact && dice_.percent(60);
    if (dice_.percent(30)) return combine({inner, "%", decimal(is_wide ? 65536 : 256)});
    const Code mask = literal(is_wide ? dice_.pick({0xFFFF, 0xFFFF, 0x7FFF, 0xFF00, 0x1FF})
                                      : dice_.pick({255, 255, 127, 15, 0xF0}));
    return dice_.percent(80) ? combine({inner, "&", mask}) : combine({mask, "&", inner});
}

// The exponent is small, as Python would take long over a large one.
Code Generator::power(int depth) {
    budget_ -= 3;
    if (dice_.percent(70)) {
        return combine({varying(number(depth)), "**", decimal(dice_.pick({0, 1, 2, 2, 2, 3, 5}))});
    }
    const Code base = dice_.percent(60) ? decimal(dice_.pick({0, 2, 2, 3, 10})) : leaf();
    Code exponent = combine({varying(leaf()), "&", decimal(7)});
    if (exactness_ == Exactness::Exact && !is_all_declared() && dice_.percent(30)) {
        exponent = combine({exponent, "-", decimal(1)});
    }
    return combine({base, "**", exponent});
}

}  // namespace iskra::differential
