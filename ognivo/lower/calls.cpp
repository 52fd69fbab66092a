#include "ognivo/lower/calls.hpp"

#include <algorithm>
#include <vector>

#include "ognivo/check/forms.hpp"
#include "ognivo/lower/expressions.hpp"

namespace ognivo::lower {
namespace {

// A slot that is the same in every call is not passed.
void push_argument(Builder& code, const Value& argument, const Value& parameter) {
    for (std::size_t i = 0; i < parameter.slots.size(); ++i) {
        if (parameter.slots[i].is_constant()) {
            code.drop(argument.slots[i]);
        } else {
            code.push(argument.slots[i]);
        }
    }
}

// They are evaluated as they are written, and passed in the order of the parameters.
void push_arguments(Lowering& to, const Expression& call, const check::Function& function) {
    const std::vector<check::Argument> arguments = check::arguments_of(call, to.module, to.facts);
    const bool is_in_order = std::ranges::is_sorted(arguments, {}, &check::Argument::position);
    std::vector<Value> waiting(arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Value& parameter = to.variables.of(function.parameters[arguments[i].position]);
        const Value value = evaluate_as(to, *arguments[i].value, parameter.type);
        if (i >= call.operands.size()) to.code.at(call.span);  // A default.
        if (is_in_order) {
            push_argument(to.code, value, parameter);
        } else {
            waiting[arguments[i].position] = to.code.keep(value);
        }
    }
    to.code.at(call.span);
    for (std::size_t i = 0; i < waiting.size() && !is_in_order; ++i)
        push_argument(to.code, waiting[i], to.variables.of(function.parameters[i]));
}

}  // namespace

Value evaluate_call(Lowering& to, const Expression& call) {
    const check::Symbol& callee = *to.facts.symbol(call);
    if (callee.kind == check::Symbol::Kind::Builtin)
        return evaluate_builtin(to, call, callee.builtin);
    push_arguments(to, call, to.facts.functions[callee.function]);
    to.code.emit(Opcode::Call, callee.function);
    const Value& result = to.variables.result_of(callee.function);
    return result.slots.size() > 1 ? to.code.keep(result) : result;
}

void lower_return(Lowering& to, const Expression* value, iskra::Span span) {
    const Value& result = to.variables.result_of(to.code.function());
    if (result.slots.empty() && value != nullptr) discard(to, evaluate(to, *value));

    // A function with a result never ends without one, but only its constants may show that.
    const Value given = result.slots.empty() || value == nullptr
                            ? Value{result.type, std::vector<Slot>(result.slots.size())}
                            : evaluate_as(to, *value, result.type);
    if (value == nullptr) to.code.at(span);
    for (std::size_t i = 0; i < result.slots.size(); ++i) {
        if (result.slots[i].kind == Slot::Kind::Stack) {
            to.code.push(given.slots[i]);
        } else {
            to.code.assign(result.slots[i], given.slots[i]);
        }
    }
    to.code.at(span).emit(Opcode::Return);
}

}  // namespace ognivo::lower
