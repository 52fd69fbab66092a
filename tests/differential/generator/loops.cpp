// Loops that end after a known number of rounds at most.

#include <algorithm>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

void Generator::while_loop() {
    const int rounds = dice_.between(1, Type::kLongest);
    if (dice_.percent(uses(Feature::Walrus) ? 50 : 8)) {
        // The input runs out, if nothing else ends it.
        const Code limit = literal(dice_.byte());
        std::string next = reading().text;
        if (uses(Feature::Walrus) && !is_all_declared()) {
            variables_.push_back({new_name()});
            next = fmt::format("({} := {})", variables_.back().name, next);
        }
        line(fmt::format("while {} {} {}:", next, dice_.pick({">", "!=", "<="}), limit.text));
        loop_body(Type::kLongest);
    } else if (is_all_declared() || tries(Feature::Declared, 60)) {
        declared_while(rounds);
    } else {
        counted_while(rounds);
    }
    loop_else();
}

void Generator::counted_while(int rounds) {
    const std::string counter = new_name();
    const int stride = dice_.pick({1, 1, 1, 2, 3});
    const int start = dice_.pick({0, 0, 1, 120, 200});
    const int stop = start + rounds * stride;
    const auto small = [&] { return apart(Exactness::Open, [&] { return below(rounds + 1); }); };
    std::string initial = std::to_string(start);
    std::string test;
    std::string next = fmt::format("{} + {}", counter, stride);
    switch (dice_.between(0, is_core() ? 4 : 6)) {
        case 0: test = fmt::format("{} < {}", counter, stop); break;
        case 1:
            initial = small().text;
            test = fmt::format("{} >= {}", rounds * stride, counter);
            break;
        case 2:
            initial = small().text;
            test = counter + dice_.pick({" > 0", " != 0", " != 255", " < 128"});
            next = counter + " - 1";
            break;
        case 3:  // It passes through 255 and 0.
            initial = std::to_string(255 - rounds / 2 * stride);
            test = fmt::format("{} != {}", counter, to_byte(255 + (rounds - rounds / 2) * stride));
            break;
        case 4:
            initial = alone(1).text;
            rounds = 8;
            test = counter + " != 0";
            next = tries_full(50) ? counter + " >> 1" : fmt::format("{0} & {0} - 1", counter);
            break;
        case 5: test = fmt::format("{} < {} and {}", counter, stop, condition().at(kNot)); break;
        default:
            test = "True";
            next += fmt::format("\n{:{}}if {} > {}: break", "", 4 * indent_ + 4, counter, stop);
    }
    line(counter + " = " + initial);
    run_while({counter}, test, next, rounds);
}

// The counter crosses a sign or a byte's edge, or shrinks to nothing.
void Generator::declared_while(int rounds) {
    const NumberType type = dice_.pick({NumberType::I8, NumberType::I16, NumberType::U16});
    const Variable counter{new_name(), number_of(type)};
    const std::string& name = counter.name;
    const std::string declaration = fmt::format("{}: {} = ", name, counter.type.annotation());
    if (dice_.percent(30)) {
        line(declaration + fitted(type, 0).text);
        return run_while(counter, name + " > 0", name + dice_.pick({" // 10", " >> 2"}), 8);
    }
    const int stride =
        type == NumberType::I8 ? dice_.pick({1, 1, 3}) : dice_.pick({1, 1, 100, 256});
    const int way = rounds * stride;
    const int low = std::clamp(edge_value(type) - way / 2, info(type).low, info(type).high - way);
    const bool is_up = dice_.percent(50);
    line(declaration + std::to_string(is_up ? low : low + way));
    run_while(counter,
              join({name, is_up ? dice_.pick({" < ", " <= ", " != "}) : dice_.pick({" > ", " >= "}),
                    std::to_string(is_up ? low + way : low)}),
              fmt::format("{} {} {}", name, is_up ? '+' : '-', stride), rounds + 1);
}

void Generator::run_while(const Variable& counter, const std::string& test, const std::string& step,
                          int rounds) {
    line("while " + test + ":");
    variables_.push_back({counter.name, counter.type, false});
    const std::string assignment = counter.name + " = " + step;
    const bool steps_first = dice_.percent(35);
    loop_body(rounds, steps_first ? assignment : "", steps_first ? "" : assignment);
}

void Generator::for_loop() {
    const Type counter = number_type();
    const Sequence source = sequence(counter);
    const std::size_t known = variables_.size();
    const Variable old = dice_.pick(variables_);
    const bool reuses =
        old.is_writable && old.type == source.item && !source.must_unpack && dice_.percent(15);
    const Binding binding = counter.is_declared() ? Binding::Declaring : Binding::AsHanded;
    const std::string target = reuses ? old.name : bind(source.item, binding, source.must_unpack);
    line(fmt::format("for {} in {}:", target, source.text));
    loop_body(source.rounds);

    // A number may be read though no round has assigned it.
    const bool is_kept = source.item.is_number() && !is_all_declared() && dice_.percent(40);
    if (!is_kept) variables_.resize(known);
    loop_else();
}

// `continue` would skip a counter's step at the end of the body, so such a body has none.
void Generator::loop_body(int rounds, const std::string& first, const std::string& last) {
    const int outer_rounds = std::exchange(rounds_, rounds_ * std::max(rounds, 1));
    const bool was_in_loop = std::exchange(in_loop_, true);
    const bool could_continue = std::exchange(may_continue_, last.empty());
    most_rounds_ = std::max(most_rounds_, rounds_);
    budget_ -= 3;
    const bool may_leave = last.empty() && tries(Feature::LoopElse, 70);
    block(first, may_leave ? "if " + condition(0).text + ": break" : last);
    rounds_ = outer_rounds;
    in_loop_ = was_in_loop;
    may_continue_ = could_continue;
}

void Generator::loop_else() {
    if (!tries(Feature::LoopElse, 80)) return;
    line("else:");
    block();
}

}  // namespace iskra::differential
