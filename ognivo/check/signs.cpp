// A plain byte holds -1 as 255. That is harmless in `+ - * == !=`, and wrong wherever the sign
// matters. This finds the negative constants that reach such a use, and says what to declare.

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "ognivo/check/builtins.hpp"
#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/declarations.hpp"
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

constexpr std::size_t kMostDeclarations = 8;  // In one hint.

class SignChecker {
public:
    SignChecker(const Checking& checking, const TypeGraph& graph)
        : module_(checking.module),
          facts_(checking.facts),
          diagnostics_(checking.diagnostics),
          graph_(graph),
          declarations_(checking, graph),
          sources_(facts_.types.size()) {}

    void check() {
        for_each_compiled_statement(module_, facts_, [&](const Statement& statement, int) {
            for_each_expression(statement, [&](const Expression& expression) {
                if (facts_.constant(expression))
                    constants_.emplace(facts_.of(expression).type, &expression);
            });
        });
        for (TypeId type = 0; type < std::ssize(facts_.types); ++type) {
            for (const TypeGraph::Edge& edge : graph_.edges_from(type)) {
                if ((edge.carried & trait::kNegative) != 0) sources_[edge.to].push_back(type);
            }
        }
        for_each_compiled_statement(module_, facts_,
                                    [&](const Statement& statement, int) { check(statement); });
        check_declared_places();
    }

private:
    void check(const Statement& statement) {
        for_each_expression(statement, [&](const Expression& expression) { check(expression); });
        if (statement.kind == Statement::Kind::Update)
            check_operands(statement.op.op, statement.targets.data(), *statement.value,
                           statement.targets[0]);
    }

    void check(const Expression& expression) {
        const std::vector<Expression>& operands = expression.operands;
        const bool is_read = expression.kind == Kind::Name || expression.kind == Kind::Item ||
                             expression.kind == Kind::Named ||
                             callee_of(expression, facts_) != kNone;
        if (is_read && facts_.of(expression).mode != Mode::Plain &&
            facts_.table(expression) == nullptr)
            use(expression, {}, expression);

        if (expression.kind == Kind::Binary) {
            for (std::size_t i = 0; i < expression.operators.size(); ++i)
                check_operands(expression.operators[i].op, i == 0 ? operands.data() : nullptr,
                               operands[i + 1], expression);
        } else if (expression.kind == Kind::Comparison) {
            check_comparison(expression);
        } else if (expression.kind == Kind::Format) {
            for (const Expression& printed : operands) check_printed(printed);
        } else if (const std::optional<Builtin> builtin = facts_.builtin(expression)) {
            for (const Expression& argument : operands)
                check_argument(expression, *builtin, argument);
        }
    }

    // No left operand if that is the result of an earlier operator.
    void check_operands(Operator op, const Expression* left, const Expression& right,
                        const Expression& whole) {
        const bool divides =
            op == Operator::Divide || op == Operator::ShiftRight ||
            (op == Operator::Remainder && mask_for_remainder(op, right, facts_) != 0xFF);
        if (divides && left != nullptr) use(*left, spelling(op), whole);
        if (divides || op == Operator::ShiftLeft || op == Operator::Power)
            use(right, spelling(op), whole);
    }

    void check_comparison(const Expression& chain) {
        const bool is_exact = facts_.of(chain).mode != Mode::Plain;
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const Operator op = chain.operators[i].op;
            const Expression& right = chain.operands[i + 1];
            const bool orders = op <= Operator::GreaterEqual || facts_.calls(right, Builtin::Range);
            if (!orders && !is_exact) continue;
            const std::string_view operation = is_exact ? "" : spelling(op);
            use(chain.operands[i], operation, chain);
            use(op >= Operator::In ? facts_.of(right).item : facts_.of(right).type, right.span,
                operation, chain);
        }
    }

    void check_argument(const Expression& call, Builtin builtin, const Expression& argument) {
        const bool is_extreme = builtin == Builtin::Min || builtin == Builtin::Max;
        const bool is_exact = facts_.of(call).mode != Mode::Plain;
        if (builtin == Builtin::Print || builtin == Builtin::Str || builtin == Builtin::Input) {
            check_printed(argument);
        } else if (reduces_items(call, facts_)) {
            if (is_extreme || (builtin == Builtin::Sum && is_exact))
                use(facts_.of(argument).item, argument.span, call.text, call);
        } else if (is_extreme || builtin == Builtin::Divmod ||
                   (builtin == Builtin::Enumerate && &argument != call.operands.data())) {
            use(value_of_argument(argument), call.text, call);
        }
    }

    void check_printed(const Expression& printed) {
        if (printed.kind == Kind::Field) return check_printed(printed.operands[0]);
        const bool is_starred = printed.kind == Kind::Starred;
        use(is_starred ? facts_.of(printed.operands[0]).item : facts_.of(printed).type,
            printed.span, "print", printed);
    }

    // A loop or an unpacking can hand a plain byte to a declared variable with no expression
    // between.
    void check_declared_places() {
        for (TypeId type = 0; type < std::ssize(facts_.types); ++type) {
            if (!is_negative(type)) continue;
            for (const TypeGraph::Edge& edge : graph_.edges_from(type)) {
                const bool is_stored =
                    (edge.carried & trait::kNegative) != 0 && edge.span.line != 0;
                if (is_stored && facts_.types[edge.to].is_declared())
                    use(type, edge.span, {}, Expression{});
            }
        }
    }

    [[nodiscard]] bool is_negative(TypeId type) const {
        return facts_.types[type].has(trait::kNegative) && !facts_.types[type].is_declared();
    }

    void use(const Expression& value, std::string_view operation, const Expression& whole) {
        use(facts_.of(value).type, value.span, operation, whole);
    }

    // `operation` is empty for a use in an exact expression.
    void use(TypeId type, iskra::Span span, std::string_view operation, const Expression& whole) {
        static_cast<void>(facts_.has_within(type, [&](TypeId part) {
            if (is_negative(part) && !reported_.contains(part) && !diagnostics_.is_full())
                report(part, span, operation, whole);
            return false;
        }));
    }

    // The type and all whose values pass to it, the nearest first.
    template <typename Follow>
    [[nodiscard]] std::vector<TypeId> upstream_of(TypeId type, const Follow& follows) const {
        std::vector<TypeId> found{type};
        std::set<TypeId> seen{type};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const TypeId source : sources_[found[next]]) {
                if (follows(source) && seen.insert(source).second) found.push_back(source);
            }
        }
        return found;
    }

    // An i8 will do if only small constants ever get there.
    [[nodiscard]] NumberType type_for(TypeId type) const {
        const auto is_small = [&](TypeId source) {
            const auto constant = constants_.find(source);
            if (constant == constants_.end()) return !sources_[source].empty();
            return iskra::fits(facts_.constant(*constant->second)->unwrapped, NumberType::I8);
        };
        return std::ranges::all_of(upstream_of(type, [](TypeId) { return true; }), is_small)
                   ? NumberType::I8
                   : NumberType::I16;
    }

    void report(TypeId type, iskra::Span span, std::string_view operation,
                const Expression& whole) {
        bool is_repeat = false;
        const std::vector<TypeId> route = upstream_of(type, [&](TypeId source) {
            is_repeat |= reported_.contains(source);
            return is_negative(source) && !reported_.contains(source);
        });
        reported_.insert(route.begin(), route.end());
        const auto origin =
            std::ranges::find_if(route, [&](TypeId step) { return constants_.contains(step); });
        // With no origin, it has come through a declared variable, and is reported there.
        if (is_repeat || origin == route.end()) return;
        const Expression& negative = *constants_.at(*origin);
        const Constant& constant = *facts_.constant(negative);
        if (constant.is_large) return;  // It does not fit in a byte at all.

        iskra::Diagnostic error{
            .span = span,
            .message = operation.empty()
                           ? say("a plain byte holds {negative} as {value}, which is wrong in an "
                                 "exact expression",
                                 constant.unwrapped, constant.value)
                           : say("no byte is negative, so '{operation}' sees {negative} as {value}",
                                 operation, constant.unwrapped, constant.value),
            .hint = hint_for(route, negative, whole)};
        if (negative.span != span)
            error.notes.push_back({negative.span, say("the negative number comes from here")});
        diagnostics_.add(std::move(error));
    }

    [[nodiscard]] iskra::Message hint_for(const std::vector<TypeId>& route,
                                          const Expression& negative,
                                          const Expression& whole) const {
        std::vector<TypeId> places;
        for (auto step = route.rbegin(); step != route.rend(); ++step) {
            if (declarations_.is_place(*step) && places.size() < kMostDeclarations)
                places.push_back(*step);
        }
        NumberType type = type_for(route.front());
        if (places.empty() && negative.kind == Kind::Name)
            places.push_back(facts_.symbol(negative)->type);
        if (const std::optional<TypeId> other = declarations_.source_in(whole);
            places.empty() && other) {
            places.push_back(*other);
            type = NumberType::I16;
        }
        if (places.empty())
            return say("keep it in a declared variable: n: {type} = {value}", info(type).name,
                       facts_.constant(negative)->unwrapped);
        return say("for a number with a sign, declare:\n{declarations}",
                   declarations_.write(places, type));
    }

    const front::Module& module_;
    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    const TypeGraph& graph_;
    Declarations declarations_;
    std::vector<std::vector<TypeId>> sources_;       // By type: those whose sign passes to it.
    std::map<TypeId, const Expression*> constants_;  // Each has a type of its own.
    std::set<TypeId> reported_;
};

}  // namespace

void check_signs(const Checking& checking, const TypeGraph& graph) {
    SignChecker(checking, graph).check();
}

}  // namespace ognivo::check
