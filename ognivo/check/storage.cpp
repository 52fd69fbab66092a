// Plans where tables are kept, as storage.hpp describes.

#include <algorithm>
#include <vector>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/holders.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;
using Kind = Expression::Kind;
using iskra::say;

/// How often something runs in one run of the program, at most.
using Runs = Integer;
constexpr Runs kCountless = 1 << 20;

// Limits for --interpret, which has more memory than the machine.
constexpr Integer kMostItems = 30'000;
constexpr int kMostRemadeTables = 100;

// Looking for a copy that is not held takes about as many bytes of code.
constexpr Integer kCostOfSearch = 32;

Runs repeated(Runs runs, std::optional<int> count) {
    return std::min(runs * count.value_or(kCountless), kCountless);
}

class StoragePlanner {
public:
    StoragePlanner(const Checking& checking, const TypeGraph& graph)
        : checking_(checking),
          facts_(checking.facts),
          storage_(facts_.storage),
          graph_(graph),
          calls_(call_graph_of(checking.module, facts_)),
          runs_(facts_.functions.size()),
          instances_(facts_.tables.size()) {}

    void plan() {
        runs_[kTopLevel] = 1;
        const std::vector<int>& order = calls_.callees_first();
        for (auto caller = order.rbegin(); caller != order.rend(); ++caller) {
            function_ = *caller;
            if (facts_.is_left_out(function_)) continue;
            const int def = facts_.functions[function_].statement;
            visit(function_ == kTopLevel ? checking_.module.body : checking_.module.body[def].body,
                  calls_.is_recursive(function_) ? kCountless : runs_[function_]);
        }
        for (std::size_t family = 0; family < made_.size() && !checking_.diagnostics.has_errors();
             ++family)
            choose_copies(storage_.families[family], made_[family]);
        for (std::size_t table = 0; table < instances_.size(); ++table)
            facts_.tables[table].is_single =
                instances_[table] == (facts_.tables[table].has_screen ? 0 : 1);
    }

private:
    /// Where a family is, and how often it runs.
    struct Making {
        int function;
        Runs runs;
    };

    /// Where a row stands: in which family, and how often it is made in one run of that.
    struct Within {
        int family;
        Runs repeats;
    };

    void visit(const front::Block& block, Runs runs) {
        for (const Statement& statement : block) {
            if (statement.kind == Statement::Kind::Def) continue;
            const bool is_for = statement.kind == Statement::Kind::For;
            const Runs rounds =
                repeated(runs, is_for ? facts_.of(*statement.value).count : std::nullopt);
            if (statement.value)
                visit(*statement.value, statement.kind == Statement::Kind::While ? rounds : runs);
            for (const Expression& target : statement.targets)
                visit(target, is_for ? rounds : runs);
            visit(statement.body, rounds);
            for (const front::Branch& branch : statement.branches) {
                if (branch.test) visit(*branch.test, runs);
                visit(branch.body, runs);
            }
        }
    }

    void visit(const Expression& expression, Runs runs) {
        if (is_site(expression, facts_)) return add_site(expression, runs, {kNone, 1});
        if (has_clauses(expression))
            return visit(expression.operands.back(), visit_clauses(expression, runs));
        for (const Expression& operand : expression.operands) visit(operand, runs);
        if (const int callee = callee_of(expression, facts_); callee != kNone)
            runs_[callee] = std::min(runs_[callee] + runs, kCountless);
    }

    // Gives the runs of the comprehension's item.
    Runs visit_clauses(const Expression& comprehension, Runs runs) {
        for (const Expression& clause : comprehension.operands) {
            if (&clause == &comprehension.operands.back()) break;
            visit(clause.operands[0], runs);
            if (clause.kind == Kind::For)
                runs = repeated(runs, facts_.of(clause.operands[0]).count);
        }
        return runs;
    }

    void add_site(const Expression& site, Runs runs, Within within) {
        const int length = *facts_.of(site).count;
        facts_.of(site).site = static_cast<int>(storage_.sites.size());
        if ((runs <= 1 || facts_.is_frozen(facts_.of(site).type)) &&
            is_made_of_constants(site, facts_)) {
            storage_.sites.push_back({.expression = &site});
            return count_preset(site, 1);
        }
        if (within.family == kNone) {
            within.family = static_cast<int>(made_.size());
            storage_.families.emplace_back();
            made_.push_back({function_, runs});
        }
        storage_.families[within.family].sites.push_back(facts_.of(site).site);
        storage_.sites.push_back({.expression = &site,
                                  .runs_once = runs <= 1,
                                  .family = within.family,
                                  .room = static_cast<int>(repeated(within.repeats, length))});

        const Expression& made = made_from(site);
        if (has_clauses(made)) {
            runs = visit_clauses(made, runs);
            within.repeats = repeated(within.repeats, length);
        } else if (site.kind == Kind::Call) {
            visit(made, runs);
        }
        for (const Expression* item : items_of_site(site)) visit_item(*item, runs, within);
    }

    void visit_item(const Expression& item, Runs runs, Within within) {
        if (is_site(item, facts_)) return add_site(item, runs, within);
        if (item.kind != Kind::Tuple) return visit(item, runs);
        for (const Expression& part : item.operands) visit_item(part, runs, within);
    }

    void count_preset(const Expression& value, Runs repeats) {
        if (facts_.table(value) == nullptr) return;
        if (is_site(value, facts_)) count_tables(value, repeats);
        if (value.kind == Kind::Comprehension) repeats = repeated(repeats, facts_.of(value).count);
        for (const Expression* item : items_of_site(value)) count_preset(*item, repeats);
    }

    void count_tables(const Expression& site, Integer tables) {
        instances_[facts_.type(site).table] += tables;
        const bool fitted = items_ <= kMostItems;
        items_ += tables * *facts_.of(site).count;
        if (!fitted || items_ <= kMostItems) return;
        checking_.diagnostics.error(
            site.span, say("the tables of this program have over {most} items", kMostItems),
            say("the machine has 256 bytes in all"));
    }

    void choose_copies(Family& family, Making making) {
        if (making.runs > 1 && !share_copies(family, making)) return;
        for (const int index : family.sites) {
            Site& site = storage_.sites[index];
            const Integer tables =
                Integer{site.room} / *facts_.of(*site.expression).count * family.copies;
            site.placement = tables == 1 ? Site::Placement::Fixed : Site::Placement::Next;
            count_tables(*site.expression, tables);
        }
    }

    // For a family that runs more than once. False if it has reported an error.
    bool share_copies(Family& family, Making making) {
        const iskra::Span span = storage_.sites[family.sites[0]].expression->span;
        if (++remade_ > kMostRemadeTables) {
            checking_.diagnostics.error(
                span,
                say("over {most} lists are made inside loops and functions", kMostRemadeTables),
                say("the machine has 256 bytes in all"));
            return false;
        }
        const std::optional<std::vector<Holder>> holders =
            find_holders(family, making.function, checking_, graph_, calls_);
        if (!holders && calls_.is_recursive(making.function)) {
            checking_.diagnostics.error(span,
                                        say("a table cannot be kept inside a recursive function: "
                                            "each call would need its own"),
                                        say("keep its items in separate variables, or make it "
                                            "outside and pass it as an argument"));
            return false;
        }
        if (!holders && making.runs == kCountless) {
            checking_.diagnostics.error(
                span,
                say("this list is made again and again, and the old ones are kept: that needs a "
                    "heap"),
                say("make it once, outside the loop, and then set its items: a[i] = x"));
            return false;
        }
        Integer room = 0;
        for (const int site : family.sites) room += storage_.sites[site].room;
        Integer needed = 1;
        for (const Holder& holder : holders.value_or(std::vector<Holder>{}))
            needed += count_held(holder.type, family, facts_);

        family.takes_turns =
            !holders || (needed > 1 && making.runs * room <= needed * room + kCostOfSearch);
        family.copies = static_cast<int>(family.takes_turns ? making.runs : needed);
        if (!family.takes_turns) family.holders = *holders;
        return true;
    }

    const Checking& checking_;
    Facts& facts_;
    Storage& storage_;
    const TypeGraph& graph_;
    CallGraph calls_;
    std::vector<Runs> runs_;          // By function.
    std::vector<Integer> instances_;  // By table: how many lie in memory.
    std::vector<Making> made_;        // By family.
    Integer items_ = 0;
    int remade_ = 0;
    int function_ = kTopLevel;
};

}  // namespace

void plan_storage(const Checking& checking, const TypeGraph& graph) {
    StoragePlanner(checking, graph).plan();
}

}  // namespace ognivo::check
