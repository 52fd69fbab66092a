// Expressions that give a number, and never a truth value. Unless it says that it stands alone,
// each function writes a part of the current expression, and keeps `exactness_` up to date.

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

Code Generator::alone(int depth) {
    const bool is_plain = !is_all_declared() && dice_.percent(25);
    return apart(is_plain ? Exactness::Plain : Exactness::Open,
                 [&] { return kept_exact(number(depth)); });
}

Code Generator::number(int depth) {
    if (depth <= 0 || budget_ < -4 || dice_.percent(20)) return leaf();
    if (dice_.percent(12)) ++depth;
    --budget_;
    const Wanted is_usable = [&](const Type& type) { return can_take(type); };
    if (tries(Feature::Functions, 30) || tries(Feature::Assembly, 15)) {
        if (const std::optional<Place> result = call(is_usable, depth - 1)) return taken(*result);
    }
    if (tries(Feature::Tables, 30) || tries(Feature::Screen, 20) || tries(Feature::Tuples, 20)) {
        if (const std::optional<Place> item = place(is_usable, depth)) return taken(*item);
    }
    if (const std::optional<Code> called = builtin(depth - 1)) return *called;
    if (!in_clause_ && tries(Feature::Walrus, 30)) {
        const Variable variable = dice_.pick(variables_);
        if (variable.is_writable && can_take(variable.type)) {
            const Code value = stored(variable.type, depth - 1);
            return taken({{fmt::format("({} := {})", variable.name, value.text)}, variable.type});
        }
    }
    if (tries(Feature::Unary, 20)) {
        return {join({dice_.pick({"-", "-", "~", "~", "+", "-~"}),
                      varying(number(depth - 1)).at(kUnary)}),
                kUnary};
    }
    if (tries(Feature::Logic, 15)) {
        return combine({number(depth - 1), dice_.pick({"and", "or"}), number(depth - 1)});
    }
    if (tries(Feature::Logic, 25)) {
        const Code test = condition(depth - 1);
        const Code first = number(depth - 1);
        return conditional(test, first, number(depth - 1));
    }
    if (tries(Feature::Masks, 35)) return masked(depth - 1);
    if (tries(Feature::Arithmetic, 15)) return power(depth - 1);
    Code code = arithmetic(depth - 1);
    return dice_.percent(3) ? Code{code.at(kAtom), kAtom, code.may_be_constant} : code;
}

Code Generator::literal(int value) {
    if (value < 0) return decimal(value);
    std::string text = std::to_string(value);
    if (dice_.percent(6)) {
        text = dice_.pick({fmt::format("0x{:X}", value), fmt::format("0b_{:b}", value),
                           fmt::format("0o{:o}", value)});
    } else if (value >= 'a' && value <= 'z' && tries_full(50)) {
        text = fmt::format("ord('{}')", static_cast<char>(value));
    }
    return {text, kAtom, true};
}

// Mostly values at which a sign, a carry or the width changes.
int Generator::edge_value(NumberType type) {
    const auto [name, low, high] = info(type);
    if (dice_.percent(20)) return dice_.between(low, high);
    const int value = dice_.percent(45)
                          ? dice_.between(-4, 10)
                          : dice_.pick({-32768, -1000, -257, -256, -129, -128, -127, -1, 100, 127,
                                        128, 255, 256, 257, 1000, 32767, 32768, 65280, 65535});
    return fits(value, type) ? value : std::clamp(-value, low, high);
}

// It may wrap, but cannot overflow.
Code Generator::constant_expression() {
    const Code left = literal(dice_.byte());
    const std::string sign = is_all_declared() ? "|" : arithmetic_sign();
    const bool is_shift = sign == "<<" || sign == ">>";
    return combine(
        {left, sign, literal(is_shift ? dice_.between(0, 8) : std::max(dice_.byte(), 1))});
}

Code Generator::leaf() {
    --budget_;
    if (dice_.percent(uses(Feature::Input) ? 20 : 6)) return reading();
    if (tries(Feature::Devices, 15)) {
        return {random_prefix_.empty() ? dice_.pick({"keys()", "random()"}) : "keys()"};
    }
    if (dice_.percent(75)) {
        const auto found = place([&](const Type& type) { return can_take(type); }, 0);
        if (found) return taken(*found);
    }
    if (exactness_ == Exactness::Exact && tries(Feature::Declared, 40)) {
        return literal(edge_value(NumberType::U16));
    }
    return dice_.percent(8) ? constant_expression() : literal(dice_.byte());
}

bool Generator::can_take(const Type& type) const {
    return type.is_number() && (exactness_ != Exactness::Plain || !type.is_declared());
}

Code Generator::taken(const Place& place) {
    if (place.type.is_declared()) exactness_ = Exactness::Exact;
    return place.code;
}

// The same code, or if that may be a constant, something made of it that is not.
Code Generator::varying(const Code& code) {
    if (!code.may_be_constant) return code;
    std::vector<Place> unknowns;
    for (const Variable& variable : variables_) {
        if (!variable.may_be_constant && can_take(variable.type))
            unknowns.push_back({{variable.name}, variable.type});
    }
    return combine({code, dice_.pick({"+", "^", "^"}),
                    unknowns.empty() ? reading() : taken(dice_.pick(unknowns))});
}

// Where only declared numbers are to be used, makes one take part, if none has yet.
Code Generator::kept_exact(const Code& code) {
    if (!is_all_declared() || exactness_ == Exactness::Exact) return code;
    return combine({code, dice_.pick({"+", "-", "^"}),
                    taken({{variables_.front().name}, variables_.front().type})});
}

// From 0 to `limit` - 1, whether or not the expression is exact.
Code Generator::below(int limit, int depth) {
    if (dice_.percent(30)) return literal(dice_.between(0, limit - 1));
    const Code any = kept_exact(number(depth));
    if (tries(Feature::Divide, 50)) return combine({any, "%", literal(limit)});
    const int mask = static_cast<int>(std::bit_floor(static_cast<unsigned>(limit))) - 1;
    return combine({any, "&", literal(mask)});
}

}  // namespace iskra::differential
