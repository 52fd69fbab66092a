// Types, and values that go to a variable, an item, a parameter or a result of a given type.

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

Type Generator::number_type() {
    if (!is_all_declared() && !tries(Feature::Declared, 60)) return {};
    return number_of(dice_.pick({NumberType::I8, NumberType::I16, NumberType::U16}));
}

Type Generator::single_type() {
    if (tries(Feature::Steps, 50)) return {Kind::Step};
    if (tries(Feature::Truths, 45)) return {Kind::Truth};
    if (tries(Feature::Characters, 45)) return {Kind::Character};
    if (tries(Feature::Texts, 45)) return text_of(dice_.pick({1, 2, 2, 4}));
    return number_type();
}

// A table's type is that of one in sight, so that there is a value for it even where no table can
// be made.
Type Generator::any_type() {
    if (tries(Feature::Sharing, 60)) {
        if (std::optional<Place> table = place(&Type::is_table)) {
            if (dice_.percent(40)) {
                table->type.may_be_longer = true;
                table->type.length = dice_.between(1, table->type.length);
            }
            return table->type;
        }
    }
    if (tries(Feature::Tuples, 40)) return record_of({single_type(), single_type()});
    return single_type();
}

Code Generator::constant(const Type& type) {
    const std::string letters = "a0Zz 7*eA9xb";
    const auto some_letters = [&](int count) {
        const int start = dice_.between(0, static_cast<int>(letters.size()) - count);
        return Code{"'" + letters.substr(start, count) + "'", kAtom, true};
    };
    switch (type.kind) {
        case Kind::Number:
            return literal(type.is_declared() ? edge_value(type.number) : dice_.byte());
        case Kind::Step: return decimal(dice_.pick({-1, -1, 0, 1, -2, -128}));
        case Kind::Truth: return {dice_.pick({"True", "False"}), kAtom, true};
        case Kind::Character: return some_letters(1);
        default: return some_letters(type.length + dice_.pick({0, 0, 1, 3}));
    }
}

Code Generator::stored(const Type& type, int depth) {
    if (type == Type{}) return alone(depth);
    if (type.kind == Kind::Truth) return apart(Exactness::Open, [&] { return truth(depth); });
    if (depth > 0 && budget_ > 0 && dice_.percent(12)) {
        const Code test = condition(depth - 1);
        const Code first = stored(type, depth - 1);
        return conditional(test, first, stored(type, depth - 1));
    }
    if (type.is_number()) return fitted(type.number, depth);

    --budget_;
    if (!can_make(type) || dice_.percent(55)) {
        if (const std::optional<Code> old = existing(type, depth)) {
            const bool turns = type.kind == Kind::Step && dice_.percent(50);
            return turns ? Code{"-" + old->text, kUnary, true} : *old;
        }
    }
    if (type.is_table() || type.kind == Kind::Record) return made(type, depth);
    if (type.kind == Kind::Character && depth > 0 && tries(Feature::MinMax, 30)) {
        const std::string function = dice_.pick({"min(", "max("});
        return {join({function, stored(type, 0).text, ", ", stored(type, 0).text, ")"}), kAtom,
                true};
    }
    if (type == text_of(1) && dice_.percent(30)) return stored({Kind::Character}, depth);
    if (type.kind != Kind::Character || depth <= 0 || !tries(Feature::Codes, 75))
        return constant(type);

    const Code code = apart(Exactness::Open, [&] {
        return dice_.percent(40)
                   ? Code{"ord(" + stored(type, depth - 1).text + ") ^ 1", kBitXor, true}
                   : combine({decimal(dice_.pick({48, 65, 97})), "+", below(10, depth - 1)});
    });
    return {"chr(" + code.text + ")", kAtom, code.may_be_constant};
}

std::optional<Code> Generator::existing(const Type& type, int depth) {
    const Wanted fits = [&](const Type& other) { return type.accepts(other); };
    std::optional<Place> found;
    if (depth > 0 && dice_.percent(50)) found = call(fits, depth - 1);
    if (!found) found = place(fits, depth);
    return found ? std::optional(found->code) : std::nullopt;
}

// Mostly within the type, or few runs would get far. At depth 0 it is spread over the whole type.
Code Generator::fitted(NumberType type, int depth) {
    if (depth <= 0 && dice_.percent(50)) {
        budget_ -= 2;
        if (type == NumberType::I8) return {dice_.pick({"read() - 128", "127 - read()"}), kSum};
        return {type == NumberType::U16
                    ? dice_.pick({"read()", "read() + 200", "(read() << 8) + read()"})
                    : dice_.pick({"read() - read()", "-read()", "(read() - 128 << 8) + read()"}),
                kSum};
    }
    if (dice_.percent(15)) return constant(number_of(type));
    return apart(Exactness::Exact, [&] {
        Code any = varying(number(depth));
        if (dice_.percent(type == NumberType::I16 ? 70 : 25)) return any;
        if (type == NumberType::U16) return combine({any, "&", literal(0xFFFF)});
        const int half = -info(type).low;
        return combine({combine({any, "&", literal(2 * half - 1)}), "-", literal(half)});
    });
}

}  // namespace iskra::differential
