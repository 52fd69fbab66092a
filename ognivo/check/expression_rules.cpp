#include "ognivo/check/expression_rules.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/scopes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using Kind = Expression::Kind;
using iskra::phrase;
using iskra::say;
using iskra::say_plural;

bool is_text(const Expression& expression) {
    return expression.kind == Kind::Text || expression.kind == Kind::Format;
}

bool is_byte(const Constant& constant) {
    return constant.unwrapped >= 0 && constant.unwrapped <= 255;
}

}  // namespace

bool ExpressionRules::names_list(const Expression& expression) const {
    const Symbol* symbol = facts_.symbol(expression);
    return expression.kind == Kind::Name && symbol != nullptr && symbol->kind == Symbol::Kind::List;
}

bool ExpressionRules::is_already_reported(const Expression& expression) const {
    const bool needs_symbol = expression.kind == Kind::Name || expression.kind == Kind::Call;
    return expression.kind == Kind::Invalid ||
           (needs_symbol && facts_.symbol(expression) == nullptr);
}

void ExpressionRules::check_value(const Expression& value) {
    switch (value.kind) {
        case Kind::Number:
            if (value.number <= 255) return;
            return diagnostics_.error(value.span, say("this number does not fit in a byte"),
                                      say("every value is from 0 to 255"));
        case Kind::Name: return check_name(value);
        case Kind::Call: check_call(value); return check_result(value);
        case Kind::Item: return check_item(value);
        case Kind::Text:
        case Kind::Format: return check_text_as_value(value);
        case Kind::Keyword:
            return diagnostics_.error(value.span, say("named arguments are not part of Ognivo"),
                                      say("give the arguments in order, without their names"));
        case Kind::List:
            return diagnostics_.error(
                value.span, say("a list is not a value"),
                say("make it on a line of its own, a = [1, 2, 3], and use a[i]"));
        case Kind::Tuple:
            return diagnostics_.error(
                value.span, say("tuples are not part of Ognivo"),
                say("write one value here; only an assignment takes more: a, b = b, a"));
        case Kind::None:
            return diagnostics_.error(value.span, say("'None' is not a value in Ognivo"),
                                      say("let a number, such as 0 or 255, stand for \"nothing\""));
        case Kind::Ellipsis:
            return diagnostics_.error(
                value.span,
                say("'...' may only be the whole body of a function written in assembly"),
                say("to do nothing, write 'pass'"));
        default: break;
    }
    // In `"a" + x + "b"` the first text is the whole mistake, and in `"a" + str(x)` the `str`.
    if (const auto text = std::ranges::find_if(value.operands, is_text);
        text != value.operands.end()) {
        const auto is_reported = [&](const Expression& part) { return is_already_reported(part); };
        if (std::ranges::none_of(value.operands, is_reported)) check_text_as_value(*text);
        return;
    }
    for (std::size_t i = 0; i < value.operands.size(); ++i) {
        if (value.kind == Kind::Binary && i > 0) {
            check_right_operand(value.operators[i - 1].op, value.operands[i]);
        } else {
            check_value(value.operands[i]);
        }
    }
}

void ExpressionRules::check_right_operand(front::Operator op, const Expression& operand) {
    check_value(operand);
    const std::optional<Constant>& divisor = facts_.constant(operand);
    const bool divides = op == front::Operator::Divide || op == front::Operator::Remainder;
    if (!divides || !divisor || divisor->value != 0 || operand.number > 255) return;
    diagnostics_.error(operand.span, say("division by zero"),
                       divisor->unwrapped == 0 ? say("this divisor is always 0")
                                               : say("this divisor wraps to 0 in a byte"));
}

void ExpressionRules::check_text_as_value(const Expression& text) {
    diagnostics_.error(
        text.span, say("text is not a value: it can only be printed as it stands"),
        say("to print text and numbers, write print(\"x =\", x) or print(f\"x = {{x}}\")\n"
            "the code of a character is ord(\"A\")"));
}

void ExpressionRules::check_name(const Expression& name) {
    const Symbol* symbol = facts_.symbol(name);
    if (symbol == nullptr || symbol->kind == Symbol::Kind::Variable) return;
    if (symbol->kind == Symbol::Kind::List) {
        diagnostics_.error(
            name.span, say("'{name}' is a list, and a list is not a value", name.text),
            say("use one item, {name}[i], or each in turn: for x in {name}:", name.text));
    } else {
        diagnostics_.error(
            name.span, say("'{name}' is a function, and is not called here", name.text),
            say("a call needs brackets: {example}", symbol->kind == Symbol::Kind::Builtin
                                                        ? std::string(info(symbol->builtin).example)
                                                        : name.text + "()"));
    }
}

void ExpressionRules::check_result(const Expression& call) {
    const Symbol* callee = facts_.symbol(call);
    if (callee == nullptr || facts_.calls(call, Builtin::Range)) return;
    if (callee->kind == Symbol::Kind::Builtin && !info(callee->builtin).gives_value) {
        diagnostics_.error(call.span, say("'{name}' gives no value", call.text),
                           say("call it on a line of its own"));
    } else if (callee->function != kNone && !facts_.functions[callee->function].returns_value) {
        diagnostics_.add(
            {.span = call.span,
             .message =
                 say("the result of '{name}' is used, but it can end without one", call.text),
             .hint = say("end every path through the function with 'return' and a value"),
             .notes = {{callee->span, say("it is defined here")}}});
    }
}

void ExpressionRules::check_item(const Expression& item) {
    const Expression& index = item.operands[0];
    const Symbol* list = facts_.symbol(item);
    check_value(index);
    if (list == nullptr) return;
    if (list->kind != Symbol::Kind::List) {
        const bool is_variable = list->kind == Symbol::Kind::Variable;
        return diagnostics_.error(item.span, say("'{name}' is not a list", item.text),
                                  is_variable
                                      ? say("a list is made at the top level, a = [0] * 10, and "
                                            "functions use it by that name")
                                      : say("a function is called with round brackets"));
    }

    const std::optional<Constant>& constant = facts_.constant(index);
    if (!constant || list->length == 0 || index.number > 255) return;
    const std::optional<int> from_end = front::negated_literal(index);
    if (from_end ? *from_end <= list->length : is_byte(*constant) && constant->value < list->length)
        return;
    diagnostics_.error(index.span,
                       say_plural("index {index} is out of range: '{name}' has {count} item",
                                  "index {index} is out of range: '{name}' has {count} items",
                                  is_byte(*constant) ? constant->value : constant->unwrapped,
                                  item.text, list->length),
                       !from_end && constant->unwrapped < 0
                           ? say("only a literal counts from the end, as in {name}[-1]", item.text)
                           : say("they are numbered from 0 to {last}", list->length - 1));
}

void ExpressionRules::check_call(const Expression& call) {
    const Symbol* callee = facts_.symbol(call);
    if (callee == nullptr) return;  // Nobody knows what it would take.
    if (callee->kind == Symbol::Kind::Builtin) return check_builtin_call(call, callee->builtin);
    if (callee->function == kNone) {
        if (callee->kind == Symbol::Kind::List) {
            return diagnostics_.error(call.span,
                                      say("'{name}' is a list, not a function", call.text),
                                      say("an item needs square brackets: {name}[i]", call.text));
        }
        return diagnostics_.error(
            call.span, say("'{name}' is a variable, not a function", call.text),
            say("to multiply, write '*'; to call a function, rename the variable on line {line}",
                callee->span.line));
    }

    const std::vector<int>& parameters = facts_.functions[callee->function].parameters;
    if (call.operands.size() != parameters.size() && !diagnostics_.is_full()) {
        check_count(call, static_cast<int>(parameters.size()), signature_of(*callee, facts_));
    }
    check_arguments(call);
}

bool ExpressionRules::check_count(const Expression& call, int wanted, std::string_view example) {
    if (wanted == kVaries || wanted == std::ssize(call.operands)) return true;
    diagnostics_.error(call.span,
                       say_plural("'{name}' takes {count} argument, but is given {given}",
                                  "'{name}' takes {count} arguments, but is given {given}",
                                  call.text, wanted, call.operands.size()),
                       say("it is called as {example}", example));
    return false;
}

void ExpressionRules::check_arguments(const Expression& call) {
    for (const Expression& argument : call.operands) {
        if (!names_list(argument)) {
            check_value(argument);
            continue;
        }
        diagnostics_.error(argument.span, say("a list cannot be an argument"),
                           say("lists are global: leave the parameter out, and use {name}[i] "
                               "inside the function",
                               argument.text));
    }
}

void ExpressionRules::check_builtin_call(const Expression& call, Builtin builtin) {
    const bool is_extreme = builtin == Builtin::Min || builtin == Builtin::Max;
    if (is_extreme && call.operands.size() == 1 && names_list(call.operands[0])) {
        return diagnostics_.error(
            call.span, say("'{name}' of a list is not part of Ognivo", call.text),
            say("write a loop:\nbest = {list}[0]\nfor x in {list}:\n    best = {function}(best, x)",
                call.operands[0].text, call.text));
    }
    if (!check_count(call, info(builtin).arguments, info(builtin).example)) return;
    switch (builtin) {
        case Builtin::Print: return check_print(call);
        case Builtin::Ord: return check_ord(call.operands[0]);
        case Builtin::Len:
            if (names_list(call.operands[0]) || is_already_reported(call.operands[0])) return;
            return diagnostics_.error(call.operands[0].span, say("'len' needs the name of a list"),
                                      say("a list is made at the top level, a = [0] * 10, and "
                                          "functions use it by that name"));
        case Builtin::Range:
            return diagnostics_.error(call.span, say("'range' may only follow 'for' and 'in'"),
                                      say("write 'for i in range(10):'"));
        default:
            for (const Expression& argument : call.operands) check_value(argument);
    }
}

void ExpressionRules::check_print(const Expression& call) {
    bool has_sep = false;
    bool has_end = false;
    for (const Expression& argument : call.operands) {
        if (argument.kind != Kind::Keyword) {
            check_printed(argument);
        } else if (argument.text != "sep" && argument.text != "end") {
            diagnostics_.error(argument.span,
                               say("'{name}=' in 'print' is not part of Ognivo", argument.text),
                               say("there are only sep= and end="));
        } else if (std::exchange(argument.text == "sep" ? has_sep : has_end, true)) {
            diagnostics_.error(argument.span, say("'{name}=' is given twice", argument.text),
                               say("remove one of them"));
        } else if (argument.operands[0].kind != Kind::Text) {
            diagnostics_.error(argument.span,
                               say("'{name}=' needs plain text in quotes", argument.text),
                               say("write {name}=\" \"", argument.text));
        } else {
            check_printed(argument.operands[0]);
        }
    }
}

void ExpressionRules::check_printed(const Expression& printed) {
    if (printed.kind == Kind::Format) {
        for (const Expression& piece : printed.operands) check_printed(piece);
    } else if (printed.kind != Kind::Text) {
        check_value(printed);
    } else if (!iskra::is_valid_utf8(printed.text)) {
        diagnostics_.error(printed.span, say("this text is not in UTF-8"),
                           say("save the file as UTF-8 (in Notepad: File, Save As, Encoding)"));
    }
}

void ExpressionRules::check_ord(const Expression& argument) {
    const std::u32string characters = iskra::to_code_points(argument.text);
    if (argument.kind != Kind::Text || characters.size() != 1) {
        diagnostics_.error(argument.span, say("'ord' needs one character in quotes"),
                           say("write ord(\"A\")"));
    } else if (!iskra::is_valid_utf8(argument.text)) {
        check_printed(argument);
    } else if (characters[0] > 255) {
        diagnostics_.error(argument.span,
                           say("the code of this character is {code}, which does not fit in a byte",
                               static_cast<std::uint32_t>(characters[0])),
                           say("Latin letters, digits and punctuation all fit"));
    }
}

void ExpressionRules::check_sequence(const Expression& sequence) {
    if (facts_.calls(sequence, Builtin::Range)) return check_range(sequence);
    if (names_list(sequence) || is_already_reported(sequence)) return;
    const bool is_display = sequence.kind == Kind::List || sequence.kind == Kind::Tuple;
    diagnostics_.error(
        sequence.span, say("a 'for' loop goes through range(...) or a list by its name"),
        is_display ? say("make the list first, a = [1, 2, 3], and then write 'for x in a:'")
                   : say("to repeat n times, write 'for i in range(n):'"));
}

void ExpressionRules::check_range(const Expression& call) {
    const std::vector<Expression>& arguments = call.operands;
    if (arguments.empty() || arguments.size() > 3) {
        return diagnostics_.error(
            call.span,
            say("'range' takes 1 to 3 arguments, but is given {given}", arguments.size()),
            say("write range(stop), range(start, stop) or range(start, stop, step)"));
    }
    if (arguments.size() == 3 && !check_step(call)) return;

    const std::optional<Range> range = range_of(call, facts_);
    if (!range) return;
    if (range->start != nullptr) {
        check_range_argument(
            *range->start,
            phrase("count from 0 and subtract: 'for i in range(3):' and then i - 1"));
    }
    if (range->limit == -1 || range->limit == 256) return;
    check_range_argument(
        *range->stop,
        phrase("a stop may also be the literal 256, or the literal -1 with a negative step"));
}

// False if the step is so wrong that the other arguments cannot be judged.
bool ExpressionRules::check_step(const Expression& call) {
    const Expression& step = call.operands[2];
    const std::optional<Constant>& constant = facts_.constant(step);
    const bool is_down = front::negated_literal(step).has_value();
    if (!is_down && constant && !is_byte(*constant)) {
        check_range_argument(
            step, phrase("a step is at most 255, and a negative one is written as a literal: -1"));
        return false;
    }
    if (!is_down && !is_already_reported(step) && !range_of(call, facts_)) {
        diagnostics_.error(step.span, say("the step of 'range' must be a constant other than 0"),
                           say("write a number, or count with a 'while' loop"));
        return false;
    }
    check_value(step);
    return true;
}

void ExpressionRules::check_range_argument(const Expression& argument, const iskra::Phrase& hint) {
    const std::optional<Constant>& constant = facts_.constant(argument);
    if (!constant || is_byte(*constant)) return check_value(argument);
    diagnostics_.error(
        argument.span,
        constant->unwrapped < 0
            ? say("this argument of 'range' is negative, but a byte is from 0 to 255")
            : say("this argument of 'range' is above 255, but a byte is from 0 to 255"),
        hint);
}

}  // namespace ognivo::check
