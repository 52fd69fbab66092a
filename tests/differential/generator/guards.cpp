// Indexes and divisors that are wrong whenever their guard is false. An
// optimiser that runs such an operation early reads a port, which shows among the port events.

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

std::string Generator::any_number_name() {
    const Variable variable = dice_.pick(variables_);
    return variable.type.is_number() && !variable.may_be_constant ? variable.name
                                                                  : variables_.front().name;
}

// All but the first hide from the optimiser what they prove.
std::string Generator::guard_for(const std::string& index, int length) {
    const std::string other = any_number_name();
    return dice_.pick({fmt::format("{} < {}", index, length),
                       fmt::format("{0} ^ {1} ^ {1} < {2}", index, other, length),
                       fmt::format("{0} ^ {1} ^ {1} < {2}", index, other, length),
                       fmt::format("{0} < {2} or {1} * ({1} + 1) & 1", index, other, length)});
}

void Generator::guarded_use() {
    Variable list{"screen", table_of(Kind::List, {}, kScreenSize)};
    for (const Variable& variable : variables_) {
        const bool is_of_numbers =
            variable.type.kind == Kind::List && variable.type.items[0].is_number();
        if (is_of_numbers && dice_.percent(60)) list = variable;
    }
    // The ports follow the screen. Where a list lies is the compiler's choice.
    const int wild = list.name == "screen" ? dice_.between(8, 15) : dice_.between(130, 250);
    const std::string index = new_name();
    // It is assigned twice, or the compiler would refuse it as a constant.
    const std::string assignment =
        join({index, " = 0; ", index, " = ",
              dice_.pick({std::to_string(wild), std::to_string(wild),
                          fmt::format("{} & {}", alone(0).at(kBitAnd), wild | 7)})});

    const std::string guard = guard_for(index, list.type.length);
    const std::string item = list.name + "[" + index + "]";
    const std::string use = dice_.pick({
        fmt::format("if {}: print({})", guard, item),
        fmt::format("if {}: {} += 3", guard, item),
        fmt::format("if {}: {} = read()", guard, item),
        fmt::format("print({} if {} else 9)", item, guard),
        fmt::format("if {} and {}: print(1)", guard, item),
        fmt::format("if {0} ^ {1} != {2}: print(200 // ({0} ^ {1} ^ {2}))", index,
                    any_number_name(), wild),
    });

    budget_ -= 6;
    const bool is_assigned_first = dice_.percent(50);
    if (is_assigned_first) line(assignment);
    const bool makes_loop = !in_loop_ && rounds_ * 3 <= kRoundsAllowed;
    if (makes_loop)
        line(join({"for ", new_name(), " in range(",
                   apart(Exactness::Exact, [&] { return below(4); }).text, "):"}));
    indent_ += makes_loop ? 1 : 0;
    if (!is_assigned_first) line(assignment);
    line(use);
    indent_ -= makes_loop ? 1 : 0;
}

}  // namespace iskra::differential
