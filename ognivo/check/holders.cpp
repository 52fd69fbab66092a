#include "ognivo/check/holders.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;
using Kind = Expression::Kind;

class HolderFinder {
public:
    HolderFinder(const Family& family, const Checking& checking, const CallGraph& calls)
        : module_(checking.module),
          facts_(checking.facts),
          calls_(calls),
          family_(family),
          head_(*facts_.storage.sites[family.sites[0]].expression),
          reached_(facts_.types.size()),
          leads_to_site_(facts_.functions.size()) {}

    std::optional<std::vector<Holder>> find(int function, const TypeGraph& graph) && {
        follow_tables(graph);
        follow_callers(function);
        is_reentered_ = calls_.is_recursive(function);
        for_each_expression(head_, [&](const Expression& part) {
            is_bounded_ &= &part == &head_ || !runs_site(part);
        });
        for_each_compiled_statement(module_, facts_, [&](const Statement& statement, int owner) {
            visit(statement, owner);
        });
        for (const int symbol : copied_to_) {
            const Symbol& variable = facts_.symbols[symbol];
            if (holds(variable.type))
                add({.symbol = symbol, .type = variable.type}, variable.owner);
        }
        return is_bounded_ ? std::optional(std::move(holders_)) : std::nullopt;
    }

private:
    void follow_tables(const TypeGraph& graph) {
        std::vector<TypeId> pending;
        pending.reserve(family_.sites.size());
        for (const int site : family_.sites)
            pending.push_back(facts_.of(*facts_.storage.sites[site].expression).type);
        while (!pending.empty()) {
            const TypeId type = pending.back();
            pending.pop_back();
            if (reached_[type]) continue;
            reached_[type] = true;
            for (const TypeGraph::Edge& edge : graph.edges_from(type)) {
                if ((edge.carried & trait::kTable) != 0) pending.push_back(edge.to);
            }
        }
    }

    void follow_callers(int function) {
        for (std::vector<int> pending{function}; !pending.empty();) {
            const int callee = pending.back();
            pending.pop_back();
            if (leads_to_site_[callee]) continue;
            leads_to_site_[callee] = true;
            pending.insert(pending.end(), calls_.callers(callee).begin(),
                           calls_.callers(callee).end());
        }
    }

    [[nodiscard]] bool holds(TypeId type) const {
        const Table* table = facts_.table(type);
        return reached_[type] ||
               (table != nullptr &&
                std::ranges::any_of(table->parts, [&](TypeId part) { return holds(part); }));
    }

    // The locals of any other function are gone by the time that the site runs.
    void add(Holder holder, int function) {
        if (function != kTopLevel && !leads_to_site_[function]) return;
        if (calls_.is_recursive(function)) is_bounded_ = false;
        holders_.push_back(holder);
    }

    [[nodiscard]] bool runs_site(const Expression& expression) const {
        const int callee = callee_of(expression, facts_);
        return &expression == &head_ || (callee != kNone && leads_to_site_[callee]);
    }

    void visit(const Statement& statement, int function) {
        if (statement.kind == Statement::Kind::Def) return;
        for_each_expression(statement,
                            [&](const Expression& expression) { check_items_of(expression); });
        for (const Expression& target : statement.targets) {
            for_each_place(target, [&](const Expression& place) { note_target(place, statement); });
        }
        if (statement.value && leads_to_site_[function]) find_waiting(statement, function);
        for (const front::Branch& branch : statement.branches) {
            if (branch.test && leads_to_site_[function])
                find_waiting({&*branch.test}, false, {}, function);
        }
    }

    // A table that goes into another can be held by any number of items.
    void check_items_of(const Expression& site) {
        if (!is_site(site, facts_)) return;
        const std::vector<const Expression*> items = items_of_site(site);
        if (items.empty() && holds(facts_.of(site.operands[0]).item)) is_bounded_ = false;
        for (const Expression* item : items) check_item(*item);
    }

    void check_item(const Expression& item) {
        if (is_site(item, facts_)) return;  // A row belongs to the family of its table.
        if (item.kind != Kind::Tuple) {
            if (holds(facts_.of(item).type)) is_bounded_ = false;
            return;
        }
        for (const Expression& part : item.operands) check_item(part);
    }

    // A variable that is only ever given new tables lets go of the old one as the site runs, unless
    // the site reads it or an outer call has it too.
    void note_target(const Expression& place, const Statement& statement) {
        if (!statement.value) return;
        if (place.kind == Kind::Item && holds(facts_.of(place).type)) is_bounded_ = false;
        if (place.kind != Kind::Name) return;
        const Expression& value = *statement.value;
        const int symbol = facts_.symbol_index(place);
        bool is_copy = statement.kind != Statement::Kind::Assign ||
                       &place != statement.targets.data() || statement.targets.size() > 1 ||
                       !is_site(value, facts_);
        if (&value == &head_) {
            is_copy |= facts_.symbols[symbol].owner == kTopLevel && calls_function(value, facts_);
            for_each_expression(value, [&](const Expression& use) {
                is_copy |= facts_.symbol_index(use) == symbol;
            });
        }
        if (is_copy || is_reentered_ || facts_.symbols[symbol].is_parameter)
            copied_to_.insert(symbol);
    }

    void find_waiting(const Statement& statement, int function) {
        bool body_runs_site = false;
        std::set<int> assigned;
        if (statement.kind == Statement::Kind::For && has_held(*statement.value)) {
            for_each_statement(statement, [&](const Statement& inner) {
                for (const Expression* name : names_assigned_by(inner))
                    assigned.insert(facts_.symbol_index(*name));
                if (&inner == &statement) return;
                for_each_expression(
                    inner, [&](const Expression& part) { body_runs_site |= runs_site(part); });
            });
        }
        std::vector<const Expression*> roots{&*statement.value};
        for (const Expression& target : statement.targets) {
            for_each_place(target, [&](const Expression& place) {
                if (place.kind == Kind::Item) roots.push_back(&place);
            });
        }
        // In `a[i] += f()` the table is found first.
        if (statement.kind == Statement::Kind::Update) std::ranges::reverse(roots);
        find_waiting(roots, body_runs_site, assigned, function);
    }

    [[nodiscard]] bool has_held(const Expression& root) const {
        bool found = false;
        for_each_expression(root,
                            [&](const Expression& part) { found |= holds(facts_.of(part).type); });
        return found;
    }

    // A value waits if the site can run after it has been worked out. A row is kept by its table.
    void find_waiting(const std::vector<const Expression*>& roots, bool site_follows,
                      const std::set<int>& assigned, int function) {
        std::vector<const Expression*> in_order;
        for (const Expression* root : roots)
            for_each_expression(*root, [&](const Expression& part) { in_order.push_back(&part); });
        for (auto last = in_order.rbegin(); last != in_order.rend(); ++last) {
            const Expression& value = **last;
            const Symbol* variable = value.kind == Kind::Name ? facts_.symbol(value) : nullptr;
            const bool may_be_reassigned =
                variable != nullptr &&
                (assigned.contains(facts_.symbol_index(value)) ||
                 (variable->owner == kTopLevel && variable->is_assigned_by_function));
            const bool is_loose =
                may_be_reassigned || &value == &head_ || callee_of(value, facts_) != kNone;
            if (site_follows && is_loose && holds(facts_.of(value).type))
                add({.expression = &value, .type = facts_.of(value).type}, function);
            site_follows |= runs_site(value);
        }
    }

    const front::Module& module_;
    const Facts& facts_;
    const CallGraph& calls_;
    const Family& family_;
    const Expression& head_;
    std::vector<bool> reached_;        // By type: whether one of the family's tables can get there.
    std::vector<bool> leads_to_site_;  // By function.
    std::set<int> copied_to_;          // Symbols.
    std::vector<Holder> holders_;
    bool is_reentered_ = false;  // The site's function is recursive.
    bool is_bounded_ = true;
};

}  // namespace

std::optional<std::vector<Holder>> find_holders(const Family& family, int function,
                                                const Checking& checking, const TypeGraph& graph,
                                                const CallGraph& calls) {
    return HolderFinder(family, checking, calls).find(function, graph);
}

int count_held(TypeId type, const Family& family, const Facts& facts) {
    const Table* table = facts.table(type);
    if (table == nullptr) return 0;
    int count = 0;
    for (const TypeId part : table->parts) count += count_held(part, family, facts);
    const auto is_of_site = [&](int site) {
        return facts.table(*facts.storage.sites[site].expression) == table;
    };
    return count + (std::ranges::any_of(family.sites, is_of_site) ? 1 : 0);
}

}  // namespace ognivo::check
