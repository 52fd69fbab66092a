// Warnings about code that is right for Python's integers, and probably wrong for bytes.

#include <algorithm>
#include <set>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/constants.hpp"
#include "ognivo/check/describe.hpp"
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
        : facts_(facts), diagnostics_(diagnostics) {
        for (const iskra::Diagnostic& diagnostic : diagnostics.all()) {
            if (diagnostic.severity == iskra::Severity::Error)
                lines_with_errors_.insert(diagnostic.span.line);
        }
    }

    void inspect(const Statement& statement) {
        for_each_expression(statement, [&](const Expression& expression) { inspect(expression); });
        if (statement.kind == Statement::Kind::For)
            inspect_range(statement.targets[0], *statement.value);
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

    void inspect(const Expression& expression) {
        if (expression.kind == Kind::Call && expression.operands.size() == 2)
            inspect_drawing(expression);
        if (expression.kind == Kind::For)
            inspect_range(expression.operands[1], expression.operands[0]);
        if (facts_.of(expression).mode != Mode::Plain) return;
        if (expression.kind == Kind::Binary) inspect_arithmetic(expression);
        if (expression.kind == Kind::Comparison) inspect_comparison(expression);
        if (expression.kind == Kind::Call && expression.operands.size() == 2)
            inspect_extreme(expression);
    }

    void inspect_range(const Expression& target, const Expression& sequence) {
        const std::optional<Progression> range = constant_range(sequence, facts_);
        const Symbol* variable = facts_.symbol(target);
        if (!range || range->count() == 0 || variable == nullptr || variable->is_ignored()) return;
        const auto [low, high] = std::minmax({range->start, range->last()});
        const iskra::NumberType type = facts_.types[variable->type].number_type();
        const iskra::NumberType wanted = narrowest_type_for(low, high);
        if ((iskra::fits(low, type) && iskra::fits(high, type)) ||
            wanted == iskra::NumberType::Exact)
            return;
        warn({.span = sequence.span,
              .message =
                  say("'{name}' cannot hold {value}, so the program traps when the loop gets there",
                      variable->name, iskra::fits(low, type) ? high : low),
              .hint = say("declare it on a line before the loop: {name}: {type}", variable->name,
                          info(wanted).name)});
    }

    void inspect_arithmetic(const Expression& chain) {
        const std::vector<Constant> steps = constant_steps(chain, facts_);
        for (std::size_t i = 1; i < steps.size(); ++i) {
            const Integer right = facts_.constant(chain.operands[i])->unwrapped;
            if (steps[i].unwrapped <= 255 || steps[i - 1].unwrapped > 255 || right > 255) continue;
            warn({.span = chain.operators[i - 1].span,
                  .message =
                      say("this constant is above 255, so it wraps to {value}", steps[i].value),
                  .hint = say("plain numbers are taken modulo 256; to keep it whole, store it in a "
                              "declared variable: x: u16 = ...")});
        }
    }

    void inspect_comparison(const Expression& chain) {
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const Operator op = chain.operators[i].op;
            if (!orders(op)) continue;
            const Expression& left = chain.operands[i];
            const Expression& right = chain.operands[i + 1];

            // The test is `low < high`, or its opposite.
            const bool is_mirrored = op == Operator::Greater || op == Operator::LessEqual;
            const Expression& low = is_mirrored ? right : left;
            const Expression& high = is_mirrored ? left : right;
            const bool is_below_zero = is_bound(high, 0, low);
            if (!is_below_zero && !is_bound(low, 255, high)) continue;
            const Expression& tested = is_below_zero ? low : high;
            const std::string name = tested.kind == Kind::Name ? tested.text : "x";
            const bool is_strict = op == Operator::Less || op == Operator::Greater;
            warn({.span = chain.operators[i].span,
                  .message = pointless_test(is_strict, is_below_zero),
                  .hint = is_below_zero ? say("0 - 1 is 255; a variable that goes below 0 must be "
                                              "declared: {name}: i16",
                                              name)
                                        : say("255 + 1 is 0; a variable that goes above 255 must "
                                              "be declared: {name}: u16",
                                              name)});
        }
    }

    // A named constant beside another constant is more likely a trial value than a bound.
    [[nodiscard]] bool is_bound(const Expression& side, int bound, const Expression& other) const {
        return facts_.constant(side) && facts_.constant(side)->value == bound &&
               (side.kind == Kind::Number || !facts_.constant(other));
    }

    void inspect_extreme(const Expression& call) {
        const bool is_max = facts_.calls(call, Builtin::Max);
        if (!is_max && !facts_.calls(call, Builtin::Min)) return;
        for (std::size_t i = 0; i < 2; ++i) {
            if (!is_bound(call.operands[i], is_max ? 0 : 255, call.operands[1 - i])) continue;
            warn({.span = call.span,
                  .message = is_max ? say("this 'max' changes nothing, as no byte is below 0")
                                    : say("this 'min' changes nothing, as no byte is above 255"),
                  .hint = is_max ? say("to stop at 0, write a - b if a > b else 0")
                                 : say("to stop at 255, write a + min(b, 255 - a)")});
        }
    }

    void inspect_drawing(const Expression& call) {
        const bool draws = facts_.calls(call, Builtin::Plot) ||
                           facts_.calls(call, Builtin::Unplot) ||
                           facts_.calls(call, Builtin::Pixel);
        for (const Expression& argument : call.operands) {
            const std::optional<Constant>& constant = facts_.constant(argument);
            if (!draws || !constant || constant->value < iskra::kScreenSize) continue;
            warn({.span = argument.span,
                  .message =
                      say("coordinate {coordinate} is off the screen, so it wraps to {wrapped}",
                          constant->value, constant->value % iskra::kScreenSize),
                  .hint = say("x and y go from 0 to 7")});
        }
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    std::set<int> lines_with_errors_;
};

}  // namespace

void warn_of_surprises(const Checking& checking) {
    SurpriseFinder finder(checking.facts, checking.diagnostics);
    for_each_compiled_statement(
        checking.module, checking.facts,
        [&](const Statement& statement, int) { finder.inspect(statement); });
}

}  // namespace ognivo::check
