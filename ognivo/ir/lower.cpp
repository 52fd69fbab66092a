// Lowering's part for functions and statements.

#include "ognivo/ir/lower.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "ognivo/check/forms.hpp"
#include "ognivo/ir/lower_builder.hpp"
#include "ognivo/ir/lower_counting.hpp"
#include "ognivo/ir/lower_expressions.hpp"

namespace ognivo::ir {
namespace {

using check::kNone;
using check::Range;
using front::Expression;
using front::Statement;

class Lowering {
public:
    Lowering(const check::Facts& facts, const Options& options)
        : facts_(facts), builder_(facts), expressions_(builder_, facts, options) {}

    Program lower(const front::Module& module) && {
        std::vector<std::vector<int>> zeroed(facts_.functions.size());
        for (int symbol = 0; symbol < std::ssize(facts_.symbols); ++symbol) {
            const check::Symbol& local = facts_.symbols[symbol];
            if (local.may_be_read_unassigned)
                zeroed[local.owner].push_back(builder_.index_of(symbol));
        }
        lower(module.body);
        for (function_ = kMain + 1; function_ < std::ssize(facts_.functions); ++function_) {
            const check::Function& function = facts_.functions[function_];
            if (!function.is_assembly)
                lower_function(module.body[function.statement], zeroed[function_]);
        }
        return std::move(builder_).finish();
    }

private:
    void lower_function(const Statement& def, const std::vector<int>& zeroed) {
        builder_.start_function(function_);
        for (const int variable : zeroed) {
            builder_.emit(Opcode::Push, def.span, 0);
            builder_.emit(Opcode::Store, def.span, variable);
        }
        lower(def.body);
        if (!builder_.can_run_on()) return;
        // A function with a result never gets here, but only its constants show that.
        if (facts_.functions[function_].returns_value) builder_.emit(Opcode::Push, def.span, 0);
        builder_.emit(Opcode::Return, def.span);
    }

    void lower(const front::Block& block) {
        for (const Statement& statement : block) {
            builder_.mark_statement();
            lower(statement);
            builder_.mark_statement(false);
        }
    }

    void lower(const Statement& statement) {
        using Kind = Statement::Kind;
        switch (statement.kind) {
            case Kind::Evaluate: return lower_discarded(*statement.value);
            case Kind::Assign: return lower_assignment(statement);
            case Kind::Update: return lower_update(statement);
            case Kind::If: return lower_if(statement);
            case Kind::While: return lower_while(statement);
            case Kind::For: return lower_for(statement);
            case Kind::Return: return lower_return(statement);
            case Kind::Assert: return lower_assert(statement);
            case Kind::Break: return builder_.jump(loops_.back().end, statement.span);
            case Kind::Continue: return builder_.jump(loops_.back().next, statement.span);
            default: return;
        }
    }

    void lower_discarded(const Expression& expression) {
        if (expression.kind == Expression::Kind::Text) return;
        if (expression.kind != Expression::Kind::Call) {
            expressions_.push(expression);
        } else if (!expressions_.call(expression)) {
            return;
        }
        builder_.emit(Opcode::Drop, expression.span);
    }

    void lower_return(const Statement& statement) {
        if (facts_.functions[function_].returns_value && statement.value) {
            expressions_.push(*statement.value);
        } else if (facts_.functions[function_].returns_value) {
            builder_.emit(Opcode::Push, statement.span, 0);  // No path comes here.
        } else if (statement.value) {
            lower_discarded(*statement.value);
        }
        builder_.emit(Opcode::Return, statement.span);
    }

    void lower_assert(const Statement& statement) {
        const int holds = builder_.new_label();
        expressions_.jump_if(*statement.value, true, holds);
        builder_.emit(Opcode::Trap, statement.span, builder_.index_of_text("assertion failed"));
        builder_.place(holds, statement.span);
    }

    // value --
    void store(const Expression& target) {
        const bool is_item = target.kind == Expression::Kind::Item;
        if (is_item) expressions_.push_index(target);
        builder_.emit(is_item ? Opcode::StoreItem : Opcode::Store, target.span,
                      expressions_.index_of(target));
    }

    void lower_assignment(const Statement& assignment) {
        if (const Expression* items = check::list_made_by(assignment)) {
            return lower_list(expressions_.index_of(assignment.targets[0]), items->operands);
        }
        for (const Expression& value : parts_of(*assignment.value)) expressions_.push(value);
        if (assignment.value->kind == Expression::Kind::Tuple)
            return store_all(assignment.targets[0].operands);
        for (const Expression& target : assignment.targets) {
            if (&target != &assignment.targets.back()) builder_.emit(Opcode::Dup, target.span);
            store(target);
        }
    }

    // values --. Python stores from the left, but the stack gives up the rightmost value first.
    void store_all(const std::vector<Expression>& targets) {
        std::set<int> variables;
        for (const Expression& target : targets) {
            if (target.kind == Expression::Kind::Name)
                variables.insert(facts_.symbol_index(target));
        }
        const bool order_matters = variables.size() < targets.size();
        if (!order_matters) {
            std::for_each(targets.rbegin(), targets.rend(),
                          [&](const Expression& name) { store(name); });
            return;
        }

        std::vector<int> waiting(targets.size());
        for (std::size_t i = targets.size() - 1; i > 0; --i) {
            waiting[i] = builder_.take_temporary(targets[i].span);
            builder_.emit(Opcode::Store, targets[i].span, waiting[i]);
        }
        store(targets[0]);
        for (std::size_t i = 1; i < targets.size(); ++i) {
            builder_.emit(Opcode::Load, targets[i].span, waiting[i]);
            builder_.release(waiting[i]);
            store(targets[i]);
        }
    }

    // The statement runs once, so its constants can lie in the image from the start.
    void lower_list(int list, const std::vector<Expression>& items) {
        const int period = static_cast<int>(items.size());
        const int length = static_cast<int>(builder_.list(list).initial.size());
        for (int first = 0; first < period; ++first) {
            const Expression& item = items[first];
            if (const std::optional<check::Constant>& constant = facts_.constant(item)) {
                for (int index = first; index < length; index += period)
                    builder_.list(list).initial[index] = constant->value;
                continue;
            }
            expressions_.push(item);
            if (length > period) {
                fill(list, {.first = first, .limit = length, .step = period}, item.span);
            } else {
                builder_.emit(Opcode::Push, item.span, first);
                builder_.emit(Opcode::StoreItem, item.span, list);
            }
        }
    }

    // value --. Stores it at each of the indexes.
    void fill(int list, const Range& indexes, iskra::Span span) {
        const int value = builder_.take_temporary(span);
        builder_.emit(Opcode::Store, span, value);
        CountingLoop counting(builder_, indexes, span);
        counting.start(expressions_);
        counting.open();
        builder_.emit(Opcode::Load, span, value);
        counting.push_counter();
        builder_.emit(Opcode::StoreItem, span, list);
        counting.close();
        builder_.release(value);
    }

    void lower_update(const Statement& update) {
        const Expression& target = update.targets[0];
        if (target.kind == Expression::Kind::Name) {
            expressions_.push(target);
            expressions_.apply(update.op, *update.value);
            return store(target);
        }

        // The index is evaluated and checked once, before the right side.
        const Expression& index = target.operands[0];
        const int list = expressions_.index_of(target);
        const bool is_steady =
            facts_.constant(index) ||
            (index.kind == Expression::Kind::Name && !expressions_.calls_function(*update.value));
        expressions_.push_index(target);
        const int kept = is_steady ? kNone : builder_.take_temporary(index.span);
        if (!is_steady) {
            builder_.emit(Opcode::Dup, index.span);
            builder_.emit(Opcode::Store, index.span, kept);
        }
        builder_.emit(Opcode::LoadItem, target.span, list);
        expressions_.apply(update.op, *update.value);
        if (facts_.constant(index)) return store(target);
        builder_.emit(Opcode::Load, index.span, is_steady ? expressions_.index_of(index) : kept);
        builder_.emit(Opcode::StoreItem, target.span, list);
        if (!is_steady) builder_.release(kept);
    }

    void lower_if(const Statement& statement) {
        const int end = builder_.new_label();
        for (const front::Branch& branch : statement.branches) {
            const bool is_last = &branch == &statement.branches.back();
            const int otherwise = is_last ? end : builder_.new_label();
            builder_.mark_statement();
            if (branch.test) expressions_.jump_if(*branch.test, false, otherwise);
            lower(branch.body);
            if (!is_last) builder_.jump(end, branch.body.back().span);
            // Every branch leads to the end, so a HLT there must not take the last one's line.
            builder_.place(otherwise, is_last ? statement.span : branch.span);
        }
    }

    void lower_body(const Statement& loop, LoopExits exits) {
        loops_.push_back(exits);
        lower(loop.body);
        loops_.pop_back();
    }

    void lower_while(const Statement& loop) {
        const Expression& test = *loop.value;
        const bool is_endless = test.kind == Expression::Kind::Number && test.number != 0;
        const int top = builder_.place_loop_top(loop.span);
        const int end = builder_.new_label();
        if (!is_endless) expressions_.jump_if(test, false, end);
        lower_body(loop, {top, end});
        builder_.mark_statement(is_endless);  // With no test, the jump is the line's only code.
        builder_.jump(top, loop.span);
        builder_.place(end, loop.span);
    }

    // A temporary does the counting, so that the body may assign the loop's variable.
    void lower_for(const Statement& loop) {
        const Expression& sequence = *loop.value;
        const bool is_list = sequence.kind == Expression::Kind::Name;
        const Range range = is_list ? Range{.first = 0, .limit = facts_.symbol(sequence)->length}
                                    : *check::range_of(sequence, facts_);
        CountingLoop counting(builder_, range, loop.span);
        counting.start(expressions_);
        builder_.mark_statement();
        counting.open();
        counting.push_counter();
        if (is_list) builder_.emit(Opcode::LoadItem, loop.span, expressions_.index_of(sequence));
        store(loop.targets[0]);
        lower_body(loop, counting.exits());
        counting.close();
    }

    const check::Facts& facts_;
    Builder builder_;
    ExpressionLowering expressions_;
    int function_ = kMain;
    std::vector<LoopExits> loops_;
};

}  // namespace

Program lower(const front::Module& module, const check::Facts& facts, const Options& options) {
    return Lowering(facts, options).lower(module);
}

}  // namespace ognivo::ir
