// The generator's part for statements.

#include <algorithm>

#include <fmt/core.h>

#include "tests/differential/harness/generator.hpp"

namespace iskra::differential {

void Generator::statement() {
    --budget_;
    const bool may_nest = indent_ < 4 && budget_ > 0;
    if (may_nest && rounds_ * 3 <= kRoundsAllowed && tries(Feature::Loops, 30)) return loop();
    if (may_nest && tries(Feature::Guards, 30)) return guarded_use();
    if (may_nest && dice_.percent(25)) return branch();
    if (dice_.percent(38)) return effect();
    assignment();
}

// The variables that it defines are forgotten, as they may not have been assigned.
void Generator::block(const std::string& first, const std::string& last) {
    const std::size_t known = variables_.size();
    ++indent_;
    if (!first.empty()) line(first);
    do {
        statement();
    } while (budget_ > 0 && dice_.percent(45));
    if (!last.empty()) line(last);
    --indent_;
    variables_.resize(known);
}

std::string Generator::target() {
    if (!lists_.empty() && dice_.percent(40)) return item(1).text;
    std::vector<Variable*> writable;
    for (Variable& variable : variables_) {
        if (variable.is_writable) writable.push_back(&variable);
    }
    return writable.empty() ? "" : dice_.pick(writable)->name;
}

void Generator::assignment() {
    const std::string first = dice_.percent(80) ? target() : "";
    if (first.empty()) return define_variable();
    if (tries(Feature::Tuples, 60)) {
        const std::string second = target();
        if (second.empty()) return line(first + " = " + value().text);
        if (dice_.percent(25)) return line(join({first, " = ", second, " = ", value().text}));
        if (dice_.percent(30)) return line(fmt::format("{0}, {1} = {1}, {0}", first, second));
        const std::string third = dice_.percent(20) ? target() : "";
        return line(
            join({first, ", ", second, third.empty() ? "" : ", " + third, " = ", value(1).text,
                  ", ", value(1).text, third.empty() ? "" : ", " + value(0).text}));
    }
    if (dice_.percent(45)) return line(first + " = " + value().text);

    const auto [op, level] = arithmetic_operator();
    const Code right = right_operand(op, 1);
    line(core_only_ ? first + " = " + combine({first}, op, level, right).text
                    : fmt::format("{} {}= {}", first, op, right.text));
}

std::string Generator::text() {
    return dice_.pick(
        {"", " ", "a", "x =", ", ", "\\n", "\\n>", "ok\\n", "я", "\\x00\\t", "long text"});
}

void Generator::print() {
    if (!tries(Feature::Text, 80)) return line("print(" + value().text + ")");
    std::string arguments;
    const auto add = [&](const std::string& argument) {
        arguments += (arguments.empty() ? "" : ", ") + argument;
    };
    for (int count = dice_.pick({0, 1, 2, 2, 3}); count > 0; --count) {
        if (dice_.percent(60)) {
            add(value(1).text);
        } else if (dice_.percent(60)) {
            add(join({"\"", text(), "\""}));
        } else {
            add(join({"f\"", text(), "{", value(1).text, "}", dice_.pick({"", "{{", "."}), "\""}));
        }
    }
    if (dice_.percent(25)) add(join({"sep='", text(), "'"}));
    if (dice_.percent(25)) add(join({"end='", text(), "'"}));
    line("print(" + arguments + ")");
}

void Generator::effect() {
    if (tries(Feature::Functions, 40) || tries(Feature::Assembly, 25)) {
        if (const std::string called = call(false, 1); !called.empty()) return line(called);
    }
    if (tries(Feature::Plot, 45) || tries(Feature::Screen, 30)) {
        return line(join({tries(Feature::Screen, 40) ? "unplot(" : "plot(", value(1).text, ", ",
                          value(1).text, ")"}));
    }
    if (tries(Feature::Screen, 15)) return line("clear()");
    if (tries(Feature::Devices, 35)) return line("frame(" + value(0).text + ")");
    if (tries(Feature::Traps, 30)) {
        return line("assert " + condition().text);
    }
    if (dice_.percent(6)) return line(dice_.percent(40) ? "pass" : value(1).text);
    print();
}

void Generator::branch() {
    if (!core_only_ && (in_loop_ || function_ != nullptr) && dice_.percent(45)) return jump();
    if (dice_.percent(10)) {
        // A variable that only some paths assign.
        const std::string name = new_name();
        line(join({"if ", condition().text, ": ", name, " = ", value(1).text}));
        variables_.push_back({.name = name});
        return;
    }
    line("if " + condition().text + ":");
    block();
    while (budget_ > 0 && dice_.percent(20)) {
        line("elif " + condition().text + ":");
        block();
    }
    if (dice_.percent(40)) {
        line("else:");
        block();
    }
}

void Generator::jump() {
    std::string leave = may_continue_ && dice_.percent(50) ? "continue" : "break";
    if (function_ != nullptr && (!in_loop_ || dice_.percent(30))) {
        leave = function_->returns_value ? "return " + value(1).text : "return";
    }
    const std::string header = "if " + condition().text + ":";
    if (dice_.percent(70)) return line(header + " " + leave);
    line(header);
    block("", leave);
}

void Generator::loop() {
    const int most_rounds = kRoundsAllowed / rounds_;
    if (tries_full(60)) return for_loop(most_rounds);
    while_loop(most_rounds);
}

// `continue` would skip a counter's step at the end of the body, so such a body has none.
void Generator::loop_body(int rounds, const std::string& first, const std::string& last) {
    const int outer_rounds = std::exchange(rounds_, rounds_ * std::max(rounds, 1));
    const bool was_in_loop = std::exchange(in_loop_, true);
    const bool could_continue = std::exchange(may_continue_, last.empty());
    most_rounds_ = std::max(most_rounds_, rounds_);
    budget_ -= 3;
    block(first, last);
    rounds_ = outer_rounds;
    in_loop_ = was_in_loop;
    may_continue_ = could_continue;
}

void Generator::while_loop(int most_rounds) {
    if (dice_.percent(8)) {
        line(join({"while read() ", dice_.pick({">", "!=", "<="}), " ", at_level(value(0), kBitOr),
                   ":"}));
        return loop_body(8);  // The input runs out, if nothing else ends it.
    }

    const std::string counter = new_name();
    int rounds = dice_.between(1, std::min(most_rounds, 9));
    const int stride = dice_.pick({1, 1, 1, 2, 3});
    const int start = dice_.pick({0, 0, 1, 120, 200});
    std::string initial = std::to_string(start);
    std::string test;
    std::string next = fmt::format("{} + {}", counter, stride);
    switch (dice_.between(0, core_only_ ? 4 : 6)) {
        case 0: test = fmt::format("{} < {}", counter, start + rounds * stride); break;
        case 1:
            initial = below(rounds + 1).text;
            test = fmt::format("{} >= {}", rounds * stride, counter);
            break;
        case 2:
            initial = below(rounds + 1).text;
            test = counter + dice_.pick({" > 0", " != 0", " != 255", " < 128"});
            next = counter + " - 1";
            break;
        case 3:  // It passes through 255 and 0.
            initial = std::to_string(255 - rounds / 2 * stride);
            test = fmt::format("{} != {}", counter, to_byte(255 + (rounds - rounds / 2) * stride));
            break;
        case 4:
            initial = value(1).text;
            rounds = 8;
            test = counter + " != 0";
            next = tries_full(50) ? counter + " >> 1" : fmt::format("{0} & {0} - 1", counter);
            break;
        case 5:
            test = join({counter, " < ", std::to_string(start + rounds * stride), " and ",
                         at_level(condition(), kNot)});
            break;
        default:
            test = "True";
            next += fmt::format("\n{:{}}if {} > {}: break", "", 4 * indent_ + 4, counter,
                                start + rounds * stride);
    }
    line(counter + " = " + initial);
    line("while " + test + ":");
    variables_.push_back({.name = counter, .is_writable = false});
    const std::string step = counter + " = " + next;
    const bool steps_first = dice_.percent(35);
    loop_body(rounds, steps_first ? step : "", steps_first ? "" : step);
}

void Generator::for_loop(int most_rounds) {
    int rounds = 0;
    std::string sequence;
    if (!lists_.empty() && dice_.percent(45)) {
        const List list = dice_.pick(lists_);
        rounds = list.length;
        sequence = dice_.percent(50) ? list.name : "range(len(" + list.name + "))";
    } else {
        sequence = "range(" + range_arguments(most_rounds, rounds) + ")";
    }

    const Variable old =
        variables_.empty() ? Variable{.is_writable = false} : dice_.pick(variables_);
    const bool is_new = !old.is_writable || dice_.percent(85);
    if (is_new) variables_.push_back({.name = new_name()});
    line(fmt::format("for {} in {}:", is_new ? variables_.back().name : old.name, sequence));
    loop_body(rounds);
    if (is_new && dice_.percent(60)) variables_.pop_back();
}

std::string Generator::range_arguments(int most_rounds, int& rounds) {
    rounds = dice_.between(1, std::min(most_rounds, 9));
    if (dice_.percent(25)) return std::to_string(rounds);
    if (dice_.percent(20)) return below(rounds + 1).text;
    if (dice_.percent(15)) return join({below(rounds + 1).text, ", ", below(rounds + 1).text});
    if (dice_.percent(15))
        return join({below(rounds + 1).text, dice_.pick({", 0", ", -1"}), ", -1"});

    const int stride = dice_.pick({1, 1, 2, 3, 7, 16, 64, 100, 128, 255});
    const bool is_up = dice_.percent(50);
    std::string start;
    std::string stop;
    if (256 / stride <= most_rounds && dice_.percent(60)) {
        rounds = 256 / stride;
        start = dice_.percent(70) ? below(256).text : is_up ? "0" : "255";
        stop = dice_.percent(60) ? below(256).text : is_up ? "256" : "-1";
    } else {
        // A short way, that ends at the edge of the bytes or near it.
        const int length = std::min(rounds * stride - dice_.between(0, stride - 1), 250);
        const int margin = dice_.between(0, 3);
        start = std::to_string(is_up ? 256 - margin - length : margin - 1 + length);
        stop = std::to_string(is_up ? 256 - margin : margin - 1);
    }
    if (is_up && stride == 1) return start == "0" ? stop : start + ", " + stop;
    return fmt::format("{}, {}, {}", start, stop, is_up ? stride : -stride);
}

}  // namespace iskra::differential
