// Statements, other than assignments and loops.

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

void Generator::statement() {
    --budget_;
    const bool may_nest = indent_ < 4 && budget_ > 0;
    if (may_nest && rounds_ * Type::kLongest <= kRoundsAllowed && tries(Feature::Loops, 38)) {
        return tries_full(70) ? for_loop() : while_loop();
    }
    if (may_nest && tries(Feature::Guards, 30)) return guarded_use();
    if (tries(Feature::Sharing, in_loop_ ? 45 : 20)) return pass_table_on();
    if (may_nest && dice_.percent(25)) return branch();
    if (dice_.percent(42)) return effect();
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

void Generator::effect() {
    if (tries(Feature::Functions, 40) || tries(Feature::Assembly, 25)) {
        if (const std::optional<Place> called = call({}, 1)) return line(called->code.text);
    }
    if (tries(Feature::Plot, 45) || tries(Feature::Screen, 30)) {
        return line(join({tries(Feature::Screen, 40) ? "unplot(" : "plot(", alone(1).text, ", ",
                          alone(1).text, ")"}));
    }
    if (tries(Feature::Screen, 15)) return line("clear()");
    if (tries(Feature::Devices, 35)) return line("frame(" + alone(0).text + ")");
    if (tries(Feature::Traps, 45)) {
        return line(join({"assert ", condition().text, dice_.pick({"", ", 'why not'"})}));
    }
    if (dice_.percent(6)) return line(dice_.percent(40) ? "pass" : alone(1).text);
    print();
}

void Generator::branch() {
    if (!is_core() && (in_loop_ || function_ != nullptr) && dice_.percent(45)) return jump();
    if (!is_all_declared() && dice_.percent(10)) {
        // A variable that only some paths assign.
        const std::string name = new_name();
        line(join({"if ", condition().text, ": ", name, " = ", alone(1).text}));
        variables_.push_back({name});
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
        leave = function_->result ? "return " + stored(*function_->result).text : "return";
    }
    const std::string header = "if " + condition().text + ":";
    if (dice_.percent(70)) return line(header + " " + leave);
    line(header);
    block("", leave);
}

}  // namespace iskra::differential
