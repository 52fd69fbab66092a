// Works out which SSA values the user's variables equal, and leaves markers to say so.
//
// An assignment gives a fact such as `i = %3 - 8`. Facts flow along edges, where an argument's
// facts also hold of its parameter, and survive a join only if they hold on every way in. Any live
// value that differs from %3 by a number then shows where i is.
#include <algorithm>
#include <iterator>
#include <utility>

#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/regalloc/next_use.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::regalloc {
namespace {

using lir::Claim;
using opt::number;

// root = variable + bias. For a constant, the root is the number 0.
struct Fact {
    int variable;
    Value root;
    Value bias;

    auto operator<=>(const Fact&) const = default;
};
using Facts = std::vector<Fact>;  // Sorted.

// What `value` is in excess of the fact's variable, if the two are related.
Value bias_of(const opt::Function& fn, Value value, const Fact& fact) {
    const auto [root, amount] = split_offset(fn, value);
    if (root == fact.root) return fact.bias.plus(amount);
    const bool is_address = root.kind == Value::Kind::Address;
    return is_address && fact.root == number(0) && fact.bias.is_number()
               ? root.plus(amount + fact.bias.number)
               : Value{};
}

void assign(const opt::Function& fn, const opt::Instruction& marker, Facts& facts) {
    if (marker.op != opt::Op::Assign) return;
    fn.meter.spend(facts.size());
    std::erase_if(facts, [&](const Fact& fact) { return fact.variable == marker.subject; });
    if (!marker.a().exists()) return;
    const auto [root, amount] = split_offset(fn, marker.a());
    Fact fact{marker.subject, root, marker.b().plus(-amount)};
    if (root.kind == Value::Kind::Address) {
        if (fact.bias.plus(-fact.bias.number) != root) return;
        fact = {marker.subject, number(0), number(fact.bias.number)};
    }
    facts.insert(std::ranges::upper_bound(facts, fact), fact);
}

Facts along(const opt::Function& fn, const opt::Edge& edge, const Facts& facts) {
    const std::vector<opt::InstructionId>& parameters = fn.blocks[edge.target].parameters;
    fn.meter.spend(facts.size() * (1 + parameters.size()), opt::kStepsToCopy);
    Facts arriving;
    for (const Fact& fact : facts) {
        if (std::ranges::find(parameters, fact.root, opt::result_of) == parameters.end()) {
            arriving.push_back(fact);
        }
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const Value bias = bias_of(fn, edge.arguments[i], fact);
            if (bias.exists()) {
                arriving.push_back({fact.variable, opt::result_of(parameters[i]), bias});
            }
        }
    }
    std::ranges::sort(arriving);
    arriving.erase(std::ranges::unique(arriving).begin(), arriving.end());
    return arriving;
}

std::vector<std::optional<Facts>> facts_on_entry(const opt::Function& fn) {
    std::vector<std::optional<Facts>> entering(fn.blocks.size());
    entering[opt::kEntry].emplace();
    for (bool changed = true; std::exchange(changed, false);) {
        for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
            Facts facts = *entering[block];
            for (const auto id : fn.blocks[block].body) assign(fn, fn[id], facts);
            for (const opt::Edge& edge : fn.blocks[block].exit.successors()) {
                std::optional<Facts>& known = entering[edge.target];
                const Facts arriving = along(fn, edge, facts);
                if (!known) known = arriving;
                const auto fails = [&](const Fact& fact) {
                    return !std::ranges::binary_search(arriving, fact);
                };
                changed |= std::erase_if(*known, fails) > 0;
            }
        }
    }
    return entering;
}

void add_markers(const Procedure& procedure, UseDistances ahead, const Fact& fact, OriginId origin,
                 std::vector<Step>& steps) {
    procedure.meter().spend(opt::kStepsToKeep + procedure.values.size());
    Step marker{.kind = Step::Kind::Marker, .origin = origin};
    if (fact.root == number(0)) {
        marker.claim = {fact.variable, Claim::Place::Constant, 0, fact.bias};
        steps.push_back(marker);
        return;
    }
    for (Var var = 1; var < static_cast<Var>(procedure.values.size()); ++var) {
        if (!ahead.is_live(var) || !procedure.is_variable(var)) continue;
        marker.claim = {.variable = fact.variable,
                        .bias = bias_of(procedure.source, procedure.values[var], fact)};
        marker.holder = var;
        if (!marker.claim.bias.exists()) continue;
        procedure.meter().spend(opt::kStepsToKeep);
        steps.push_back(marker);
    }
}

}  // namespace

void mark_variables(Procedure& procedure, const opt::Module& module) {
    const opt::Function& fn = procedure.source;
    const NextUse next_use(procedure);
    std::vector<std::optional<Facts>> entering = facts_on_entry(fn);
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        Facts& facts = *entering[block];
        std::vector<Step> steps;
        for (const Fact& fact : facts) {
            add_markers(procedure, next_use.at_start(block), fact, procedure.exit(block).origin,
                        steps);
        }
        for (std::size_t position = 0; position < procedure.blocks[block].steps.size();
             ++position) {
            steps.push_back(std::move(procedure.blocks[block].steps[position]));
            const opt::Instruction* marker = steps.back().assignment;
            if (marker == nullptr) continue;
            if (marker->op == opt::Op::Settle) {
                const int variable = module.objects[marker->subject].source;
                steps.back().claim = {variable};
                steps.push_back({.kind = Step::Kind::Marker,
                                 .origin = marker->origin,
                                 .claim = {variable, Claim::Place::Object, marker->subject}});
                continue;
            }
            steps.back().claim = {marker->subject};
            assign(fn, *marker, facts);
            for (const Fact& fact : facts) {
                if (fact.variable != marker->subject) continue;
                add_markers(procedure, next_use.at(block, position), fact, marker->origin, steps);
            }
        }
        procedure.blocks[block].steps = std::move(steps);
    }
}

}  // namespace ognivo::regalloc
