// Calls of the built-in functions that give a number.

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

std::optional<Code> Generator::builtin(int depth) {
    const auto of = [](const std::string& function, const Code& argument) {
        return Code{function + "(" + argument.text + ")", kAtom, argument.may_be_constant};
    };
    if (exactness_ != Exactness::Plain) {
        if (tries(Feature::Totals, 45)) return total(depth);
        if (tries(Feature::Chance, 35)) return random_number(depth);
        if (tries(Feature::Arithmetic, 25)) {
            exactness_ = Exactness::Exact;
            return of("abs", arithmetic(depth));
        }
    }
    if (tries(Feature::MinMax, 30)) return extreme(depth);
    if (tries(Feature::Truths, 15)) return of("int", truth(depth));
    if (tries(Feature::Arithmetic, 5)) return of("int", number(depth));
    if (tries(Feature::Characters, 30) || tries(Feature::Texts, 15)) {
        const Code character = stored({Kind::Character}, depth + 1);
        const bool is_digit = !character.may_be_constant && dice_.percent(15);
        return of(is_digit ? "int" : "ord", character);
    }
    if (tries(Feature::Screen, 10)) {
        return Code{join({"pixel(", alone(depth).text, ", ", alone(depth).text, ")"})};
    }
    if (dice_.percent(8)) {
        if (const std::optional<Place> table = place(&Type::is_sequence, depth)) {
            return of("len", {table->code.text, kAtom, true});
        }
    }
    return std::nullopt;
}

std::string Generator::input() {
    return dice_.pick({"input()", "input()", "input('n? ')"});
}

Code Generator::reading() {
    if (!tries(Feature::Input, 80)) return {"read()"};
    return {join({"int(", input(), dice_.pick({"", "", ".strip()"}), ")"})};
}

Code Generator::extreme(int depth) {
    Code all = number(depth);
    for (int count = dice_.pick({1, 1, 1, 2, 3}); count > 0; --count) {
        const Code next = operand("<", depth);
        all = {all.text + ", " + next.text, kAtom, all.may_be_constant && next.may_be_constant};
    }
    return {dice_.pick({"min(", "max("}) + all.text + ")", kAtom, all.may_be_constant};
}

Code Generator::random_number(int depth) {
    exactness_ = Exactness::Exact;
    budget_ -= 2;
    const int low = dice_.pick({0, 0, 1, 1, -1, -128, 200, 1000});
    const int count = dice_.pick({1, 2, 4, 6, 8, 100, 255, 256});
    std::string called = fmt::format("randint({}, {})", low, low + count - 1);
    if (dice_.percent(35)) {
        called = low == 0 ? fmt::format("randrange({})", count)
                          : fmt::format("randrange({}, {})", low, low + count);
    } else if (!is_all_declared() && dice_.percent(20)) {
        // Its span may be empty, or too long.
        called = join({"randint(", below(4, 0).text, ", ", varying(number(depth)).text, ")"});
    } else if (dice_.percent(25)) {
        called = join({"randint(", below(4, depth).text, ", 3 + ", below(8, 0).at(kProduct), ")"});
    }
    return {random_prefix_ + called};
}

std::string Generator::divmod(int depth) {
    budget_ -= 3;
    return join({"divmod(", kept_exact(varying(number(depth))).text, ", ",
                 right_operand("//", depth).text, ")"});
}

}  // namespace iskra::differential
