// Making lists and tuples, and summing them up.

#include <algorithm>

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

Type Generator::table_type() {
    const auto kind = [&] { return dice_.percent(80) ? Kind::List : Kind::Tuple; };
    Type item = single_type();
    if (!tries(Feature::Nesting, 75)) {
        const int length = dice_.pick({1, 2, 3, 3, 4, 4, 5, 8});
        return table_of(kind(), item, length);
    }
    if (dice_.percent(45)) item = record_of({item, single_type()});
    if (item.kind != Kind::Record || dice_.percent(15)) {
        const int length = dice_.between(1, 3);
        item = table_of(kind(), item, length);
    }
    const int length = dice_.between(2, 3);
    return table_of(kind(), item, length);
}

// There is no heap, so recursion can make no tables, and rows are made only once.
bool Generator::can_make(const Type& type) const {
    if (std::ranges::any_of(type.items, &Type::has_table))
        return function_ == nullptr && rounds_ == 1 && !in_loop_;
    return !type.has_table() || function_ == nullptr || !uses(Feature::Recursion);
}

void Generator::define_table() {
    const Type type = table_type();
    if (!can_make(type)) return define_variable(single_type());
    const bool is_annotated = type.is_declared() || dice_.percent(5);
    const std::string initial = made(type, 1).text;
    variables_.push_back({new_name(), type, uses(Feature::Sharing)});
    line(join(
        {variables_.back().name, is_annotated ? ": " + type.annotation() : "", " = ", initial}));
}

Code Generator::made(const Type& type, int depth) {
    const int length =
        type.may_be_longer ? dice_.between(type.length, Type::kLongest) : type.length;
    if (type.kind == Kind::List) {
        if (depth > 0 && tries(Feature::Comprehensions, 70))
            return {comprehension(type.items[0], length)};
        if (dice_.percent(30)) {
            const Code once{"[" + new_item(type.items[0], depth) + "]"};
            const Code times{length_of(length)};
            return dice_.percent(85) ? combine({once, "*", times}) : combine({times, "*", once});
        }
    }
    Listing items;
    for (int i = 0; i < length; ++i) {
        const bool is_record = type.kind == Kind::Record;
        items.add(is_record && dice_.percent(30) ? stored(type.items[i], 0).text
                                                 : new_item(type.items[is_record ? i : 0], 0));
    }
    if (type.kind == Kind::List) return {"[" + items.text + "]"};
    return {"(" + items.text + (length == 1 ? ",)" : ")"), kAtom, true};
}

std::string Generator::length_of(int length) {
    return length == kNamedLength && !length_name_.empty() ? length_name_ : std::to_string(length);
}

std::string Generator::new_item(const Type& item, int depth) {
    if (item.is_table() || item.kind == Kind::Record) return made(item, depth).text;
    return (dice_.percent(88) ? constant(item) : stored(item, 0)).text;
}

std::string Generator::comprehension(const Type& item, int length) {
    const int start = dice_.pick({0, 0, 0, 1, 256 - length});
    Sequence source{start == 0 ? fmt::format("range({})", length_of(length))
                               : fmt::format("range({}, {})", start, start + length),
                    {},
                    length};
    const auto is_as_long = [&](const Type& type) {
        return type.is_table() && type.length == length && !type.may_be_longer;
    };
    // A name that is never given another table has a constant length.
    for (const Variable& variable : variables_) {
        if (is_as_long(variable.type) && !uses(Feature::Sharing) && dice_.percent(60)) {
            source = {variable.name, variable.type.items[0], length};
        }
    }
    if (tries(Feature::Walks, 30)) source.text = "reversed(" + source.text + ")";
    if (source.item == item && !item.has_table() && dice_.percent(15))
        return "list(" + source.text + ")";
    const auto write_item = [&] {
        return item.has_table() ? new_item(item, 1) : stored(item).text;
    };
    return "[" + clause(source, false, write_item) + "]";
}

// "item for target in sequence", with further clauses if the number of items `may_vary`.
std::string Generator::clause(const Sequence& sequence, bool may_vary,
                              const std::function<std::string()>& write_item) {
    budget_ -= 3;
    const std::size_t known = variables_.size();
    const bool was_in_clause = std::exchange(in_clause_, true);
    const int outer_rounds = std::exchange(rounds_, rounds_ * sequence.rounds);
    most_rounds_ = std::max(most_rounds_, rounds_);

    const std::string target = bind(sequence.item, Binding::AsHanded, sequence.must_unpack);
    const std::string filter = may_vary && dice_.percent(35) ? " if " + condition(0).at(kOr) : "";
    std::string inner;
    if (may_vary && rounds_ * Type::kLongest <= kRoundsAllowed && dice_.percent(15)) {
        const Sequence next = simple_sequence({});
        rounds_ *= next.rounds;
        most_rounds_ = std::max(most_rounds_, rounds_);
        inner = fmt::format(" for {} in {}", bind(next.item, Binding::AsHanded, false), next.text);
    }
    const std::string item = write_item();

    rounds_ = outer_rounds;
    in_clause_ = was_in_clause;
    variables_.resize(known);
    return fmt::format("{} for {} in {}{}{}", item, target, sequence.text, filter, inner);
}

// `sum`, `min` or `max` of a sequence or a generator.
std::optional<Code> Generator::total(int depth) {
    if (rounds_ * Type::kLongest > kRoundsAllowed) return std::nullopt;
    const std::string function = dice_.pick({"sum(", "sum(", "min(", "max("});
    const Sequence source = sequence({});
    const bool is_summable =
        source.item.is_number() || (source.item.kind == Kind::Truth && function == "sum(");
    if (is_summable && dice_.percent(50)) {
        budget_ -= 3;
        if (source.is_range) exactness_ = Exactness::Exact;
        return taken({{function + source.text + ")", kAtom, true}, source.item});
    }
    const auto write_item = [&] {
        return (function == "sum(" && dice_.percent(20) ? truth(0) : number(depth)).text;
    };
    return Code{function + clause(source, true, write_item) + ")"};
}

Code Generator::quantifier(int depth) {
    if (rounds_ * Type::kLongest > kRoundsAllowed) return comparison(depth);
    const std::string function = dice_.pick({"any(", "all("});
    const Sequence source = sequence({});
    const bool is_testable = source.item.is_number() || source.item.kind == Kind::Truth;
    if (is_testable && dice_.percent(35)) return {function + source.text + ")", kAtom, true};
    return {function + clause(source, true, [&] { return condition(depth).text; }) + ")"};
}

}  // namespace iskra::differential
