// The generator's part for expressions. It writes few brackets, so that precedence is tested too.

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "tests/differential/harness/generator.hpp"

namespace iskra::differential {

std::string Generator::at_level(const Code& code, int level) {
    return code.level < level || dice_.percent(3) ? "(" + code.text + ")" : code.text;
}

Generator::Code Generator::combine(const Code& left, const std::string& op, Level level,
                                   const Code& right) {
    return {join({at_level(left, level), " ", op, " ", at_level(right, level + 1)}), level,
            left.may_be_constant && right.may_be_constant};
}

Generator::Code Generator::literal(int value) {
    std::string text = std::to_string(value);
    if (dice_.percent(6)) {
        text = dice_.pick({fmt::format("0x{:X}", value), fmt::format("0b_{:b}", value),
                           fmt::format("0o{:o}", value)});
    } else if (value < 2 && tries_full(10)) {
        text = value == 1 ? "True" : "False";
    } else if (value >= 'a' && value <= 'z' && tries_full(50)) {
        text = fmt::format("ord('{}')", static_cast<char>(value));
    }
    return {text, kAtom, true};
}

Generator::Code Generator::leaf() {
    --budget_;
    if (dice_.percent(7)) return {"read()"};
    if (tries(Feature::Devices, 15)) return {dice_.pick({"keys()", "random()"})};
    if (!lists_.empty() && dice_.percent(4))
        return {"len(" + dice_.pick(lists_).name + ")", kAtom, true};
    if (variables_.empty() || dice_.percent(28)) return literal(dice_.byte());
    // The latest are the likeliest to be a parameter or a loop's variable.
    const Variable variable = dice_.percent(35) ? variables_.back() : dice_.pick(variables_);
    return {variable.name, kAtom, variable.may_be_constant};
}

Generator::Code Generator::value(int depth) {
    if (depth <= 0 || budget_ < -4 || dice_.percent(22)) return leaf();
    if (dice_.percent(12)) ++depth;
    --budget_;
    if (tries(Feature::Functions, 30) || tries(Feature::Assembly, 15)) {
        if (std::string called = call(true, depth - 1); !called.empty()) return {std::move(called)};
    }
    if (!lists_.empty() && dice_.percent(25)) return item(depth - 1);
    if (tries(Feature::Screen, 10)) {
        return {join({"pixel(", value(depth - 1).text, ", ", value(depth - 1).text, ")"})};
    }
    if (tries(Feature::Unary, 20)) {
        const Code operand = value(depth - 1);
        return {join({dice_.pick({"-", "-", "~", "~", "+", "-~"}), at_level(operand, kUnary)}),
                kUnary, operand.may_be_constant};
    }
    if (tries(Feature::MinMax, 20)) {
        const Code a = value(depth - 1);
        const Code b = value(depth - 1);
        return {fmt::format("{}({}, {})", dice_.pick({"min", "max"}), a.text, b.text), kAtom,
                a.may_be_constant && b.may_be_constant};
    }
    if (tries(Feature::Logic, 25)) return condition(depth);
    if (tries(Feature::Logic, 20)) {
        const Code test = condition(depth - 1);
        return {join({at_level(value(depth - 1), kOr), " if ", at_level(test, kOr), " else ",
                      value(depth - 1).text}),
                kConditional, test.may_be_constant};
    }
    return arithmetic(depth);
}

std::pair<std::string, Generator::Level> Generator::arithmetic_operator() {
    if (tries(Feature::Multiply, 25)) return {"*", kProduct};
    if (tries(Feature::Divide, 30)) return {dice_.pick({"//", "%"}), kProduct};
    if (tries(Feature::Shift, 30)) return {dice_.pick({"<<", ">>"}), kShift};
    if (dice_.percent(60)) return {dice_.pick({"+", "-"}), kSum};
    return dice_.pick<std::pair<std::string, Level>>(
        {{"&", kBitAnd}, {"|", kBitOr}, {"^", kBitXor}});
}

Generator::Code Generator::arithmetic(int depth) {
    const auto [op, level] = arithmetic_operator();
    const Code left = value(depth - 1);
    return combine(left, op, level, right_operand(op, depth - 1));
}

Generator::Code Generator::right_operand(const std::string& op, int depth) {
    if ((op == "<<" || op == ">>") && dice_.percent(70)) return below(dice_.pick({8, 10}), depth);
    if (op != "//" && op != "%") return value(depth);
    if (dice_.percent(45)) return literal(std::max(dice_.byte(), 1));
    Code divisor = value(depth);
    const bool may_trap = !divisor.may_be_constant && dice_.percent(uses(Feature::Traps) ? 80 : 15);
    return may_trap ? divisor : combine(divisor, "|", kBitOr, literal(1));
}

// Below `limit`, even as a constant that has not wrapped.
Generator::Code Generator::below(int limit, int depth) {
    if (dice_.percent(35)) return literal(dice_.between(0, limit - 1));
    Code any = value(depth);
    if (limit == 256 && !any.may_be_constant) return any;
    if (limit < 256 && tries(Feature::Divide, 50))
        return combine(any, "%", kProduct, literal(limit));
    const int mask = static_cast<int>(std::bit_floor(static_cast<unsigned>(limit))) - 1;
    return combine(any, "&", kBitAnd, literal(mask));
}

Generator::Code Generator::comparison(int depth) {
    Code chain = value(depth);
    chain = {at_level(chain, kBitOr), kComparison, chain.may_be_constant};
    do {
        --budget_;
        const Code next = dice_.percent(40) ? literal(dice_.byte()) : value(depth);
        chain.text += join(
            {dice_.pick({" < ", " <= ", " > ", " >= ", " == ", " != "}), at_level(next, kBitOr)});
        chain.may_be_constant = chain.may_be_constant && next.may_be_constant;
    } while (tries(Feature::Logic, 20));
    return chain;
}

Generator::Code Generator::condition(int depth) {
    if (depth > 0 && tries(Feature::Logic, 45)) {
        --budget_;
        const Code left = condition(depth - (dice_.percent(75) ? 1 : 0));
        if (dice_.percent(25)) return {"not " + at_level(left, kNot), kNot, left.may_be_constant};
        const Code right = condition(depth - 1);
        return dice_.percent(50) ? combine(left, "and", kAnd, right)
                                 : combine(left, "or", kOr, right);
    }
    return tries_full(25) ? value(depth) : comparison(depth);
}

Generator::Code Generator::item(int depth) {
    const List list = dice_.pick(lists_);
    if (dice_.percent(8)) return {fmt::format("{}[-{}]", list.name, dice_.between(1, list.length))};
    Code index;
    if (dice_.percent(uses(Feature::Traps) ? 50 : 3))
        index = dice_.percent(50) ? leaf() : below(list.length * 2, depth);
    if (index.text.empty() || index.may_be_constant) index = below(list.length, depth);
    return {list.name + "[" + index.text + "]"};
}

// Empty if no function can be called here.
std::string Generator::call(bool needs_value, int depth) {
    const bool may_recurse = !countdown_.empty() && recursive_calls_ < 2 && rounds_ <= 3;
    std::vector<const Function*> callable;
    for (const Function& function : functions_) {
        const bool is_in_reach = function.rounds > 0 ? function.rounds * rounds_ <= kRoundsAllowed
                                                     : function.is_recursive && may_recurse;
        if (is_in_reach && (function.returns_value || !needs_value)) callable.push_back(&function);
    }
    if (callable.empty()) return {};

    const Function& callee = dice_.percent(50) ? *callable.back() : *dice_.pick(callable);
    most_rounds_ = std::max(most_rounds_, callee.rounds * rounds_);
    if (callee.rounds == 0) ++recursive_calls_;
    --budget_;
    std::string arguments;
    for (int i = 0; i < callee.parameters; ++i) {
        if (i == 0 && callee.is_recursive) {
            arguments = callee.rounds == 0 ? countdown_ + " - 1" : below(4, depth).text;
        } else {
            arguments += (i == 0 ? "" : ", ") + value(depth).text;
        }
    }
    return callee.name + "(" + arguments + ")";
}

}  // namespace iskra::differential
