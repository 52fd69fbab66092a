#include "ognivo/check/assignments.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;

/// Nothing at a point that no path reaches.
using State = std::optional<Assigned>;

void join(State& into, const State& other) {
    if (!other) return;
    into = into ? Assigned{into->maybe | other->maybe, into->surely & other->surely} : *other;
}

class PathFollower {
public:
    explicit PathFollower(const PathContext& context) : context_(context), facts_(context.facts) {}

    Paths follow(int function) && {
        for (const int parameter : facts_.functions[function].parameters) assign(parameter);
        const int def = facts_.functions[function].statement;
        walk(function == kTopLevel ? context_.module.body : context_.module.body[def].body);
        if (state_ && !has_broken_line_) paths_.can_end_without_value = true;
        join(returned_, state_);
        paths_.assigned_on_return = returned_ ? returned_->surely : ~VariableSet{};
        return std::move(paths_);
    }

private:
    struct Loop {
        State at_break{};
        State at_continue{};
    };

    void assign(int symbol) {
        const int bit = symbol == kNone ? kNone : context_.bits[symbol];
        if (bit != kNone) state_->maybe[bit] = state_->surely[bit] = true;
    }

    void walk(const front::Block& block) {
        for (const Statement& statement : block) {
            if (state_) walk(statement);
        }
    }

    void walk(const Statement& statement) {
        using Kind = Statement::Kind;
        switch (statement.kind) {
            case Kind::Evaluate: return evaluate(*statement.value);
            case Kind::Update:
                evaluate(statement.targets[0]);
                evaluate(*statement.value);
                return store(statement.targets[0]);
            case Kind::Assign:
                evaluate(*statement.value);
                for (const Expression& target : statement.targets) store(target);
                return;
            case Kind::If: return walk_if(statement);
            case Kind::While:
            case Kind::For: return walk_loop(statement);
            case Kind::Return:
                if (statement.value) evaluate(*statement.value);
                if (!statement.value) paths_.can_end_without_value = true;
                return leave_for(returned_);
            case Kind::Assert:
                evaluate(*statement.value);
                if (truth_of(*statement.value) == false) state_.reset();
                return;
            case Kind::Break:
            case Kind::Continue:
                if (loops_.empty()) return;
                return leave_for(statement.kind == Kind::Break ? loops_.back().at_break
                                                               : loops_.back().at_continue);
            case Kind::Invalid: has_broken_line_ = true; return;
            default: return;
        }
    }

    void leave_for(State& destination) {
        join(destination, state_);
        state_.reset();
    }

    std::optional<bool> truth_of(const Expression& test) const {
        const std::optional<Constant>& constant = facts_.constant(test);
        if (!constant) return std::nullopt;
        return constant->is_exact ? constant->unwrapped != 0 : constant->value != 0;
    }

    // Leaves the state in which the condition holds, and gives the one in which it does not.
    State test(const Expression& condition) {
        const bool is_conjunction = condition.kind == Expression::Kind::Logical &&
                                    condition.operators[0].op == front::Operator::And;
        if (!is_conjunction) {
            evaluate(condition);
            return state_;
        }
        State fails;
        for (const Expression& operand : condition.operands) join(fails, test(operand));
        return fails;
    }

    void walk_if(const Statement& statement) {
        State after;
        for (const front::Branch& branch : statement.branches) {
            const State otherwise = branch.test ? test(*branch.test) : std::nullopt;
            walk(branch.body);
            join(after, state_);
            state_ = otherwise;
        }
        join(state_, after);
    }

    void walk_loop(const Statement& loop) {
        const bool is_for = loop.kind == Statement::Kind::For;
        if (is_for) evaluate(*loop.value);
        // A later round sees what any earlier one assigned. That covers the inner loops too.
        if (loops_.empty()) state_->maybe |= assigned_in(loop);
        State after = is_for ? state_ : test(*loop.value);
        if (surely_enters(loop)) after.reset();
        loops_.emplace_back();
        if (is_for) store(loop.targets[0]);
        walk(loop.body);
        join(state_, loops_.back().at_continue);
        const State at_break = loops_.back().at_break;
        loops_.pop_back();

        const bool is_endless = !is_for && truth_of(*loop.value) == true;
        if (!is_endless) join(after, state_);
        state_ = after;
        for (const front::Branch& otherwise : loop.branches) walk(otherwise.body);
        join(state_, at_break);
    }

    [[nodiscard]] bool surely_enters(const Statement& loop) const {
        if (loop.kind == Statement::Kind::While) return truth_of(*loop.value) == true;
        return surely_has_items(*loop.value);
    }

    [[nodiscard]] bool surely_has_items(const Expression& sequence) const {
        if (const auto range = constant_range(sequence, facts_)) return range->count() > 0;
        if (const std::string* text = facts_.text(sequence)) return !text->empty();
        if (facts_.calls(sequence, Builtin::Zip)) {
            return std::ranges::all_of(
                sequence.operands, [&](const Expression& part) { return surely_has_items(part); });
        }
        if (facts_.calls(sequence, Builtin::Enumerate) || facts_.calls(sequence, Builtin::Reversed))
            return sequence.operands.empty() || surely_has_items(sequence.operands[0]);
        // No table is empty.
        return !facts_.calls(sequence, Builtin::Range) && !facts_.type(sequence).has(trait::kText);
    }

    [[nodiscard]] VariableSet assigned_in(const Statement& loop) const {
        VariableSet assigned;
        for_each_statement(loop, [&](const Statement& statement) {
            assigned |= targets_of(statement, context_);
            for_each_expression(statement, [&](const Expression& expression) {
                const int callee = callee_of(expression, facts_);
                if (callee != kNone) assigned |= context_.effects[callee].maybe;
            });
        });
        return assigned;
    }

    void store(const Expression& target) {
        for_each_place(target, [&](const Expression& place) {
            if (place.kind == Expression::Kind::Name) assign(facts_.symbol_index(place));
            if (place.kind == Expression::Kind::Item) evaluate(place);
        });
    }

    void evaluate(const Expression& expression) {
        switch (expression.kind) {
            case Expression::Kind::Name: return read(expression);
            case Expression::Kind::Logical: return evaluate_short_circuit(expression, 1);
            case Expression::Kind::Comparison: return evaluate_short_circuit(expression, 2);
            case Expression::Kind::Conditional: return evaluate_conditional(expression.operands);
            case Expression::Kind::Comprehension:
            case Expression::Kind::Generator: return evaluate_short_circuit(expression, 1);
            case Expression::Kind::Named:
                evaluate(expression.operands[1]);
                return store(expression.operands[0]);
            default: break;
        }
        for (const Expression& operand : expression.operands) evaluate(operand);
        if (const int callee = callee_of(expression, facts_); callee != kNone) {
            paths_.calls.push_back({callee, *state_});
            state_->maybe |= context_.effects[callee].maybe;
            state_->surely |= context_.effects[callee].surely;
        }
    }

    void read(const Expression& name) {
        const int symbol = facts_.symbol_index(name);
        const int bit = symbol == kNone ? kNone : context_.bits[symbol];
        if (bit == kNone || state_->surely[bit]) return;
        paths_.doubtful_reads.push_back({&name, state_->maybe[bit]});
    }

    // Only the first `certain` operands are sure to be evaluated.
    void evaluate_short_circuit(const Expression& chain, std::size_t certain) {
        VariableSet surely;
        for (std::size_t i = 0; i < chain.operands.size(); ++i) {
            evaluate(chain.operands[i]);
            if (i < certain) surely = state_->surely;
        }
        state_->surely = surely;
    }

    void evaluate_conditional(const std::vector<Expression>& operands) {
        State after;
        for (std::size_t test = 1; test < operands.size(); test += 2) {
            evaluate(operands[test]);
            const State otherwise = state_;
            evaluate(operands[test - 1]);
            join(after, std::exchange(state_, otherwise));
        }
        evaluate(operands.back());
        join(state_, after);
    }

    const PathContext& context_;
    const Facts& facts_;
    Paths paths_;
    State state_ = Assigned{};
    State returned_;
    std::vector<Loop> loops_;
    bool has_broken_line_ = false;  // It may have been a `return`.
};

}  // namespace

Paths follow_paths(int function, const PathContext& context) {
    return PathFollower(context).follow(function);
}

VariableSet targets_of(const Statement& statement, const PathContext& context) {
    VariableSet targets;
    for (const Expression* name : names_assigned_by(statement)) {
        const int bit = context.bits[context.facts.symbol_index(*name)];
        if (bit != kNone) targets.set(bit);
    }
    return targets;
}

}  // namespace ognivo::check
