// Reports constants that cannot be right where they stand: what would be sure to trap or to lose
// its value at run time.

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/constants.hpp"
#include "ognivo/check/declarations.hpp"
#include "ognivo/check/describe.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;
using Kind = Expression::Kind;
using iskra::NumberType;
using iskra::say;
using iskra::say_plural;

class ConstantChecker {
public:
    ConstantChecker(const Checking& checking, const TypeGraph& graph)
        : facts_(checking.facts),
          diagnostics_(checking.diagnostics),
          graph_(graph),
          declarations_(checking, graph),
          is_core_(checking.is_core) {}

    void check(const Statement& statement) {
        statement_ = &statement;
        for_each_root(statement, [&](const Expression& root) { check(root); });
        if (statement.kind == Statement::Kind::Update)
            check_right_operand(statement.op.op, *statement.value);
        if (statement.kind == Statement::Kind::For)
            check_unpacking(statement.targets[0], facts_.of(*statement.value).item);
        if (statement.kind != Statement::Kind::Assign) return;
        for (const Expression& target : statement.targets)
            check_unpacking(target, *statement.value);
    }

private:
    // False if it has reported an error.
    bool check(const Expression& expression) {
        const std::optional<Constant>& constant = facts_.constant(expression);
        const Symbol* symbol = facts_.symbol(expression);
        if (diagnostics_.is_full() || (expression.kind == Kind::Name && symbol != nullptr &&
                                       symbol->span == expression.span && constant))
            return true;
        if (constant && constant->is_large && facts_.of(expression).mode == Mode::Plain)
            return report_large(expression);

        if (expression.kind == Kind::Item && !check_index(expression)) return false;

        enclosing_.push_back(&expression);
        bool is_sound = true;
        for (const Expression& operand : expression.operands) is_sound &= check(operand);
        enclosing_.pop_back();
        if (!is_sound) return false;

        if (expression.kind == Kind::Binary && !check_chain(expression)) return false;
        if (expression.kind == Kind::Call) check_call(expression);
        if (expression.kind == Kind::For)
            check_unpacking(expression.operands[1], facts_.of(expression.operands[0]).item);
        return !constant || (check_fits(*constant, facts_.of(expression).mode, expression.span) &&
                             check_destination(expression));
    }

    bool report_large(const Expression& large) {
        const Integer value = facts_.constant(large)->unwrapped;
        const NumberType type = narrowest_type_for(value, value);
        const std::optional<TypeId> place = place_to_declare(large);
        diagnostics_.error(
            large.span, say("this number does not fit in a byte"),
            is_core_                    ? say("every value is from 0 to 255")
            : type == NumberType::Exact ? say("no number is below -32768 or above 65535")
            : place ? say("a plain number is from 0 to 255; for more, declare:\n{declarations}",
                          declarations_.write({*place},
                                              type == NumberType::I8 ? NumberType::I16 : type))
                    : say("a plain number is from 0 to 255; keep this one in a declared variable: "
                          "n: {type} = {value}",
                          info(type).name, value));
        return false;
    }

    // Where the value goes; or else what it meets on its way.
    [[nodiscard]] std::optional<TypeId> place_to_declare(const Expression& large) const {
        const Expression* whole = &large;
        auto outer = enclosing_.rbegin();
        const auto is_arithmetic = [](const Expression& e) {
            return e.kind == Kind::Unary || (e.kind == Kind::Binary && display_in(e) == nullptr);
        };
        while (outer != enclosing_.rend() && is_arithmetic(**outer)) whole = *outer++;
        if (const std::optional<TypeId> destination = declarations_.destination_of(*whole))
            return destination;
        if (outer == enclosing_.rend() && statement_->kind == Statement::Kind::Update)
            return declarations_.source_in(statement_->targets[0]);
        if (const std::optional<TypeId> source = declarations_.source_in(*whole)) return source;
        const bool is_spanned =
            outer != enclosing_.rend() &&
            ((*outer)->kind != Kind::Call || facts_.builtin(**outer) > Builtin::Abs);
        if (is_spanned && facts_.of(**outer).is_spread && outer + 1 != enclosing_.rend()) ++outer;
        return is_spanned ? declarations_.source_in(**outer) : std::nullopt;
    }

    bool check_fits(const Constant& constant, Mode mode, iskra::Span span) {
        if (mode == Mode::Plain ||
            (!constant.is_lost &&
             (mode == Mode::Masked || iskra::fits(constant.unwrapped, NumberType::Exact))))
            return true;
        diagnostics_.error(span, say("this constant overflows"),
                           say("no number is below -32768 or above 65535"));
        return false;
    }

    bool check_destination(const Expression& value) {
        const Integer number = facts_.constant(value)->unwrapped;
        for (const TypeGraph::Edge& edge : graph_.edges_from(facts_.of(value).type)) {
            const Type& place = facts_.types[edge.to];
            if (edge.span.line == 0 || !place.has(trait::kDeclared) ||
                iskra::fits(number, place.number_type()))
                continue;
            const iskra::NumberTypeInfo& type = info(place.number_type());
            diagnostics_.error(value.span,
                               say("{value} does not fit in {type}, which is from {low} to {high}",
                                   number, type.name, type.low, type.high),
                               say("declare it as {type}",
                                   info(number > 32767 ? NumberType::U16 : NumberType::I16).name));
            return false;
        }
        return true;
    }

    bool check_chain(const Expression& chain) {
        const std::vector<Mode>& modes = facts_.of(chain).steps;
        const std::vector<Constant> steps = constant_steps(chain, facts_);
        for (std::size_t i = 0; i < modes.size(); ++i) {
            const auto& [op, span] = chain.operators[i];
            if (!check_right_operand(op, chain.operands[i + 1])) return false;
            if (i + 1 < steps.size() && !check_fits(steps[i + 1], modes[i], span)) return false;
        }
        return true;
    }

    bool check_right_operand(Operator op, const Expression& operand) {
        const std::optional<Integer> value = value_of(operand, facts_);
        if (!value ||
            (facts_.constant(operand)->is_large && facts_.of(operand).mode == Mode::Plain))
            return true;
        if ((op == Operator::Divide || op == Operator::Remainder) && value == 0) {
            diagnostics_.error(operand.span, say("division by zero"),
                               facts_.constant(operand)->unwrapped == 0
                                   ? say("this divisor is always 0")
                                   : say("this divisor wraps to 0 in a byte"));
            return false;
        }
        const bool is_shift = op == Operator::ShiftLeft || op == Operator::ShiftRight;
        if (*value >= 0 || (!is_shift && op != Operator::Power)) return true;
        diagnostics_.error(operand.span,
                           is_shift ? say("negative shift count") : say("negative exponent"),
                           is_shift ? say("shift the other way")
                                    : say("there are only whole numbers: divide with '//'"));
        return false;
    }

    bool check_index(const Expression& item) {
        const Expression& table = item.operands[0];
        const std::optional<Integer> index = constant_index(item, facts_);
        const std::optional<int> length = facts_.of(table).count;
        if (!index || !length || (-*length <= *index && *index < *length)) return true;
        diagnostics_.error(
            item.operands[1].span,
            table.kind == Kind::Name
                ? say_plural("index {index} is out of range: '{name}' has {count} item",
                             "index {index} is out of range: '{name}' has {count} items", *index,
                             table.text, *length)
                : say_plural("index {index} is out of range: there is {count} item",
                             "index {index} is out of range: there are {count} items", *index,
                             *length),
            *length > 0 ? say("they are numbered from 0 to {last}", *length - 1)
                        : iskra::Message{});
        return false;
    }

    void check_call(const Expression& call) {
        const std::vector<Expression>& arguments = call.operands;
        if (arguments.empty()) return;
        const std::optional<Integer> last = value_of(arguments.back(), facts_);
        if (!last) return;
        if (facts_.calls(call, Builtin::Divmod))
            check_right_operand(Operator::Divide, arguments.back());
        if (facts_.calls(call, Builtin::Range) && arguments.size() == 3 && last == 0) {
            diagnostics_.error(arguments[2].span, say("the step of a range is 0"),
                               say("to go round for ever, write 'while True:'"));
        }
        if (facts_.calls(call, Builtin::Chr) && (*last < 0 || *last > 127)) {
            diagnostics_.error(arguments[0].span, say("chr of a number outside 0 to 127"),
                               say("write the character itself, in quotes"));
        }
        const bool has_top = facts_.calls(call, Builtin::Randint);
        const std::optional<Integer> first =
            arguments.size() == 1 ? 0 : value_of(arguments[0], facts_);
        if (!first || (!has_top && !facts_.calls(call, Builtin::Randrange))) return;
        if (const Integer span = *last - *first + (has_top ? 1 : 0); span < 1 || span > 256) {
            diagnostics_.error(
                call.span, say("a random number needs 1 to 256 values to choose from"),
                say("make a larger one from two: n: u16 = randrange(100) * 10 + randrange(10)"));
        }
    }

    void check_unpacking(const Expression& target, const Expression& value) {
        if (!facts_.of(value).is_spread)
            return check_unpacking(target, facts_.of(value).type, facts_.of(value).count);
        for (std::size_t i = 0; i < value.operands.size(); ++i)
            check_unpacking(target.operands[i], value.operands[i]);
    }

    void check_unpacking(const Expression& target, TypeId value, std::optional<int> length = {}) {
        if (target.kind != Kind::Tuple) return;
        if (facts_.table(value) != nullptr && !length) length = facts_.table(value)->length;
        if (length && *length != std::ssize(target.operands)) {
            return diagnostics_.error(
                target.span, say("this assignment needs one value for each target"),
                say("targets: {targets}; values: {values}", target.operands.size(), *length));
        }
        for (std::size_t i = 0; i < target.operands.size(); ++i)
            check_unpacking(target.operands[i], facts_.item_type(value, i));
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    const TypeGraph& graph_;
    Declarations declarations_;
    bool is_core_;
    const Statement* statement_ = nullptr;
    std::vector<const Expression*> enclosing_;  // The outermost first.
};

}  // namespace

void check_constants(const Checking& checking, const TypeGraph& graph) {
    ConstantChecker checker(checking, graph);
    for_each_compiled_statement(checking.module, checking.facts,
                                [&](const Statement& statement, int) {
                                    if (statement.kind != Statement::Kind::Global &&
                                        statement.kind != Statement::Kind::Declare)
                                        checker.check(statement);
                                });
}

}  // namespace ognivo::check
