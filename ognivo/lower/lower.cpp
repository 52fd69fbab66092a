// Lowering's part for functions and statements.

#include "ognivo/lower/lower.hpp"

#include <set>
#include <utility>
#include <vector>

#include "common/memory_map.hpp"
#include "common/trap_cause.hpp"
#include "ognivo/ir/statements.hpp"
#include "ognivo/lower/calls.hpp"
#include "ognivo/lower/conditions.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/targets.hpp"
#include "ognivo/lower/walks.hpp"

namespace ognivo::lower {
namespace {

using front::Statement;

class StatementLowering {
public:
    explicit StatementLowering(Lowering& to) : to_(to), facts_(to.facts), code_(to.code) {}

    void lower_module() {
        std::vector<std::vector<int>> zeroed(facts_.functions.size());
        for (int symbol = 0; symbol < std::ssize(facts_.symbols); ++symbol) {
            const check::Symbol& local = facts_.symbols[symbol];
            if (local.may_be_read_unassigned) zeroed[local.owner].push_back(symbol);
        }
        lower(to_.module.body);
        for (int function = ir::kMain + 1; function < std::ssize(facts_.functions); ++function) {
            if (!facts_.functions[function].is_assembly) lower_function(function, zeroed[function]);
        }
    }

private:
    /// The labels that `continue` and `break` go to.
    struct LoopExits {
        int next;
        int end;
    };

    void lower_function(int function, const std::vector<int>& zeroed) {
        const Statement& def = to_.module.body[facts_.functions[function].statement];
        code_.start_function(function);
        if (facts_.is_left_out(function)) return lower_return(to_, nullptr, def.span);
        code_.at(def.span);
        for (const int symbol : zeroed) {
            for (const Slot& slot : to_.variables.of(symbol).slots) {
                if (slot.is_constant()) continue;
                code_.push(Slot::constant(0));
                code_.emit(Opcode::Store, slot.number).is_zeroing = true;
            }
        }
        for (const int parameter : facts_.functions[function].parameters)
            to_.copies.record(parameter, to_.variables.of(parameter));
        lower(def.body);
        if (code_.can_run_on()) lower_return(to_, nullptr, def.span);
    }

    void lower(const front::Block& block) {
        for (const Statement& statement : block) {
            code_.enter_statement(statement.span);
            lower(statement);
            code_.leave_statement();
        }
    }

    void lower(const Statement& statement) {
        using Kind = Statement::Kind;
        switch (statement.kind) {
            case Kind::Evaluate: return lower_discarded(*statement.value);
            case Kind::Assign: return lower_assignment(to_, statement);
            case Kind::Update: return lower_update(to_, statement);
            case Kind::If: return lower_if(statement);
            case Kind::While: return lower_while(statement);
            case Kind::For: return lower_for(statement);
            case Kind::Return:
                return lower_return(to_, statement.value ? &*statement.value : nullptr,
                                    statement.span);
            case Kind::Assert: return lower_assert(statement);
            case Kind::Break: return code_.at(statement.span).jump(loops_.back().end);
            case Kind::Continue: return code_.at(statement.span).jump(loops_.back().next);
            default: return;
        }
    }

    void lower_discarded(const Expression& expression) {
        if (facts_.text(expression) != nullptr) return;
        const Value value = evaluate(to_, expression);
        if (value.slots.size() != 1 || !to_.is_scalar(value.type)) return discard(to_, value);
        code_.at(expression.span).push(value.slots[0]);
        code_.emit(Opcode::Drop);
    }

    void lower_assert(const Statement& statement) {
        const int holds = code_.new_label();
        jump_if(to_, *statement.value, true, holds);
        code_.at(statement.span)
            .trap(statement.name.empty() ? std::string(iskra::kAssertionFailed.english)
                                         : iskra::assertion_cause(statement.name));
        code_.place(holds);
    }

    void lower_if(const Statement& statement) {
        const int end = code_.new_label();
        for (const front::Branch& branch : statement.branches) {
            const bool is_last = &branch == &statement.branches.back();
            const int otherwise = is_last ? end : code_.new_label();
            code_.enter_statement(branch.span);
            if (branch.test) jump_if(to_, *branch.test, false, otherwise);
            lower(branch.body);
            if (!is_last) code_.at(branch.body.back().span).jump(end);
            // Every branch leads to the end, so a HLT there must not take the last one's line.
            code_.at(is_last ? statement.span : branch.span).place(otherwise);
        }
    }

    // Gives the label that `break` goes to, which is past the loop's `else`.
    int lower_body(const Statement& loop, LoopExits exits) {
        if (!loop.branches.empty()) exits.end = code_.new_label();
        loops_.push_back(exits);
        lower(loop.body);
        loops_.pop_back();
        return exits.end;
    }

    void lower_else(const Statement& loop, int after) {
        if (loop.branches.empty()) return;
        lower(loop.branches[0].body);
        code_.at(loop.span).place(after);
    }

    void lower_while(const Statement& loop) {
        const Expression& test = *loop.value;
        const bool is_endless = test.kind == Expression::Kind::Number && test.number != 0;
        const int top = code_.at(loop.span).place_loop_top();
        const int end = code_.new_label();
        if (!is_endless) jump_if(to_, test, false, end);
        const int after = lower_body(loop, {top, end});
        if (is_endless) code_.enter_statement(loop.span);  // The jump is the line's only code.
        code_.at(loop.span).jump(top);
        code_.place(end);
        lower_else(loop, after);
    }

    // A temporary does the counting, so that the body may assign the loop's variable.
    void lower_for(const Statement& loop) {
        const Walk walk = walk_of(to_, *loop.value);
        const CountingLoop counting =
            code_.at(loop.span).open_loop(walk.first, walk.stop, walk.step);
        store(to_, loop.targets[0], walk.item(counting.counter), Excess::Traps);
        const int after = lower_body(loop, {counting.next, counting.end});
        // The step is the way back to the header's line. If no round leaves that line, the test is.
        if (code_.last_line_with_code() != loop.span.line) code_.enter_statement(loop.span);
        code_.close_loop(counting);
        lower_else(loop, after);
    }

    Lowering& to_;
    const check::Facts& facts_;
    Builder& code_;
    std::vector<LoopExits> loops_;
};

ir::Program lower_or_throw(const front::Module& module, const check::Facts& facts,
                           const Options& options) {
    std::set<std::string> names;
    for (const check::Symbol& symbol : facts.symbols) names.insert(symbol.name);
    Builder code(std::move(names), !options.unchecked);
    Memory memory(facts, code);
    Variables variables(module, facts, code, memory);
    Copies copies(facts, code, memory, variables);
    Lowering to{module, facts, code, memory, variables, copies};

    StatementLowering(to).lower_module();
    ir::mark_statement_starts(code.program());
    variables.add_names();
    // Only a program whose texts are all empty, say, has a list with no items.
    for (ir::List& list : code.program().lists) {
        if (list.initial.empty()) list.initial.push_back(0);
    }
    return std::move(code.program());
}

}  // namespace

std::optional<ir::Program> lower(const front::Module& module, const check::Facts& facts,
                                 const Options& options, iskra::Diagnostics& diagnostics) {
    try {
        return lower_or_throw(module, facts, options);
    } catch (const Enormous&) {
        diagnostics.error({.line = 1}, iskra::say("the program is far too large to compile"),
                          iskra::say("the machine has 256 bytes in all"));
        return std::nullopt;
    }
}

}  // namespace ognivo::lower
