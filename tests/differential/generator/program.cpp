// A program's outline: imports, variables, tables, functions, statements, results.

#include <algorithm>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

// Sizes vary, so that some programs fit even at -O0.
Generator::Generator(std::uint32_t seed, const Shape& shape)
    : dice_(seed),
      dialect_(shape.dialect),
      size_(dice_.between(shape.size / 4, shape.size)),
      budget_(size_) {
    choose_features();
}

void Generator::choose_features() {
    using enum Feature;
    const int chance = is_core() ? 50 : std::min(8 + size_ / 4, 60);
    for (int feature = 0; feature < static_cast<int>(is_core() ? Divide : Count); ++feature) {
        if (dice_.percent(chance)) features_.insert(static_cast<Feature>(feature));
    }
    if (dice_.percent(55)) features_.insert(Loops);
    if (dice_.percent(chance)) features_.erase(Traps);  // Or few long programs would finish.
    if (dice_.percent(50)) features_.erase(Assembly);   // Routines take much of the room.
    if (tries_full(25) || is_all_declared()) features_.insert(Declared);
    if (tries_full(8)) features_.insert(Sharing);
    if (tries(Sharing, 50) || tries(Tuples, 40) || uses(Recursion) || uses(Keywords))
        features_.insert(Functions);
    if (uses(Nesting) || uses(Sharing) || uses(Comprehensions) || tries(Walks, 70) ||
        tries(Totals, 60) || tries(Searches, 40)) {
        features_.insert(Tables);
    }
    if (tries(Sharing, 60) || uses(Walks) || uses(Ranges) || uses(LoopElse))
        features_.insert(Loops);
    if (uses(Codes) || tries(Characters, 30)) features_.insert({Characters, Codes});
    if (!is_all_declared()) return;
    for (const Feature needs_bytes : {Steps, Guards, Assembly}) features_.erase(needs_bytes);
}

Sample Generator::program() && {
    imports();
    if (uses(Feature::Constants)) define_constant();
    define_variable(number_type());
    for (int count = dice_.between(0, 1 + size_ / 20); count > 0; --count) {
        define_variable(single_type());
    }
    if (uses(Feature::Tables)) {
        if (dice_.percent(20)) {
            length_name_ = new_name();
            line(fmt::format("{} = {}", length_name_, kNamedLength));
        }
        for (int count = dice_.between(1, 1 + size_ / 20); count > 0; --count) define_table();
        if (tries(Feature::Sharing, 60)) pass_table_on();
    }
    if (uses(Feature::Screen) && !is_all_declared()) {
        variables_.push_back({"screen", table_of(Kind::List, {}, kScreenSize), false});
    }
    if (uses(Feature::Assembly)) {
        for (int count = dice_.between(1, 2); count > 0; --count) define_routine();
    }
    if (uses(Feature::Functions)) define_functions();

    if (tries_full(5)) {
        line("if __name__ == \"__main__\":");
        ++indent_;
    }
    const bool is_game = tries(Feature::Devices, 25);
    if (is_game) {
        line("while True:");
        ++indent_;
        rounds_ = 5;
    }
    if (const std::optional<Place> first = call({}, 1)) {
        const bool is_shown = can_show(first->type);
        line(is_shown ? "print(" + first->code.text + ")" : first->code.text);
    }
    do {
        statement();
    } while (budget_ > 0);
    show_results();
    if (is_game) line("frame(1)");

    Sample sample{.source = source_, .assembly = assembly_, .twin = twins_.empty() ? "" : source_};
    for (const auto& [declaration, definition] : twins_) {
        sample.twin.replace(sample.twin.find(declaration), declaration.size(), definition);
    }
    return sample;
}

// Some names are those that assembly, or the compiler itself, might want.
std::string Generator::new_name() {
    std::string name(1, static_cast<char>('a' + names_.size() % 26));
    if (dice_.percent(6)) {
        name = dice_.pick(
            {"R0", "OUT", "ADD", "L1", "SCREEN", "v_a", "tmp1", "__mul", "a_hi", "B", "A", "_"});
    }
    if (names_.contains(name)) name += "_" + std::to_string(names_.size());
    names_.insert(name);
    return name;
}

void Generator::line(const std::string& text) {
    source_.append(static_cast<std::size_t>(indent_) * 4, ' ');
    source_ += text;
    source_ += '\n';
}

void Generator::imports() {
    if (tries_full(3)) line("from iskra import *");
    if (!uses(Feature::Chance)) return;
    if (dice_.percent(50)) random_prefix_ = "random.";
    line(random_prefix_.empty() ? "from random import randint, randrange" : "import random");
}

void Generator::define_constant() {
    wide_constants_.push_back(new_name());
    const int value = dice_.pick({-1, -7, -128, -300, -32768, 256, 1000, 0xFF00, 0xFFFF});
    line(fmt::format("{} = {}", wide_constants_.back(), value));
}

// The first variable is a number that the compiler cannot know.
void Generator::define_variable(const Type& type) {
    Code initial;
    if (!type.is_number()) {
        initial = stored(type);
    } else if (!variables_.empty() && dice_.percent(25)) {
        initial = type.is_declared() || dice_.percent(75) ? constant(type) : constant_expression();
    } else if (variables_.empty() || dice_.percent(40)) {
        initial = type.is_declared() ? fitted(type.number, 0) : reading();
    } else {
        initial = stored(type);
        if (initial.may_be_constant) initial = constant(type);
    }
    if (variables_.empty() && initial.may_be_constant) initial = {"read() & 127"};

    const bool is_annotated = type.is_declared() || tries_full(4);
    variables_.push_back({new_name(), type, true, initial.may_be_constant});
    line(join({variables_.back().name, is_annotated ? ": " + type.annotation() : "", " = ",
               initial.text}));
}

// A wrong value is found only if it is printed.
void Generator::show_results() {
    for (const Variable& variable : std::vector(variables_)) {
        const Type& type = variable.type;
        const bool is_left_out = variable.name == "screen" || !can_show(type) ||
                                 (!type.has_table() && dice_.percent(35));
        if (is_left_out) continue;
        Place shown{{variable.name}, type};
        if (type.is_table() && !tries(Feature::Printing, 60)) {
            if (type.items[0].items.empty() && dice_.percent(50)) {
                line(fmt::format("for {0} in {1}: print({0})", new_name(), variable.name));
                continue;
            }
            while (shown.type.is_table()) shown = item_of(shown, 0, 0);
        }
        line("print(" + shown.code.text + ")");
    }
}

}  // namespace iskra::differential
