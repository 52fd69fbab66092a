// What a loop or a generator goes through. `counter` is the type of the variable that takes the
// numbers of a range; only a loop can declare it.

#include <algorithm>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

Generator::Sequence Generator::sequence(const Type& counter) {
    const bool was_in_clause = std::exchange(in_clause_, true);
    Sequence all = simple_sequence(counter);
    if (tries(Feature::Walks, 30)) {
        const Sequence other = simple_sequence(counter);
        all = {fmt::format("zip({}, {})", all.text, other.text), record_of({all.item, other.item}),
               std::min(all.rounds, other.rounds), false, true};
        budget_ -= 2;
    }
    if (tries(Feature::Walks, 40)) {
        const std::string start = dice_.pick({"", "", "", ", 1", ", start=1", ", 253"});
        all = {fmt::format("enumerate({}{})", all.text, start),
               record_of({counter.number == NumberType::I8 ? number_of(NumberType::I16) : counter,
                          all.item}),
               all.rounds, false, true};
        budget_ -= 2;
    }
    in_clause_ = was_in_clause;
    return all;
}

Generator::Sequence Generator::simple_sequence(const Type& counter) {
    Sequence found;
    if (const auto table = dice_.percent(60) ? place(&Type::is_sequence) : std::nullopt) {
        found = {table->code.text, table->type.items[0], table->type.most_items()};
        if (dice_.percent(25))
            found = {"range(len(" + found.text + "))", counter, found.rounds, true};
    } else if (tries(Feature::Characters, 40)) {
        found = {constant(text_of(2)).text, {Kind::Character}, Type::kLongest};
    } else if (tries(Feature::Steps, 30) || tries(Feature::Tuples, 30) || dice_.percent(5)) {
        found = literal_sequence(counter);
    } else {
        found = range(counter);
    }
    if (tries(Feature::Walks, 35)) found.text = "reversed(" + found.text + ")";
    return found;
}

Generator::Sequence Generator::literal_sequence(const Type& counter) {
    Type item = single_type();
    if (item.is_number()) item = counter;
    const int length = dice_.between(2, 4);
    Listing items;
    const bool may_vary = can_make(table_of(Kind::Tuple, item, length));
    for (int i = 0; i < length; ++i) items.add(may_vary ? new_item(item, 0) : constant(item).text);
    return {dice_.percent(60) ? "(" + items.text + ")" : "[" + items.text + "]", item, length};
}

Generator::Sequence Generator::range(const Type& counter) {
    const int most_rounds = std::max(kRoundsAllowed / rounds_, 1);
    int rounds = dice_.between(1, std::min(most_rounds, 9));
    const std::string bounds = apart(Exactness::Exact, [&]() -> std::string {
        if (tries(Feature::Ranges, 70) || dice_.percent(10)) return exact_bounds(rounds);
        if (dice_.percent(25)) return std::to_string(rounds);
        if (dice_.percent(20)) return below(rounds + 1).text;
        if (dice_.percent(15)) return join({below(rounds + 1).text, ", ", below(rounds + 1).text});
        if (dice_.percent(15))
            return join({below(rounds + 1).text, dice_.pick({", 0", ", -1"}), ", -1"});

        const int stride = dice_.pick({1, 1, 2, 3, 7, 16, 64, 100, 128, 255});
        if (256 / stride > most_rounds || counter.is_declared() || dice_.percent(50)) {
            return bounds_near_edge(counter.number, rounds);
        }
        rounds = 256 / stride + 1;
        const bool is_up = dice_.percent(50);
        return join({dice_.percent(70) ? below(256).text
                     : is_up           ? "0"
                                       : "255",
                     ", ",
                     dice_.percent(60) ? below(256).text
                     : is_up           ? "256"
                                       : "-1",
                     ", ", std::to_string(is_up ? stride : -stride)});
    });
    return {"range(" + bounds + ")", counter, rounds, true};
}

// Arguments that would wrap if they were plain, and steps that are not constants.
std::string Generator::exact_bounds(int rounds) {
    const auto small = [&] { return combine({varying(leaf()), "&", decimal(rounds > 4 ? 7 : 3)}); };
    const auto less = [&](const Code& code, int amount) {
        return combine({code, "-", decimal(amount)}).text;
    };
    const Variable variable = dice_.pick(variables_);
    if (variable.type.is_number() && !variable.may_be_constant && dice_.percent(50)) {
        const std::string& name = variable.name;
        return dice_.pick({fmt::format("{0}, {0} + {1}", name, rounds),
                           fmt::format("{0}, {0} - {1}, -1", name, rounds),
                           fmt::format("{0} - 1, {0} + 2", name),
                           fmt::format("{0}, {0} + {1}, 100", name, rounds * 100 - 99)});
    }
    switch (dice_.between(0, 4)) {
        case 0: return less(combine({decimal(2), "*", small()}), 1);
        case 1: return join({small().text, ", ", less(small(), 1), ", -1"});
        case 2: return join({less(decimal(255), rounds), ", 256 - ", small().at(kProduct)});
        case 3: return join({small().text, ", 9, 1 + ", small().at(kProduct)});
        default: return join({small().text, ", ", less(small(), 1), ", ", less(small(), 2)});
    }
}

// A short way, that ends at an edge of the type or near it.
std::string Generator::bounds_near_edge(NumberType type, int rounds) {
    const auto [name, low, high] = info(type);
    const int stride = std::min(dice_.pick({1, 1, 2, 3, 16, 100, 255, 256, 7000}), high);
    const int length = std::min(rounds * stride - dice_.between(0, stride - 1), high - low - 4);
    const bool is_up = dice_.percent(50);
    const int edge = is_up ? std::min(high + 1, 65535) : std::max(low - 1, -32768);
    const int stop = edge + dice_.between(0, 3) * (is_up ? -1 : 1);
    const int start = stop + (is_up ? -length : length);
    if (tries(Feature::Ranges, 60) || tries(Feature::Walks, 20)) {
        return fmt::format("{}, {}, {} + (read() & 1)", start, stop, is_up ? stride : -stride - 1);
    }
    if (is_up && stride == 1) return fmt::format("{}, {}", start, stop);
    return fmt::format("{}, {}, {}", start, stop, is_up ? stride : -stride);
}

}  // namespace iskra::differential
