// A program that nearly fills the machine: functions and a main loop, made of idioms that recur.
// Here `budget_` is in bytes. They are estimated, so that a seed's program does not change when the
// compiler does.

#include <sstream>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

Sample Generator::crowded_program() && {
    features_ = {Feature::Logic, Feature::Shift};
    // Some have room to spare, or -O2 would seldom get to use its passes for speed.
    budget_ = dice_.percent(25) ? dice_.between(60, 110) : dice_.between(150, 230);
    for (int count = dice_.between(3, 5); count > 0; --count) {
        const bool is_read = variables_.empty() || dice_.percent(50);
        variables_.push_back({new_name(), {}, true, !is_read});
        line(variables_.back().name + " = " + (is_read ? "read()" : literal(dice_.byte()).text));
        budget_ -= 6;
    }
    for (int count = dice_.pick({0, 1, 2, 2, 3}); count > 0; --count) crowded_function();

    const bool is_game = dice_.percent(50);
    const bool is_endless = is_game && dice_.percent(50);
    line(is_endless
             ? "while True:"
             : join({"for ", new_name(), " in range(", decimal(dice_.between(8, 30)).text, "):"}));
    ++indent_;
    for (int count = is_game ? dice_.between(1, 3) : 0; count > 0; --count) {
        write_passage(new_passage(game_idiom(dice_)));
    }
    for (const Function& function : functions_) {
        crowded_call(function);
        if (budget_ > 0) crowded_statement();
        if (dice_.percent(70)) crowded_call(function);
    }
    while (budget_ > 0) crowded_statement();
    if (is_game) line("frame(1)");

    // A wrong value is found only if it is printed.
    if (!is_endless && dice_.percent(50)) --indent_;
    Code all{variables_[0].name};
    for (std::size_t i = 1; i < variables_.size(); ++i) {
        all = combine({all, dice_.pick({"+", "^"}), {variables_[i].name}});
    }
    line("print(" + all.text + ")");
    return {.source = source_};
}

// Its parameter hides a global, so that every passage is valid in every function.
void Generator::crowded_function() {
    Function function{.name = new_name()};
    const std::string parameter = dice_.percent(50) ? dice_.pick(variables_).name : "";
    if (!parameter.empty()) function.parameters.push_back({parameter});
    Listing globals;
    for (const Variable& variable : variables_) {
        if (variable.name != parameter) globals.add(variable.name);
    }
    line(fmt::format("def {}({}):", function.name, parameter));
    ++indent_;
    line("global " + globals.text);
    if (dice_.percent(60)) write_passage(recurring_passage());
    if (!functions_.empty() && dice_.percent(20)) line("if " + condition(0).text + ": return");
    write_passage(recurring_passage());
    if (!functions_.empty() && dice_.percent(50)) crowded_call(dice_.pick(functions_));
    --indent_;
    functions_.push_back(function);
}

void Generator::crowded_call(const Function& callee) {
    budget_ -= 4;
    line(callee.name + "(" + (callee.parameters.empty() ? "" : alone(1).text) + ")");
}

// A passage, or a choice between two paths that end alike.
void Generator::crowded_statement() {
    const Passage tail = recurring_passage();
    if (tail.idiom.bytes > 20 || dice_.percent(70)) return write_passage(tail);
    for (const std::string& header : {"if " + condition(0).text + ":", std::string("else:")}) {
        budget_ -= 4;
        line(header);
        ++indent_;
        if (!functions_.empty() && dice_.percent(40)) {
            crowded_call(dice_.pick(functions_));
        } else {
            write_passage(new_passage({6, dice_.pick({"$x += $k", "$x = $b", "print($x)"})}));
        }
        write_passage(tail);
        --indent_;
    }
}

// An earlier passage, perhaps with another operand in one place; or else a new one.
Generator::Passage Generator::recurring_passage() {
    if (passages_.empty() || dice_.percent(55)) {
        Passage passage = new_passage(any_idiom(dice_));
        if (passage.idiom.bytes <= 30) passages_.push_back(passage);
        return passage;
    }
    Passage passage = dice_.pick(passages_);
    if (dice_.percent(50)) {
        const char blank = dice_.pick({'x', 'y', 'k', 'r', 'b', 't'});
        passage.blanks[blank] = filling_for(blank);
    }
    return passage;
}

// Fills the blanks in, and adds the setup to the program.
Generator::Passage Generator::new_passage(const Idiom& idiom) {
    Passage passage{idiom};
    const std::size_t first = dice_.between(0, static_cast<int>(variables_.size()) - 1);
    for (std::size_t i = 0; i < 3; ++i) {
        passage.blanks["xyz"[i]] = variables_[(first + i) % variables_.size()].name;
    }
    const std::string whole = idiom.setup + idiom.body;
    for (std::size_t i = 1; i < whole.size(); ++i) {
        if (whole[i - 1] == '$' && !passage.blanks.contains(whole[i]))
            passage.blanks[whole[i]] = filling_for(whole[i]);
    }
    if (!idiom.setup.empty()) source_.insert(0, passage.filled(idiom.setup) + "\n");
    return passage;
}

std::string Generator::filling_for(char blank) {
    switch (blank) {
        case 'x':
        case 'y': return dice_.pick(variables_).name;
        case 'k':
        case 'l': return std::to_string(dice_.between(1, 7));
        case 'r':
        case 's': return std::to_string(dice_.between(0, 7));
        case 'b': return literal(dice_.byte()).text;
        case 'm': return dice_.pick({"7", "15", "63", "0x7F"});
        case 'e': return alone(2).text;
        case 'c': return condition(1).text;
        // A `u` is often the end of a `t`.
        case 't': return dice_.pick({"'game over'", "'you win'", "'нечёт'", "'счёт'", "'Score:'"});
        case 'u': return dice_.pick({"'over'", "'win'", "'чёт'", "'чёт'", "'ore:'"});
        default: return new_name();
    }
}

std::string Generator::Passage::filled(const std::string& pattern) const {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char c = pattern[i];
        text += c == '$' ? blanks.at(pattern[++i]) : std::string(1, c);
    }
    return text;
}

void Generator::write_passage(const Passage& passage) {
    budget_ -= passage.idiom.bytes;
    std::istringstream lines(passage.filled(passage.idiom.body));
    for (std::string text; std::getline(lines, text);) line(text);
}

}  // namespace iskra::differential
