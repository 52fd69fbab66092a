// Assignments of every form.

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

void Generator::assignment() {
    if (unpacking()) return;
    const std::optional<Place> first =
        dice_.percent(80) ? target([](const Type&) { return true; }) : std::nullopt;
    if (!first) return tries(Feature::Tables, 25) ? define_table() : define_variable(any_type());
    if (tries(Feature::Tuples, 50) || (first->type.is_table() && dice_.percent(40))) {
        return multiple_assignment(*first);
    }
    if (first->type.is_number() && dice_.percent(50)) return update(*first);
    line(first->code.text + " = " + stored(first->type, 2).text);
}

std::optional<Generator::Place> Generator::target(const Wanted& wanted) {
    return place(wanted, 1, true);
}

void Generator::update(const Place& target) {
    const std::string sign = arithmetic_sign();
    const Code right = apart(Exactness::Open, [&] {
        static_cast<void>(taken(target));
        return kept_exact(right_operand(sign, 1));
    });
    line(is_core() ? target.code.text + " = " + combine({target.code, sign, right}).text
                   : fmt::format("{} {}= {}", target.code.text, sign, right.text));
}

void Generator::multiple_assignment(const Place& first) {
    const std::string& a = first.code.text;
    const Place second = *target([&](const Type& type) {
        return type == first.type || (type.is_number() && first.type.is_number());
    });
    const std::string& b = second.code.text;
    if (dice_.percent(30)) return line(fmt::format("{0}, {1} = {1}, {0}", a, b));
    if (dice_.percent(30)) {
        const bool is_exact = first.type.is_declared() || second.type.is_declared();
        const auto shared_number = [&] { return kept_exact(varying(number(2))); };
        const Code value = first.type.is_number()
                               ? apart(is_exact ? Exactness::Exact : Exactness::Open, shared_number)
                               : stored(first.type);
        return line(fmt::format("{} = {} = {}", a, b, value.text));
    }
    line(join({a, ", ", b, " = ", stored(first.type).text, ", ", stored(second.type).text}));
}

// A list lives on under another name while its first gets a new one, maybe from the same line. The
// change at the end must show in no list but the new one.
void Generator::pass_table_on() {
    const std::optional<Place> first = target(&Type::is_table);
    if (!first) return define_table();
    const std::string& name = first->code.text;
    const Place other = *target([&](const Type& type) { return type.accepts(first->type); });
    if (other.code.text == name) {
        variables_.push_back({new_name(), first->type});
        line(variables_.back().name + " = " + name);
    } else {
        line(other.code.text + " = " + name);
    }
    if (dice_.percent(25)) return;
    const bool is_new = can_make(first->type) && dice_.percent(70);
    line(name + " = " + (is_new ? made(first->type, 1) : stored(first->type)).text);
    budget_ -= 3;
    if (first->type.kind == Kind::List && first->type.items[0].is_number()) {
        update(item_of(*first, 0, 0));
    }
}

// Takes several values from one, if this is the time for it.
bool Generator::unpacking() {
    std::string value;
    Type type;
    if (tries(Feature::Input, 20)) {
        type = record_of({number_type(), number_type()});
        value = "map(int, " + input() + ".split())";
    } else if (tries(Feature::Arithmetic, 25)) {
        type = record_of({number_type(), number_type()});
        value = apart(type.is_declared() ? Exactness::Exact : Exactness::Open,
                      [&] { return divmod(1); });
    } else if (tries(Feature::Tuples, 30) || tries(Feature::Nesting, 25)) {
        const auto is_pair = [](const Type& other) {
            return other.kind != Kind::Text && other.length == 2 && !other.may_be_longer;
        };
        std::optional<Place> pair = dice_.percent(50) ? call(is_pair, 1) : std::nullopt;
        if (!pair) pair = place(is_pair);
        if (!pair) return false;
        type = record_of({pair->type.items.front(), pair->type.items.back()});
        value = pair->code.text;
    } else if (tries(Feature::Nesting, 20)) {
        const auto has_rows = [](const Type& other) {
            return other.kind == Kind::List && other.items[0].is_table();
        };
        const std::optional<Place> table = place(has_rows);
        if (!table) return false;
        const std::string row = item_of(*table, 0, 1).code.text;
        const std::string other = item_of(*table, 0, 0).code.text;
        line(dice_.percent(50) ? fmt::format("{0}, {1} = {1}, {0}", row, other)
                               : fmt::format("{} = {}", row, other));
        return true;
    } else {
        return false;
    }
    line(bind(type, Binding::Declaring, true) + " = " + value);
    return true;
}

}  // namespace iskra::differential
