// The rules for values and operators.

#include "ognivo/check/expression_rules.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/describe.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::check {

using front::Expression;
using front::Operator;
using iskra::say;

bool ExpressionRules::refuse(iskra::Span span, iskra::Message message, iskra::Message hint) {
    diagnostics_.error(span, std::move(message), std::move(hint));
    return false;
}

bool ExpressionRules::is_excused(TypeId type) {
    const Type& found = facts_.types[type];
    // A mistake's result can flow back to its own operand, as in `a = a * 2`, and must not hide it.
    if (found.has(trait::kBroken) || found.is_mixed())
        return diagnostics_.has_errors() || (found.traits & trait::kCopied) == trait::kBroken;
    if (!found.is_unknown()) return false;
    if (facts_.functions[function_].is_reachable) return diagnostics_.has_errors();
    facts_.leaves_out_uncalled = true;
    return true;
}

bool ExpressionRules::check_value(const Expression& value) {
    using Kind = Expression::Kind;
    if (const Expression* display = display_in(value)) return check_display(value, *display);
    switch (value.kind) {
        case Kind::Number: return true;
        case Kind::Name: return check_name(value);
        case Kind::Unary: return check_number(value.operands[0]);
        case Kind::Not: check_condition(value.operands[0]); return true;
        case Kind::Binary: return check_arithmetic(value);
        case Kind::Comparison: return check_comparison(value);
        case Kind::Logical:
        case Kind::Conditional: return check_choice(value);
        case Kind::Call: return check_call(value) && check_result(value);
        case Kind::Item: return check_item(value);
        case Kind::Named: return check_named(value);
        case Kind::Text:
            if (value.text.size() <= kLongestTable) return check_text(value);
            return refuse(value.span, say("a text that is used as a value has at most 255 bytes"),
                          say("a longer one can be printed as it stands"));
        case Kind::Comprehension: check_clauses(value); return check_value(value.operands.back());
        case Kind::Generator:
            return refuse(
                value.span,
                say("a generator may only be the argument of sum, min, max, any, all or list"),
                say("square brackets make a list of it"));
        case Kind::Format:
            return refuse(
                value.span,
                say("an f-string can only be printed: there is no heap to keep a new text in"),
                say("write it inside print(...); to go on with the same line, add end=\"\""));
        case Kind::Starred:
            return refuse(
                value.span, say("unpacking with '*' is not part of Ognivo"),
                say("only print takes it, as in print(*a); elsewhere write each item: a[0], a[1]"));
        case Kind::Split:
            return refuse(value.span,
                          say("input is whole numbers, so a line of it cannot be kept as words"),
                          say("write a, b = map(int, input().split())\n"
                              "for a list, say how many: [int(input()) for _ in range(5)]"));
        case Kind::None:
            return refuse(value.span, say("'None' is not a value in Ognivo"),
                          say("let a number, such as 0 or 255, stand for \"nothing\""));
        case Kind::Ellipsis:
            return refuse(value.span,
                          say("'...' may only be the whole body of a function written in assembly"),
                          say("to do nothing, write 'pass'"));
        default: return false;
    }
}

bool ExpressionRules::check_number(const Expression& value) {
    if (!check_value(value)) return false;
    if (facts_.type(value).is_numeric() || is_excused(value)) return true;
    const bool is_table = facts_.type(value).has(trait::kTable);
    return refuse(value.span,
                  is_table ? say("a number is needed here, and this is a table")
                           : say("a number is needed here, and this is a text"),
                  is_table
                      ? say("take one item, a[i], or the length, len(a)")
                      : say("ord(c) is the code of a character, and int(c) the value of a digit"));
}

void ExpressionRules::check_condition(const Expression& test) {
    if (test.kind != Expression::Kind::Logical) {
        check_value(test);
        return;
    }
    for (const Expression& operand : test.operands) check_condition(operand);
}

bool ExpressionRules::check_name(const Expression& name) {
    const Symbol* symbol = facts_.symbol(name);
    if (symbol == nullptr) return false;
    if (symbol->kind == Symbol::Kind::Variable) return true;
    if (symbol->kind == Symbol::Kind::Module) {
        return refuse(name.span, say("'random' is a module here, not a value"),
                      say("call random.randint(a, b) or random.randrange(n)"));
    }
    return refuse(
        name.span, say("'{name}' is a function, and is not called here", name.text),
        say("a call needs brackets: {example}", symbol->kind == Symbol::Kind::Builtin
                                                    ? std::string(info(symbol->builtin).example)
                                                    : name.text + "()"));
}

bool ExpressionRules::check_text(const Expression& text) {
    return iskra::is_valid_utf8(text.text) ||
           refuse(text.span, say("this text is not in UTF-8"),
                  say("save the file as UTF-8 (in Notepad: File, Save As, Encoding)"));
}

bool ExpressionRules::check_arithmetic(const Expression& chain) {
    if (facts_.text(chain) != nullptr) return check_joined(chain);
    bool is_sound = true;
    for (const Expression& operand : chain.operands) {
        const bool makes_text =
            operand.kind == Expression::Kind::Format || facts_.calls(operand, Builtin::Str);
        if (!makes_text && !check_value(operand)) {
            is_sound = false;
        } else if (!facts_.type(operand).is_numeric() && !is_excused(operand)) {
            return is_sound && refuse_arithmetic(operand, chain.span);
        }
    }
    return is_sound;
}

bool ExpressionRules::refuse_arithmetic(const Expression& operand, iskra::Span span) {
    if (facts_.type(operand).has(trait::kTable)) {
        return refuse(span, say("a list never grows, and has no arithmetic"),
                      say("make it at its full length, a = [0] * 10, and work on its items: a[i]"));
    }
    return refuse(span,
                  say("texts can be joined or repeated only as they are printed: there is no heap "
                      "to keep a new one in"),
                  say("print it piece by piece, print(c, end=\"\"), and end the line with print()\n"
                      "ord(c) is the code of a character"));
}

bool ExpressionRules::check_choice(const Expression& choice) {
    const bool is_logical = choice.kind == Expression::Kind::Logical;
    bool is_sound = true;
    for (std::size_t i = 0; i < choice.operands.size(); ++i) {
        if (!is_logical && i % 2 == 1) {
            check_condition(choice.operands[i]);
        } else {
            is_sound &= check_value(choice.operands[i]);
        }
    }
    if (!is_sound || !is_logical || facts_.type(choice).is_numeric())
        return is_sound && check_one_kind(choice);
    return refuse(choice.span, say("outside a condition, 'and' and 'or' work on numbers only"),
                  say("write a if a else b"));
}

bool ExpressionRules::check_one_kind(const Expression& choice) {
    const auto is_reported = [&](const Expression& operand) {
        return facts_.type(operand).is_mixed() && is_excused(operand);
    };
    if (!facts_.type(choice).is_mixed() || std::ranges::any_of(choice.operands, is_reported))
        return true;
    return refuse(choice.span, say("these values are of different kinds"),
                  say("numbers, texts and tables mix only inside print(...)"));
}

bool ExpressionRules::check_comparison(const Expression& chain) {
    bool is_sound = check_value(chain.operands[0]);
    for (std::size_t i = 0; i < chain.operators.size(); ++i) {
        const auto& [op, span] = chain.operators[i];
        const Expression& left = chain.operands[i];
        const Expression& right = chain.operands[i + 1];
        if (op < Operator::In) {
            is_sound = check_value(right) && is_sound &&
                       check_comparable(facts_.of(left).type, facts_.of(right).type, span);
        } else if (i + 1 < chain.operators.size()) {
            return refuse(span, say("'in' can only come last in a chain of comparisons"),
                          say("join the comparisons with 'and'"));
        } else {
            is_sound = is_sound && check_membership(left, right, span);
        }
    }
    return is_sound;
}

bool ExpressionRules::check_membership(const Expression& item, const Expression& sequence,
                                       iskra::Span span) {
    const TypeId wanted = facts_.of(item).type;
    if (facts_.of(sequence).is_spread) {
        return std::ranges::all_of(sequence.operands, [&](const Expression& choice) {
            return check_value(choice) && check_comparable(wanted, facts_.of(choice).type, span);
        });
    }
    // One text can be looked for in another whatever their characters are.
    const bool is_sound = facts_.type(sequence).has(trait::kTextual) ? check_value(sequence)
                                                                     : check_sequence(sequence);
    return is_sound && check_comparable(wanted, facts_.of(sequence).item, span);
}

bool ExpressionRules::check_comparable(TypeId left, TypeId right, iskra::Span span) {
    const Type& first = facts_.types[left];
    const Type& second = facts_.types[right];
    if (first.is_numeric() && second.is_numeric()) return true;
    if (is_excused(left) || is_excused(right)) return true;
    if (first.has(trait::kTextual) && second.has(trait::kTextual)) return true;
    if (!first.has(trait::kTable) || !second.has(trait::kTable)) {
        return refuse(span,
                      say("values of two kinds are compared: {first} and {second}",
                          describe_kind(first), describe_kind(second)),
                      say("they are never equal; input is numbers, so write 1 and not \"1\""));
    }

    const Table& a = *facts_.table(left);
    const Table& b = *facts_.table(right);
    if ((a.has_tuple || b.has_tuple) &&
        (a.has_list || a.has_screen || b.has_list || b.has_screen)) {
        return refuse(span, say("a list is compared with a tuple, and they are never equal"),
                      say("write both with the same brackets"));
    }
    const std::size_t count = a.is_in_memory() || b.is_in_memory()
                                  ? std::max({a.parts.size(), b.parts.size(), std::size_t{1}})
                                  : std::min(a.parts.size(), b.parts.size());
    for (std::size_t i = 0; i < count; ++i) {
        if (!check_comparable(a.type_at(i), b.type_at(i), span)) return false;
    }
    return true;
}

bool ExpressionRules::check_named(const Expression& named) {
    if (!check_value(named.operands[1])) return false;
    return facts_.type(named).kind() <= ValueKind::Character ||
           refuse(named.span, say("':=' can assign only a number or a character"),
                  say("assign it with '=', on a line of its own"));
}

}  // namespace ognivo::check
