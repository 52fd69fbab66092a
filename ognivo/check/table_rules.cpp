// The rules for tables: making them, going through them and taking them apart.

#include <algorithm>

#include "ognivo/check/builtins.hpp"
#include "ognivo/check/expression_rules.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::check {

using front::Expression;
using iskra::say;

bool ExpressionRules::check_display(const Expression& site, const Expression& display) {
    bool is_sound = true;
    for (const Expression& item : display.operands) is_sound &= check_value(item);
    if (&site == &display) return is_sound;
    for (const Expression& factor : site.operands) {
        if (&factor != &display) is_sound &= check_number(factor);
    }
    return is_sound;
}

bool ExpressionRules::check_item(const Expression& item) {
    const Expression& table = item.operands[0];
    const bool has_index = check_number(item.operands[1]);
    const Symbol* symbol = table.kind == Expression::Kind::Name ? facts_.symbol(table) : nullptr;
    if (symbol != nullptr && symbol->kind != Symbol::Kind::Variable) {
        return refuse(item.span, say("'{name}' is not a list", table.text),
                      say("a function is called with round brackets"));
    }
    if (!check_value(table)) return false;
    if (is_excused(table)) return has_index;
    if (!facts_.type(table).is_numeric()) return check_is_ascii(table) && has_index;
    return refuse(item.span,
                  symbol != nullptr ? say("'{name}' is not a list", table.text)
                                    : say("a number has no items"),
                  say("a list is made with square brackets: a = [0] * 10"));
}

bool ExpressionRules::check_is_ascii(const Expression& text) {
    return !facts_.type(text).has(trait::kNotAscii) ||
           refuse(text.span, say("only a text in ASCII can be taken apart into characters"),
                  say("use Latin letters, or keep the letters in a list: [\"д\", \"а\"]"));
}

bool ExpressionRules::check_sequence(const Expression& sequence) {
    const std::optional<Builtin> builtin = facts_.builtin(sequence);
    if (!builtin || !gives_sequence(*builtin)) {
        if (!check_value(sequence)) return false;
        if (is_excused(sequence)) return true;
        if (!facts_.type(sequence).is_numeric()) return check_is_ascii(sequence);
        return refuse(sequence.span, say("a number has no items"),
                      say("to repeat n times, write 'for i in range(n):'"));
    }

    if (!check_builtin_arguments(sequence, *builtin)) return false;
    bool is_sound = true;
    for (const Expression& argument : sequence.operands) {
        const bool is_first = &argument == sequence.operands.data();
        const bool is_number =
            builtin == Builtin::Range || (builtin == Builtin::Enumerate && !is_first);
        is_sound &=
            is_number ? check_number(value_of_argument(argument)) : check_sequence(argument);
    }
    const Expression& first = sequence.operands[0];
    if (builtin == Builtin::Reversed && facts_.builtin(first) > Builtin::Range &&
        gives_sequence(*facts_.builtin(first))) {
        return refuse(sequence.span, say("'reversed' needs a table, a text or a range"),
                      say("make a list first: reversed(list(...))"));
    }
    const bool gives_tuples = builtin == Builtin::Enumerate || builtin == Builtin::Zip;
    return is_sound && (!gives_tuples || check_stays_loose(facts_.of(sequence).item, sequence));
}

bool ExpressionRules::check_stays_loose(TypeId tuple, const Expression& call) {
    return !facts_.table(tuple)->is_in_memory() ||
           refuse(call.span,
                  say("a tuple from '{name}' can only be unpacked, or indexed by a constant",
                      call.text),
                  say("give its items names: a, b = ..."));
}

// The one argument of `sum` and its like.
bool ExpressionRules::check_items(const Expression& argument) {
    if (!has_clauses(argument)) return check_sequence(argument);
    check_clauses(argument);
    return check_value(argument.operands.back());
}

void ExpressionRules::check_clauses(const Expression& comprehension) {
    for (const Expression& clause : comprehension.operands) {
        if (clause.kind == Expression::Kind::For)
            check_loop(clause.operands[1], clause.operands[0]);
        if (clause.kind == Expression::Kind::If) check_condition(clause.operands[0]);
    }
}

void ExpressionRules::check_loop(const Expression& target, const Expression& sequence) {
    check_target(target, check_sequence(sequence) ? facts_.of(sequence).item : kBrokenType);
}

void ExpressionRules::check_target(const Expression& target, TypeId value) {
    if (target.kind == Expression::Kind::Name) return;
    if (target.kind == Expression::Kind::Tuple && !target.operands.empty()) {
        const Type& type = facts_.types[value];
        if (!is_excused(value) && (type.is_numeric() || type.has(trait::kNotAscii))) {
            refuse(target.span, say("this assignment needs one value for each target"),
                   say("write them out, with commas: a, b = read(), read()"));
        }
        const Table* table = facts_.table(value);
        for (std::size_t i = 0; i < target.operands.size(); ++i) {
            const bool is_missing =
                table != nullptr && !table->is_in_memory() && i >= table->parts.size();
            check_target(target.operands[i], is_missing ? kBrokenType : facts_.item_type(value, i));
        }
    } else if (target.kind != Expression::Kind::Item) {
        refuse(target.span, say("only a variable or an item of a list can be assigned"),
               say("the name goes on the left, as in x = y + 1; to compare, write '=='"));
    } else if (check_item(target) && !is_excused(target.operands[0])) {
        const Table* table = facts_.table(target.operands[0]);
        if (table == nullptr) {
            refuse(target.span, say("a text cannot be changed"),
                   say("make a list of its characters first: a = list(text)"));
        } else if (table->has_tuple) {
            refuse(target.span, say("a tuple cannot be changed"),
                   say("make it a list, with square brackets"));
        }
    }
}

}  // namespace ognivo::check
