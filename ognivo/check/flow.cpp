// Finds the variables that are read before they are assigned, across calls.
//
// Each function is followed once, on its own. What its callers have assigned by the time that they
// call it then settles its reads of globals.

#include <deque>
#include <set>

#include "ognivo/check/assignments.hpp"
#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using iskra::say;

/// The functions that are still to be looked at, each listed once.
class Worklist {
public:
    explicit Worklist(std::size_t functions) : is_listed_(functions) {}

    [[nodiscard]] bool empty() const { return queue_.empty(); }

    void add(int function) {
        if (!is_listed_[function]) queue_.push_back(function);
        is_listed_[function] = true;
    }

    int take() {
        const int function = queue_.front();
        queue_.pop_front();
        is_listed_[function] = false;
        return function;
    }

private:
    std::deque<int> queue_;
    std::vector<bool> is_listed_;
};

class FlowChecker {
public:
    FlowChecker(const front::Module& module, Facts& facts, iskra::Diagnostics& diagnostics)
        : facts_(facts),
          diagnostics_(diagnostics),
          context_{module, facts},
          paths_(facts.functions.size()) {}

    void check() {
        const CallGraph graph = call_graph_of(context_.module, facts_);
        const std::vector<int>& order = graph.callees_first();
        number_variables();
        find_started_variables();
        find_possible_effects(graph, order);
        for (const int function : order) {
            paths_[function] = follow_paths(function, context_);
            context_.effects[function].surely = paths_[function].assigned_on_return & globals_;
            if (!paths_[function].can_end_without_value)
                facts_.functions[function].returns_value = true;
        }
        facts_.functions[kTopLevel].returns_value = false;

        const std::vector<std::optional<Assigned>> entries = find_entries();
        for (std::size_t function = 0; function < paths_.size(); ++function) {
            for (const Paths::Read& read : paths_[function].doubtful_reads)
                judge(read, entries[function]);
        }
    }

private:
    void number_variables() {
        std::vector<int> counts(facts_.functions.size());
        for (Symbol& symbol : facts_.symbols) {
            const bool is_global = symbol.owner == kTopLevel;
            const bool is_variable = symbol.kind == Symbol::Kind::Variable && !symbol.is_screen() &&
                                     !symbol.is_in_comprehension;
            if (is_global && is_variable) global_names_.insert(symbol.name);
            if (!is_variable || symbol.is_constant() || counts[symbol.owner] == kFollowed ||
                context_.module.doubtful_names.contains(symbol.name)) {
                symbol.may_be_read_unassigned = is_variable && !symbol.is_constant();
                context_.bits.push_back(kNone);
            } else {
                context_.bits.push_back(counts[symbol.owner]++ + (is_global ? 0 : kFollowed));
            }
        }
        for (const Function& function : facts_.functions) {
            for (const int parameter : function.parameters) {
                facts_.symbols[parameter].may_be_read_unassigned = false;
            }
        }
    }

    // `n += 1` and `n = n + 1` only carry on from a value that something else must have started.
    void find_started_variables() {
        const auto look_at = [&](const front::Statement& statement) {
            if (statement.kind == front::Statement::Kind::Update || !statement.value) return;
            std::set<int> read;
            for_each_expression(*statement.value, [&](const front::Expression& use) {
                read.insert(facts_.symbol_index(use));
            });
            for (const front::Expression* name : names_assigned_by(statement)) {
                if (!read.contains(facts_.symbol_index(*name)))
                    started_.insert(facts_.symbol_index(*name));
            }
        };
        for (const front::Statement& statement : context_.module.body)
            for_each_statement(statement, look_at);
    }

    void find_possible_effects(const CallGraph& graph, const std::vector<int>& order) {
        std::vector<Assigned>& effects = context_.effects;
        effects.resize(order.size());
        Worklist changed(order.size());
        for (const int function : order) {
            for_each_statement_of(
                function, context_.module, facts_, [&](const front::Statement& statement) {
                    effects[function].maybe |= targets_of(statement, context_) & globals_;
                });
            changed.add(function);
        }
        while (!changed.empty()) {
            const int callee = changed.take();
            for (const int caller : graph.callers(callee)) {
                if ((effects[callee].maybe & ~effects[caller].maybe).none()) continue;
                effects[caller].maybe |= effects[callee].maybe;
                changed.add(caller);
            }
        }
    }

    // By function, the globals assigned when it is entered. Nothing if it is never called.
    [[nodiscard]] std::vector<std::optional<Assigned>> find_entries() const {
        std::vector<std::optional<Assigned>> entries(paths_.size());
        entries[kTopLevel] = Assigned{};
        Worklist changed(paths_.size());
        for (changed.add(kTopLevel); !changed.empty();) {
            const int caller = changed.take();
            for (const Paths::Call& call : paths_[caller].calls) {
                Assigned entry{(entries[caller]->maybe | call.before.maybe) & globals_,
                               (entries[caller]->surely | call.before.surely) & globals_};
                if (const std::optional<Assigned>& known = entries[call.callee]) {
                    entry = {entry.maybe | known->maybe, entry.surely & known->surely};
                    if (entry.maybe == known->maybe && entry.surely == known->surely) continue;
                }
                entries[call.callee] = entry;
                changed.add(call.callee);
            }
        }
        return entries;
    }

    void judge(const Paths::Read& read, const std::optional<Assigned>& entry) {
        const int index = facts_.symbol_index(*read.name);
        const int bit = context_.bits[index];
        Symbol& symbol = facts_.symbols[index];
        const bool is_global = symbol.owner == kTopLevel;
        if (is_global && (!entry || entry->surely[bit])) return;
        symbol.may_be_read_unassigned = true;

        // A forgotten `global` is an error in a loop too, where an earlier round does assign.
        const bool hides_global = !is_global && global_names_.contains(symbol.name);
        const bool is_maybe_assigned =
            (read.is_maybe_assigned || (is_global && entry->maybe[bit])) &&
            (!hides_global || started_.contains(index));
        if (!reported_.emplace(index, is_maybe_assigned).second) return;
        if (is_maybe_assigned && reported_.contains({index, false})) return;
        const ValueKind kind = facts_.types[symbol.type].kind();
        const iskra::Message hint =
            hides_global ? say("this function assigns '{name}', so it has a '{name}' of its own\n"
                               "to use the global one, start the function with 'global {name}'",
                               symbol.name)
            : kind == ValueKind::Table ? say("make the list first: {name} = [0] * 10", symbol.name)
            : kind > ValueKind::Truth  ? say("give it a value first: {name} = \"\"", symbol.name)
                                       : say("give it a value first: {name} = 0", symbol.name);
        if (is_maybe_assigned && kind == ValueKind::Table) {
            // A number can start as 0, but there is no table for a name to start as.
            diagnostics_.error(read.name->span,
                               say("'{name}' may be read before it is assigned", symbol.name),
                               hint);
        } else if (is_maybe_assigned) {
            diagnostics_.warning(
                read.name->span,
                say("'{name}' may be read before it is assigned, and is then 0", symbol.name),
                hint);
        } else {
            diagnostics_.error(read.name->span,
                               say("'{name}' is read before it is assigned", symbol.name), hint);
        }
    }

    Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    PathContext context_;
    std::vector<Paths> paths_;  // By function.
    const VariableSet globals_ = ~VariableSet{} >> kFollowed;
    std::set<std::string> global_names_;
    std::set<int> started_;
    std::set<std::pair<int, bool>> reported_;  // A symbol, and whether it was only a warning.
};

}  // namespace

void check_flow(const Checking& checking) {
    FlowChecker(checking.module, checking.facts, checking.diagnostics).check();
}

}  // namespace ognivo::check
