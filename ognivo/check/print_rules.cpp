// The rules for what is printed, where texts may be joined, repeated and formatted.

#include <algorithm>
#include <utility>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/expression_rules.hpp"
#include "ognivo/check/format_spec.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::check {

using front::Expression;
using front::Operator;
using iskra::say;

bool ExpressionRules::check_print(const Expression& call) {
    shown_list_ = nullptr;
    bool has_sep = false;
    bool has_end = false;
    for (const Expression& argument : call.operands) {
        if (argument.kind == Expression::Kind::Starred) {
            const Expression& sequence = argument.operands[0];
            if (!check_sequence(sequence) || !check_changes_nothing_shown(sequence)) continue;
            check_printable(facts_.of(sequence).item, sequence.span, false);
            for_each_expression(sequence, [&](const Expression& part) {
                if (!facts_.is_frozen(facts_.of(part).type)) shown_list_ = &sequence;
            });
        } else if (argument.kind != Expression::Kind::Keyword) {
            check_printed(argument);
        } else if (argument.text != "sep" && argument.text != "end") {
            refuse(argument.span, say("'{name}=' in 'print' is not part of Ognivo", argument.text),
                   say("there are only sep= and end="));
        } else if (std::exchange(argument.text == "sep" ? has_sep : has_end, true)) {
            refuse(argument.span, say("'{name}=' is given twice", argument.text),
                   say("remove one of them"));
        } else {
            check_printed_text(argument.operands[0]);
        }
    }
    shown_list_ = nullptr;
    return true;
}

// `is_made_text` inside an f-string or `str`, which show a list as it is at that moment.
bool ExpressionRules::check_printed(const Expression& printed, bool is_made_text) {
    using Kind = Expression::Kind;
    if (printed.kind == Kind::Text) return check_text(printed);
    if (printed.kind == Kind::Field) return check_field(printed);
    if (joins_texts(printed, facts_)) return check_joined(printed);
    if (facts_.calls(printed, Builtin::Str))
        return check_builtin_arguments(printed, Builtin::Str) &&
               check_printed(printed.operands[0], true);

    if (printed.kind == Kind::Format || is_printed_by_branches(printed, facts_)) {
        bool is_sound = true;
        for (std::size_t i = 0; i < printed.operands.size(); ++i) {
            const Expression& part = printed.operands[i];
            if (printed.kind == Kind::Conditional && i % 2 == 1) {
                check_condition(part);
                is_sound &= check_changes_nothing_shown(part);
            } else {
                is_sound &= check_printed(part, is_made_text || printed.kind == Kind::Format);
            }
        }
        return is_sound;
    }
    const TypeId type = facts_.of(printed).type;
    if (!check_value(printed) || !check_changes_nothing_shown(printed)) return false;
    if (is_made_text && !facts_.is_frozen(type)) shown_list_ = &printed;
    return check_printable(type, printed.span, false);
}

bool ExpressionRules::check_printed_text(const Expression& text) {
    if (!check_printed(text)) return false;
    const Type& type = facts_.type(text);
    if (type.has(trait::kBroken) ||
        (!type.is_mixed() && (type.has(trait::kTextual) || is_excused(text))))
        return true;
    return refuse(text.span, say("a text is needed here"),
                  say("write str(x), or an f-string: f\"x = {{x}}\""));
}

bool ExpressionRules::check_joined(const Expression& chain) {
    const std::size_t first_text = first_text_in(chain, facts_);
    const Operator joining =
        chain.operators[0].op == Operator::Add ? Operator::Add : Operator::Multiply;
    // Numbers before a repeated text make up its count.
    const std::size_t first = joining == Operator::Add || first_text == 0 ? 0 : first_text - 1;
    for (std::size_t i = first; i < chain.operators.size(); ++i) {
        const auto& [op, span] = chain.operators[i];
        if (op == joining) continue;
        return refuse(span, say("'{sign}' does not work on a text", spelling(op)),
                      op == Operator::Remainder
                          ? say("to print a value inside a text, write f\"x = {{x}}\"")
                          : say("put the count in brackets: \"*\" * (n - 1)"));
    }
    bool is_sound = true;
    for (std::size_t i = 0; i < chain.operands.size() && is_sound; ++i) {
        const Expression& operand = chain.operands[i];
        is_sound = joining == Operator::Add || i == first_text
                       ? check_printed_text(operand)
                       : check_number(operand) && check_changes_nothing_shown(operand);
    }
    return is_sound;
}

bool ExpressionRules::check_field(const Expression& field) {
    const Expression& value = field.operands[0];
    const Type& type = facts_.type(value);
    if (field.text.empty() && field.number == 0) return check_printed(value, true);
    const bool makes_text = value.kind == Expression::Kind::Format ||
                            facts_.calls(value, Builtin::Str) || joins_texts(value, facts_);
    if (makes_text && facts_.text(value) == nullptr) {
        return refuse(field.span, say("a text that is made as it is printed takes no format"),
                      say("format the number itself, {{n:>5}}, or print the spaces: \" \" * (5 - "
                          "n) + \"*\" * n"));
    }
    if (!check_value(value) || !check_changes_nothing_shown(value)) return false;
    if (field.text.empty()) {
        if (!facts_.is_frozen(facts_.of(value).type)) shown_list_ = &value;
        return check_printable(facts_.of(value).type, value.span, true);
    }

    const std::optional<FormatSpec> spec = parse_format_spec(field.text);
    if (!spec) {
        return refuse(
            field.span, say("this format is not part of Ognivo"),
            say("there are a width, a fill and d, b, x or X: {{n:3}}, {{n:04x}}, {{n:<5}}"));
    }
    const bool is_for_numbers = spec->align == '=' || (spec->type != 0 && spec->type != 's');
    const bool suits =
        type.is_numeric() ? spec->type != 's' : !type.has(trait::kTable) && !is_for_numbers;
    if (!suits && !is_excused(value)) {
        return refuse(field.span, say("this format does not suit its value"),
                      say("d, b, x and X are for numbers, and a table takes no format"));
    }
    return true;
}

bool ExpressionRules::check_printable(TypeId type, iskra::Span span, bool is_quoted) {
    const Type& found = facts_.types[type];
    if (found.has(trait::kBroken) || found.is_mixed()) return true;
    if (found.has(trait::kTruth) && found.has(trait::kNumber)) {
        return refuse(span,
                      say("this is sometimes a truth value and sometimes a number, and they print "
                          "differently"),
                      say("print int(x) for 1 or 0, or bool(x) for True or False"));
    }
    if (is_quoted && found.has(trait::kNeedsEscapes)) {
        return refuse(
            span,
            say("this text may hold a character that Python would show in quotes with a '\\'"),
            say("print it without quotes: print(*a) for a list, f\"x = {{x}}\" in an f-string"));
    }
    const Table* table = facts_.table(type);
    if (table == nullptr) return true;
    if (table->has_tuple && (table->has_list || table->has_screen)) {
        return refuse(
            span, say("this is sometimes a list and sometimes a tuple, and they print differently"),
            say("write both with the same brackets"));
    }
    return std::ranges::all_of(table->item_types(),
                               [&](TypeId item) { return check_printable(item, span, true); });
}

bool ExpressionRules::check_changes_nothing_shown(const Expression& value) {
    if (shown_list_ == nullptr || !calls_function(value, facts_)) return true;
    diagnostics_.add(
        {.span = value.span,
         .message =
             say("this call could change a list that the same 'print' shows as it was before"),
         .hint = say("print them with two calls, or keep the result in a variable first"),
         .notes = {{shown_list_->span, say("it is used here")}}});
    return false;
}

}  // namespace ognivo::check
