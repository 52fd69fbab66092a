// Warnings about code that is right for Python's integers, and probably wrong for bytes.

#include <set>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/check/constants.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;
using Kind = Expression::Kind;
using iskra::say;

bool orders(Operator op) {
    return op >= Operator::Less && op <= Operator::GreaterEqual;
}

// Adding, multiplying and the like give the same byte for -1 as for 255. These do not.
bool depends_on_sign(Operator op) {
    return orders(op) || op == Operator::Divide || op == Operator::Remainder ||
           op == Operator::ShiftRight;
}

iskra::Message pointless_test(bool is_always_false, bool is_below_zero) {
    if (is_always_false) {
        return is_below_zero ? say("this test is always false, as no byte is below 0")
                             : say("this test is always false, as no byte is above 255");
    }
    return is_below_zero ? say("this test is always true, as no byte is below 0")
                         : say("this test is always true, as no byte is above 255");
}

class SurpriseFinder {
public:
    SurpriseFinder(const Facts& facts, iskra::Diagnostics& diagnostics)
        : facts_(facts), diagnostics_(diagnostics), negatives_(facts.symbols.size()) {
        for (const iskra::Diagnostic& diagnostic : diagnostics.all()) {
            if (diagnostic.severity == iskra::Severity::Error)
                lines_with_errors_.insert(diagnostic.span.line);
        }
    }

    void note_negatives(const Statement& statement) {
        if (statement.kind != Statement::Kind::Assign) return;
        std::vector<const Expression*> values;
        for (const Expression& value : parts_of(*statement.value))
            values.push_back(negative_in(value));
        for (const Expression& target : statement.targets) {
            const std::span<const Expression> names = parts_of(target);
            for (std::size_t i = 0; i < names.size() && names.size() == values.size(); ++i) {
                if (names[i].kind != Kind::Name || values[i] == nullptr) continue;
                negatives_[facts_.symbol_index(names[i])] = values[i];
            }
        }
    }

    void inspect(const Statement& statement) {
        for_each_expression(statement, [&](const Expression& expression) { inspect(expression); });
        if (statement.kind == Statement::Kind::Update && depends_on_sign(statement.op.op)) {
            check_sign(statement.targets[0], spelling(statement.op.op));
            check_sign(*statement.value, spelling(statement.op.op));
        }
        if (statement.kind == Statement::Kind::Evaluate && is_idle(*statement.value)) {
            warn({.span = statement.span,
                  .message = say("this value is worked out and then not used"),
                  .hint = say("to keep it, assign it with '='; to see it, print it")});
        }
    }

private:
    void warn(iskra::Diagnostic warning) {
        warning.severity = iskra::Severity::Warning;
        if (!lines_with_errors_.contains(warning.span.line)) diagnostics_.add(std::move(warning));
    }

    static bool is_idle(const Expression& expression) {
        return expression.kind == Kind::Name || expression.kind == Kind::Binary ||
               expression.kind == Kind::Comparison || expression.kind == Kind::Unary;
    }

    // The negative constant that an expression is, or may choose; or else null.
    [[nodiscard]] const Expression* negative_in(const Expression& value) const {
        if (facts_.constant(value)) return facts_.constant(value)->unwrapped < 0 ? &value : nullptr;
        if (value.kind != Kind::Conditional) return nullptr;
        for (std::size_t i = 0; i < value.operands.size(); i += 2) {
            if (const Expression* negative = negative_in(value.operands[i])) return negative;
        }
        return nullptr;
    }

    void inspect(const Expression& expression) {
        if (expression.kind == Kind::Binary) inspect_arithmetic(expression);
        if (expression.kind == Kind::Comparison) inspect_comparison(expression);
        if (expression.kind == Kind::Call && expression.operands.size() == 2)
            inspect_call(expression);
    }

    void inspect_arithmetic(const Expression& chain) {
        std::optional<Constant> so_far = facts_.constant(chain.operands[0]);
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const front::OperatorUse& use = chain.operators[i];
            const std::optional<Constant>& right = facts_.constant(chain.operands[i + 1]);
            if (depends_on_sign(use.op)) {
                if (i == 0) check_sign(chain.operands[0], spelling(use.op));
                if (i > 0 && so_far && so_far->unwrapped < 0)
                    warn_of_negative(chain.span, *so_far, spelling(use.op));
                check_sign(chain.operands[i + 1], spelling(use.op));
            }
            if (!so_far || !right) {
                so_far.reset();
                continue;
            }
            const Constant result = apply(use.op, *so_far, *right);
            if (result.unwrapped > 255 && so_far->unwrapped <= 255 && right->unwrapped <= 255) {
                warn({.span = use.span,
                      .message =
                          say("this constant is above 255, so it wraps to {value}", result.value),
                      .hint = say("the result of every operation is taken modulo 256")});
            }
            so_far = result;
        }
    }

    void inspect_comparison(const Expression& chain) {
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const Operator op = chain.operators[i].op;
            if (!orders(op)) continue;
            const Expression& left = chain.operands[i];
            const Expression& right = chain.operands[i + 1];
            if (check_sign(left, spelling(op)) || check_sign(right, spelling(op))) continue;

            // The test is `low < high`, or its opposite.
            const bool is_mirrored = op == Operator::Greater || op == Operator::LessEqual;
            const Expression& low = is_mirrored ? right : left;
            const Expression& high = is_mirrored ? left : right;
            const bool is_below_zero = is_bound(high, 0, low);
            if (!is_below_zero && !is_bound(low, 255, high)) continue;
            const bool is_strict = op == Operator::Less || op == Operator::Greater;
            warn({.span = chain.operators[i].span,
                  .message = pointless_test(is_strict, is_below_zero),
                  .hint = is_below_zero
                              ? say("0 - 1 is 255, so test before subtracting: if x > 0: x -= 1")
                              : say("255 + 1 is 0, so test before adding: if x < 255: x += 1")});
        }
    }

    // A named constant beside another constant is more likely a trial value than a bound.
    [[nodiscard]] bool is_bound(const Expression& side, int bound, const Expression& other) const {
        return facts_.constant(side) && facts_.constant(side)->value == bound &&
               (side.kind == Kind::Number || !facts_.constant(other));
    }

    void inspect_call(const Expression& call) {
        const bool is_max = facts_.calls(call, Builtin::Max);
        const bool is_extreme = is_max || facts_.calls(call, Builtin::Min);
        const bool draws = facts_.calls(call, Builtin::Plot) ||
                           facts_.calls(call, Builtin::Unplot) ||
                           facts_.calls(call, Builtin::Pixel);
        for (std::size_t i = 0; i < 2; ++i) {
            const Expression& argument = call.operands[i];
            const std::optional<Constant>& constant = facts_.constant(argument);
            if (is_extreme && !check_sign(argument, call.text) &&
                is_bound(argument, is_max ? 0 : 255, call.operands[1 - i])) {
                warn({.span = call.span,
                      .message = is_max
                                     ? say("this 'max' changes nothing, as no byte is below 0")
                                     : say("this 'min' changes nothing, as no byte is above 255"),
                      .hint = is_max ? say("to stop at 0, write a - b if a > b else 0")
                                     : say("to stop at 255, write a + min(b, 255 - a)")});
            }
            if (draws && constant && constant->value >= iskra::kScreenSize) {
                warn({.span = argument.span,
                      .message =
                          say("coordinate {coordinate} is off the screen, so it wraps to {wrapped}",
                              constant->value, constant->value % iskra::kScreenSize),
                      .hint = say("x and y go from 0 to 7")});
            }
        }
    }

    // Warns, and returns true, if the operand is meant to be negative.
    bool check_sign(const Expression& operand, std::string_view operation) {
        const bool is_variable = operand.kind == Kind::Name && facts_.symbol(operand) != nullptr;
        const Expression* negative =
            is_variable ? negatives_[facts_.symbol_index(operand)] : negative_in(operand);
        if (negative == nullptr) return false;
        warn_of_negative(operand.span, *facts_.constant(*negative), operation,
                         is_variable ? negative : nullptr);
        return true;
    }

    void warn_of_negative(iskra::Span span, Constant negative, std::string_view operation,
                          const Expression* assigned = nullptr) {
        iskra::Diagnostic warning{
            .span = span,
            .message = say("no byte is negative, so '{operation}' sees {negative} as {value}",
                           operation, negative.unwrapped, negative.value),
            .hint = say(
                "'+', '-', '*', '==' and '!=' do work: test a direction with dx == -1 or dx == 1")};
        if (assigned != nullptr)
            warning.notes.push_back({assigned->span, say("the variable is made negative here")});
        warn(std::move(warning));
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    std::vector<const Expression*> negatives_;  // By symbol: a negative constant assigned to it.
    std::set<int> lines_with_errors_;
};

}  // namespace

void warn_of_surprises(const front::Module& module, const Facts& facts,
                       iskra::Diagnostics& diagnostics) {
    SurpriseFinder finder(facts, diagnostics);
    for (const Statement& outer : module.body) {
        for_each_statement(outer,
                           [&](const Statement& statement) { finder.note_negatives(statement); });
    }
    for (const Statement& outer : module.body) {
        for_each_statement(outer, [&](const Statement& statement) { finder.inspect(statement); });
    }
}

}  // namespace ognivo::check
