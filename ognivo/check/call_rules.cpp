// The rules for calls.

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/expression_rules.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/scopes.hpp"

namespace ognivo::check {

using front::Expression;
using iskra::say;
using iskra::say_plural;

bool ExpressionRules::check_call(const Expression& call) {
    const Symbol* callee = facts_.symbol(call);
    if (callee == nullptr) return false;  // Nobody knows what it would take.
    if (callee->kind == Symbol::Kind::Builtin) return check_builtin_call(call, callee->builtin);
    if (callee->function != kNone) return check_arguments(call, *callee);
    if (callee->kind == Symbol::Kind::Module) {
        return refuse(call.span,
                      say("after 'import random', 'random' is a module, and cannot be called"),
                      say("write random.randint(0, 255)"));
    }
    if (facts_.types[callee->type].has(trait::kTable)) {
        return refuse(call.span, say("'{name}' is a list, not a function", call.text),
                      say("an item needs square brackets: {name}[i]", call.text));
    }
    return refuse(
        call.span, say("'{name}' is a variable, not a function", call.text),
        say("to multiply, write '*'; to call a function, rename the variable on line {line}",
            callee->span.line));
}

bool ExpressionRules::check_result(const Expression& call) {
    const Symbol& callee = *facts_.symbol(call);
    if (callee.kind == Symbol::Kind::Builtin) {
        return gives_value(callee.builtin) ||
               refuse(call.span, say("'{name}' gives no value", call.text),
                      say("call it on a line of its own"));
    }
    if (facts_.functions[callee.function].returns_value) return true;
    diagnostics_.add(
        {.span = call.span,
         .message = say("the result of '{name}' is used, but it can end without one", call.text),
         .hint =
             say("end every path through the function with 'return' and a value other than None"),
         .notes = {{callee.span, say("it is defined here")}}});
    return false;
}

bool ExpressionRules::check_arguments(const Expression& call, const Symbol& callee) {
    const Function& function = facts_.functions[callee.function];
    bool is_sound = true;
    for (const Expression& argument : call.operands) {
        is_sound &= function.is_assembly ? check_number(value_of_argument(argument))
                                         : check_value(value_of_argument(argument));
    }
    if (diagnostics_.is_full()) return false;

    const std::vector<Argument> arguments = arguments_of(call, module_, facts_);
    std::set<int> given;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].position != kNone && given.insert(arguments[i].position).second) continue;
        const Expression& written = call.operands[i];
        if (written.kind != Expression::Kind::Keyword) continue;
        return refuse(
            written.span,
            arguments[i].position == kNone
                ? say("'{function}' has no parameter called '{name}'", call.text, written.text)
                : say("'{name}=' is given twice", written.text),
            say("it is called as {example}", signature_of(callee, facts_)));
    }
    const std::size_t count = function.parameters.size();
    if (given.size() == count && arguments.size() == count) return is_sound;

    const std::vector<Expression>& parameters = module_.body[function.statement].targets;
    const auto is_needed = [](const Expression& parameter) { return parameter.operands.empty(); };
    const int least = static_cast<int>(std::ranges::count_if(parameters, is_needed));
    if (!is_sound ||
        !check_count(call, least, static_cast<int>(count), signature_of(callee, facts_)))
        return false;
    int missing = 0;
    while (given.contains(missing)) ++missing;
    return refuse(call.span, say("this call gives no value for '{name}'", parameters[missing].text),
                  say("it is called as {example}", signature_of(callee, facts_)));
}

bool ExpressionRules::check_count(const Expression& call, int least, int most,
                                  std::string_view example) {
    const int given = static_cast<int>(call.operands.size());
    if (least <= given && given <= most) return true;
    return refuse(call.span,
                  least == most
                      ? say_plural("'{name}' takes {count} argument, but is given {given}",
                                   "'{name}' takes {count} arguments, but is given {given}",
                                   call.text, least, given)
                  : given < least ? say("'{name}' is given too few arguments", call.text)
                                  : say("'{name}' is given too many arguments", call.text),
                  say("it is called as {example}", example));
}

// Their number and their names.
bool ExpressionRules::check_builtin_arguments(const Expression& call, Builtin builtin) {
    const BuiltinInfo& about = info(builtin);
    for (const Expression& argument : call.operands) {
        const bool is_start = builtin == Builtin::Enumerate && argument.text == "start" &&
                              &argument != call.operands.data();
        if (argument.kind != Expression::Kind::Keyword || is_start) continue;
        return refuse(
            argument.span,
            say("'{function}' has no parameter called '{name}'", call.text, argument.text),
            say("it is called as {example}", about.example));
    }
    return check_count(call, about.least, about.most, about.example);
}

bool ExpressionRules::check_builtin_call(const Expression& call, Builtin builtin) {
    if (builtin == Builtin::Print) return check_print(call);
    if (gives_sequence(builtin)) {
        return refuse(
            call.span,
            say("'{name}' gives something to go through, which is not a value", call.text),
            say("write 'for x in {example}:', or make a list of it: list({example})",
                info(builtin).example));
    }
    if (!check_builtin_arguments(call, builtin)) return false;
    const std::vector<Expression>& arguments = call.operands;
    switch (builtin) {
        case Builtin::Input:
            return refuse(call.span,
                          say("input is whole numbers, so 'input' must stand inside 'int'"),
                          say("write int(input()); for a character, chr(int(input()))"));
        case Builtin::Map:
            return refuse(call.span,
                          say("'map' can only read numbers into variables, one for each"),
                          say("write a, b = map(int, input().split())\n"
                              "for a list, say how many: [int(input()) for _ in range(5)]"));
        case Builtin::Str:
            return refuse(call.span,
                          say("'str' can only be printed: there is no heap to keep a new text in"),
                          say("take a number apart with arithmetic:\nwhile n > 0:\n    digit = n % "
                              "10\n    n //= 10"));
        case Builtin::Int: return check_int(arguments[0]);
        case Builtin::Ord: return check_ord(arguments[0]);
        case Builtin::Bool: check_condition(arguments[0]); return true;
        case Builtin::Min:
        case Builtin::Max: return check_extreme(call);
        case Builtin::Any:
        case Builtin::All:
        case Builtin::List: return check_items(arguments[0]);
        case Builtin::Sum: {
            const TypeId item = facts_.of(arguments[0]).item;
            return check_items(arguments[0]) &&
                   (facts_.types[item].is_numeric() || is_excused(item) ||
                    refuse(call.span, say("'sum' adds up numbers only"),
                           say("for a table of rows, write sum(sum(row) for row in m)")));
        }
        case Builtin::Len:
            return check_value(arguments[0]) &&
                   (!facts_.type(arguments[0]).is_numeric() || is_excused(arguments[0]) ||
                    refuse(arguments[0].span, say("a number has no items"),
                           say("'len' needs a table or a text")));
        default: break;
    }
    bool is_sound = builtin != Builtin::Divmod || check_stays_loose(facts_.of(call).type, call);
    for (const Expression& argument : arguments) is_sound &= check_number(argument);
    return is_sound;
}

bool ExpressionRules::check_extreme(const Expression& call) {
    bool is_sound = true;
    for (const Expression& argument : call.operands)
        is_sound &= call.operands.size() == 1 ? check_items(argument) : check_value(argument);
    if (!is_sound || !check_one_kind(call)) return false;
    return facts_.type(call).kind() <= ValueKind::Character || is_excused(call) ||
           refuse(call.span, say("'{name}' chooses among numbers or characters only", call.text),
                  say("compare them with '<' in a loop"));
}

bool ExpressionRules::check_int(const Expression& argument) {
    if (facts_.calls(argument, Builtin::Input)) return check_input(argument);
    return check_value(argument) &&
           (facts_.type(argument).kind() <= ValueKind::Character || is_excused(argument) ||
            refuse(
                argument.span, say("'int' needs a number, a truth value, one digit or input()"),
                say("go through the digits of a text:\nfor c in text:\n    n = n * 10 + int(c)")));
}

bool ExpressionRules::check_input(const Expression& call) {
    return check_builtin_arguments(call, Builtin::Input) &&
           (call.operands.empty() || check_printed(call.operands[0], true));
}

bool ExpressionRules::check_ord(const Expression& argument) {
    if (!check_value(argument)) return false;
    if (is_excused(argument)) return true;
    const std::string* text = facts_.text(argument);
    if (text == nullptr && facts_.type(argument).has(trait::kTextual))
        return check_is_ascii(argument);
    const std::u32string characters = iskra::to_code_points(text != nullptr ? *text : "");
    if (characters.size() != 1)
        return refuse(argument.span, say("'ord' needs one character"), say("write ord(\"A\")"));
    return characters[0] <= 255 ||
           refuse(argument.span,
                  say("the code of this character is {code}, which does not fit in a byte",
                      static_cast<std::uint32_t>(characters[0])),
                  say("Latin letters, digits and punctuation all fit"));
}

}  // namespace ognivo::check
