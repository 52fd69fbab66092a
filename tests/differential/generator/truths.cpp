// Conditions, and expressions that give True or False.

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

// It is only tested, so it stands alone and may be of any kind.
Code Generator::condition(int depth) {
    if (depth > 0 && tries(Feature::Logic, 45)) {
        --budget_;
        const Code left = condition(depth - (dice_.percent(75) ? 1 : 0));
        if (dice_.percent(25)) return {"not " + left.at(kNot), kNot, left.may_be_constant};
        return combine({left, dice_.pick({"and", "or"}), condition(depth - 1)});
    }
    const Code value = tries_full(18) ? alone(depth) : stored({Kind::Truth}, depth);
    // It was written as one expression, which a tested `and` or `or` is not.
    const bool is_logical = value.precedence == kAnd || value.precedence == kOr;
    return is_logical ? Code{"int(" + value.text + ")", kAtom, value.may_be_constant} : value;
}

Code Generator::truth(int depth) {
    if (budget_ < -4) return comparison(0);
    const Type type{Kind::Truth};
    if (tries(Feature::Truths, 35)) {
        if (const std::optional<Code> old = existing(type, depth)) return *old;
    }
    if (tries(Feature::Truths, 8)) return constant(type);
    if (depth > 0 && tries(Feature::Truths, 30)) {
        --budget_;
        if (dice_.percent(50)) {
            return combine(
                {truth(depth - 1), dice_.pick({"and", "or", "&", "|", "^", "=="}), truth(0)});
        }
        const Code test = condition(depth - 1);
        if (dice_.percent(40)) return {"bool(" + test.text + ")", kAtom, test.may_be_constant};
        if (dice_.percent(70)) return {"not " + test.at(kNot), kNot, test.may_be_constant};
        const Code first = truth(0);
        return conditional(test, first, truth(0));
    }
    if (exactness_ != Exactness::Plain) {
        if (depth > 0 && tries(Feature::Totals, 50)) return quantifier(depth - 1);
        if (tries(Feature::Searches, 60)) return membership(depth);
        if (const std::optional<Code> compared = comparison_of_others(depth)) return *compared;
    }
    return comparison(depth);
}

Code Generator::comparison(int depth) {
    Code chain = kept_exact(number(depth));
    chain.text = chain.at(kBitOr);
    chain.precedence = kComparison;
    for (bool goes_on = true; goes_on;) {
        --budget_;
        goes_on = tries(Feature::Logic, 20);
        const std::string sign = dice_.pick({"<", "<=", ">", ">=", "==", "!="});
        const Code next =
            dice_.percent(35) ? literal(dice_.byte()) : operand(goes_on ? "<" : sign, depth);
        chain.text += " " + sign + " " + next.at(kBitOr);
        // A chain ends at its first false link, so what follows may not matter.
        chain.may_be_constant = chain.may_be_constant && (next.may_be_constant || !goes_on);
    }
    return chain;
}

// Of characters, texts, tuples or tables.
std::optional<Code> Generator::comparison_of_others(int depth) {
    const std::string equality = dice_.pick({"==", "!="});
    if (tries(Feature::Characters, 50)) {
        const Type type{Kind::Character};
        return combine(
            {stored(type, depth), dice_.pick({"<", "<=", ">", "==", "!="}), stored(type, 0)});
    }
    if (tries(Feature::Tuples, 25)) {
        const auto pair = [&] {
            return Code{join({"(", kept_exact(number(depth)).text, ", ", leaf().text, ")"}), kAtom,
                        true};
        };
        return combine({pair(), equality, pair()});
    }
    if (!tries(Feature::Sharing, 15) && !tries(Feature::Texts, 25)) return std::nullopt;
    const auto left =
        place([](const Type& type) { return type.is_sequence() && !type.has(Kind::Step); }, depth);
    if (!left) return std::nullopt;
    budget_ -= 4;
    const bool is_literal = left->type.kind == Kind::Text && dice_.percent(60);
    return combine(
        {taken(*left), equality, is_literal ? constant(left->type) : *existing(left->type, 0)});
}

Code Generator::membership(int depth) {
    budget_ -= 3;
    const std::string sign = dice_.pick({"in", "in", "not in"});
    const auto is_searchable = [](const Type& type) {
        return type.is_sequence() && !type.has(Kind::Step) && !type.items[0].has_table();
    };
    if (const auto table = dice_.percent(60) ? place(is_searchable, 0) : std::nullopt) {
        const Type& item = table->type.items[0];
        const Code all = taken(*table);
        if (item.is_number()) return combine({kept_exact(number(depth)), sign, all});
        return combine({item.kind == Kind::Truth    ? truth(0)
                        : item.kind == Kind::Record ? *existing(item, 0)
                                                    : stored(item, 0),
                        sign, all});
    }
    if (tries(Feature::Characters, 50)) {
        return combine({stored({Kind::Character}, depth), sign, constant(text_of(3))});
    }
    const Code sought = kept_exact(number(depth));
    if (dice_.percent(45)) return combine({sought, sign, {range(number_type()).text, kAtom, true}});
    Listing items;
    for (int count = dice_.between(2, 3); count > 0; --count) items.add(operand("<", 0).text);
    return combine(
        {sought,
         sign,
         {dice_.percent(70) ? "(" + items.text + ")" : "[" + items.text + "]", kAtom, true}});
}

}  // namespace iskra::differential
