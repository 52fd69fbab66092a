// Calls of `print`, with the texts that exist only there.

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

// The compiler will not quote what `chr` gives, which might need an escape.
bool Generator::can_show(const Type& type) const {
    const bool has_quotes =
        type.kind != Kind::Text && !type.items.empty() && type.has(Kind::Character);
    return !type.has(Kind::Step) && !(has_quotes && uses(Feature::Codes));
}

void Generator::print() {
    if (!tries(Feature::Printing, 80) && !tries(Feature::Formats, 80)) {
        return line("print(" + printed_value() + ")");
    }
    Listing arguments;
    for (int count = dice_.pick({0, 1, 1, 1, 2, 2, 3}); count > 0; --count) {
        if (tries(Feature::Formats, 70) || dice_.percent(15)) {
            arguments.add(join({"f\"", text(), field(), dice_.pick({"", "{{", "."}), "\""}));
        } else if (dice_.percent(50)) {
            arguments.add(printed_value());
        } else {
            arguments.add(dice_.percent(50) ? joined_text() : "\"" + text() + "\"");
        }
    }
    // These come last, since no call may follow them.
    const auto is_shown = [&](const Type& type) { return type.is_sequence() && can_show(type); };
    if (const auto table = dice_.percent(30) ? place(is_shown) : std::nullopt) {
        budget_ -= 4;
        arguments.add(dice_.percent(70) ? "*" + table->code.text
                                        : "f\"{" + table->code.text + "}\"");
    }
    if (dice_.percent(25)) arguments.add("sep='" + text() + "'");
    if (dice_.percent(25)) arguments.add("end='" + text() + "'");
    line("print(" + arguments.text + ")");
}

std::string Generator::printed_value() {
    if (tries(Feature::Constants, 25)) {
        const Code wide = decimal(edge_value(NumberType::Exact));
        if (dice_.percent(50)) return wide.text;
        const Code test = condition(0);
        return conditional(test, wide, decimal(dice_.pick({-1, 0, 300}))).text;
    }
    if (!is_all_declared() && tries(Feature::Codes, 15)) {
        return "chr(" + apart(Exactness::Open, [&] { return varying(leaf()); }).text + ")";
    }
    if (tries(Feature::Arithmetic, 8)) return apart(Exactness::Open, [&] { return divmod(0); });

    const Type type = any_type();
    if (type.is_number() || !can_show(type)) return alone().text;
    if (!type.is_table() && type.kind != Kind::Record) return stored(type).text;
    budget_ -= 4;
    const std::optional<Code> table = existing(type, 1);
    if (table) return table->text;
    // A new one has nothing to declare it, and is one expression, in which a Step may be wrong.
    return (type.is_declared() || uses(Feature::Steps) ? alone() : made(type, 0)).text;
}

std::string Generator::joined_text() {
    const auto part = [&] {
        Code piece = stored(dice_.percent(70) ? Type{Kind::Character} : text_of(2), 0);
        if (dice_.percent(20)) return Code{"str(" + alone(1).text + ")"};
        if (dice_.percent(30)) return piece;
        budget_ -= 3;
        const Code count = apart(Exactness::Exact, [&] {
            return dice_.percent(50) ? below(8) : combine({below(8), "-", decimal(2)});
        });
        return dice_.percent(80) ? combine({piece, "*", count}) : combine({count, "*", piece});
    };
    return (dice_.percent(50) ? part() : combine({part(), "+", part()})).text;
}

std::string Generator::field() {
    const Type type = single_type();
    const bool is_text = type.kind == Kind::Character || type.kind == Kind::Text;
    const bool is_number = !is_text && type.kind != Kind::Truth;
    std::string inside = (is_number ? alone(1) : stored(type, 0)).text;
    if (!(is_text && uses(Feature::Codes)) && dice_.percent(15)) inside += dice_.pick({"=", " = "});
    if (!tries(Feature::Formats, 85)) return "{" + inside + "}";

    budget_ -= 4;
    const std::string align =
        dice_.percent(25) ? dice_.pick({"<", ">", "^", "*>", ".<", "0^"}) : "";
    return join({"{", inside, ":", align, !is_text && align.empty() && dice_.percent(45) ? "0" : "",
                 dice_.percent(85) ? dice_.pick({"1", "2", "3", "4", "6", "8", "17"}) : "",
                 is_text ? "" : dice_.pick({"", "", "d", "d", "b", "x", "X"}), "}"});
}

std::string Generator::text() {
    return dice_.pick(
        {"", "", " ", "a", "x =", ", ", "\\n", "\\n>", "ok\\n", "я", "\\x00\\t", "long text"});
}

}  // namespace iskra::differential
