// Turns the phis that coalescing leaves into copies, and finds each copy its place: ahead of a
// branch if that saves a block, and beside the assignment that it stands for, so that `x = 0` has
// its LDI.
#include <algorithm>
#include <utility>

#include "ognivo/regalloc/coalesce.hpp"
#include "ognivo/regalloc/next_use.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::regalloc {
namespace {

using opt::Exit;

struct Copy {
    Var to;
    Var from;
    Value value;  // What is copied, in SSA terms.

    bool operator==(const Copy&) const = default;
};
using Copies = std::vector<Copy>;  // They happen all at once.

Copies copies_of(const Procedure& procedure, BlockId block) {
    Copies copies;
    const std::vector<Var>& arguments = procedure.blocks[block].arguments;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Var parameter = procedure.blocks[procedure.successor(block)].parameters[i];
        if (parameter == arguments[i]) continue;
        copies.push_back({parameter, arguments[i], procedure.exit(block).edges[0].arguments[i]});
    }
    return copies;
}

// Moves the copies of a block that has nothing else up to the branch before it, if the other way
// from there has no use for what they overwrite.
bool hoist(const Procedure& procedure, const NextUse& next_use, BlockId branching, int side,
           std::vector<Copies>& copies) {
    const BlockId edge = procedure.successor(branching, side);
    const BlockId other = procedure.successor(branching, 1 - side);
    if (!procedure.blocks[edge].is_empty()) return false;
    for (const Copy& copy : copies[edge]) {
        if (next_use.at_start(other).is_live(copy.to)) return false;
    }
    copies[branching] = std::exchange(copies[edge], {});
    std::erase_if(copies[other], [&](const Copy& copy) {
        const auto overwrites = [&](const Step& step) { return step.result == copy.to; };
        return !procedure.is_variable(copy.from) &&
               std::ranges::find(copies[branching], copy) != copies[branching].end() &&
               std::ranges::none_of(procedure.blocks[other].steps, overwrites);
    });
    return true;
}

// A marker must not take a variable that a copy has overwritten for the value that it had.
void drop_stale_markers(std::vector<Step>& steps, std::size_t from, Var overwritten) {
    const auto is_stale = [&](const Step& step) { return step.holder == overwritten; };
    steps.erase(
        std::remove_if(steps.begin() + static_cast<std::ptrdiff_t>(from), steps.end(), is_stale),
        steps.end());
}

void hoist_all(Procedure& procedure, const Prices& prices, std::vector<Copies>& copies) {
    const NextUse next_use(procedure);
    for (BlockId block{0}; block < count_of(procedure.blocks); ++block) {
        const Exit& exit = procedure.exit(block);
        if (exit.kind != Exit::Kind::Branch) continue;
        const int likelier = exit.chance >= 0.5 ? 0 : 1;
        for (const int side : {likelier, 1 - likelier}) {
            const BlockId edge = procedure.successor(block, side);
            const double wasted = procedure.blocks[block].frequency * exit.chance_of(1 - side) *
                                  prices.cycle * count_of(copies[edge]);
            const bool leaves_loop = procedure.flow.loop_of(edge) != procedure.flow.loop_of(block);
            if (copies[edge].empty()) continue;
            // The way out of one loop and into another can usually come next, and needs no jump.
            const BlockId target = procedure.successor(edge);
            const bool is_loop_edge =
                procedure.flow.is_header(target) && (leaves_loop || target > edge);
            if (is_loop_edge || (leaves_loop && wasted > prices.of(Op::Jmp, 0)) ||
                !hoist(procedure, next_use, block, side, copies)) {
                continue;
            }
            for (const Copy& copy : copies[block]) {
                drop_stale_markers(procedure.blocks[edge].steps, 0, copy.to);
            }
            break;
        }
    }
}

// The copies one after the other, none overwriting what a later one reads. Constants come last.
Copies in_sequence(Procedure& procedure, Copies copies) {
    Copies sequence;
    const auto constants = std::ranges::stable_partition(
        copies, [&](const Copy& copy) { return procedure.is_variable(copy.from); });
    Copies pending(copies.begin(), constants.begin());
    while (!pending.empty()) {
        const auto is_ready = [&](const Copy& copy) {
            procedure.meter().spend(pending.size());
            return std::ranges::find(pending, copy.to, &Copy::from) == pending.end();
        };
        if (const auto ready = std::ranges::find_if(pending, is_ready); ready != pending.end()) {
            sequence.push_back(*ready);
            pending.erase(ready);
            continue;
        }
        const Var in_cycle = pending.front().to;
        const Var spare = procedure.add(procedure.values[in_cycle]);
        sequence.push_back({spare, in_cycle, {}});
        for (Copy& copy : pending) {
            if (copy.from == in_cycle) copy.from = spare;
        }
    }
    sequence.insert(sequence.end(), constants.begin(), constants.end());
    return sequence;
}

Step step_for(const Copy& copy, OriginId origin) {
    return {.origin = origin,
            .result = copy.to,
            .recipes = {{.a = copy.from, .times = 0}, {Recipe::Kind::ToSlot, Op::St, copy.from}}};
}

// Whether `step` assigns a variable that the block after `block` finds in `holder`.
bool assigns_what_is_held(const Procedure& procedure, BlockId block, const Step& step, Var holder) {
    for (const Step& marker : procedure.blocks[procedure.successor(block)].steps) {
        if (!marker.is_marker() || marker.assignment != nullptr) break;
        if (marker.holder == holder && marker.claim.variable == step.claim.variable)
            return step.assignment != nullptr;
    }
    return false;
}

// Puts the copies among the markers that end the block, or that come before its test.
void place(Procedure& procedure, BlockId block, const Copies& copies) {
    std::vector<Step>& steps = procedure.blocks[block].steps;
    procedure.meter().spend(copies.size(), (steps.size() + copies.size()) * opt::kStepsToCopy);
    std::size_t end = steps.size();
    if (end > 0 && steps.back().kind == Step::Kind::Operation && steps.back().result == kNothing &&
        iskra::sets_flags(steps.back().recipes[0].op)) {
        bool can_precede = true;
        for (const Copy& copy : copies) {
            can_precede = can_precede && !procedure.is_variable(copy.from);
            steps.back().for_each_use(
                [&](Var var) { can_precede = can_precede && var != copy.to; });
        }
        if (can_precede) --end;
    }
    std::size_t start = end;
    while (start > 0 && steps[start - 1].is_marker()) --start;

    std::vector<std::pair<std::size_t, Copy>> placed;
    for (const Copy& copy : in_sequence(procedure, copies)) {
        const auto is_for_copy = [&](std::size_t at) {
            return steps[at].assignment != nullptr && copy.value.exists() &&
                   steps[at].assignment->a() == copy.value &&
                   std::ranges::find(placed, at, &std::pair<std::size_t, Copy>::first) ==
                       placed.end();
        };
        std::size_t at = start;
        while (at < end && !is_for_copy(at)) ++at;
        placed.emplace_back(at, copy);
    }
    const auto constants = std::ranges::find_if(
        placed, [&](const auto& entry) { return !procedure.is_variable(entry.second.from); });
    std::stable_sort(constants, placed.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });

    // A counter that was rebased starts from another constant, and `y = 0` still has that LDI.
    const bool sets_up = block == opt::kEntry && procedure.exit(block).kind == Exit::Kind::Jump;
    for (auto entry = constants; sets_up && entry != placed.end(); ++entry) {
        if (entry->first != end) continue;
        std::size_t& at = entry->first = entry == placed.begin() ? start : std::prev(entry)->first;
        while (at < end && !assigns_what_is_held(procedure, block, steps[at], entry->second.to))
            ++at;
    }

    for (auto entry = placed.rbegin(); entry != placed.rend(); ++entry) {
        end = std::min(end, entry->first);
        const OriginId origin =
            end < steps.size() ? steps[end].origin : procedure.exit(block).origin;
        // The markers of one statement stay together: they may be the two bytes of one number.
        while (end > start && steps[end - 1].origin == origin) --end;
        drop_stale_markers(steps, end, entry->second.to);
        steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(end),
                     step_for(entry->second, origin));
    }
}

// A variable's first assignment, if it runs once and is of a constant, can be left to the image.
void offer_presets(Procedure& procedure) {
    std::vector<bool> is_assigned(procedure.values.size());
    for (BlockId block{0}; block < count_of(procedure.blocks); ++block) {
        for (Step& step : procedure.blocks[block].steps) {
            const bool is_copy =
                step.recipes.size() == 2 && step.recipes[1].kind == Recipe::Kind::ToSlot;
            if (is_copy && !is_assigned[step.result] &&
                procedure.values[step.recipes[1].a].is_number() &&
                procedure.flow.loop_of(block) == nullptr) {
                step.recipes[1].kind = Recipe::Kind::Preset;
            }
            is_assigned[step.result] = true;
        }
    }
}

}  // namespace

void leave_ssa(Procedure& procedure, const Prices& prices) {
    coalesce(procedure);
    std::vector<Copies> copies;
    copies.reserve(procedure.blocks.size());
    for (BlockId block{0}; block < count_of(procedure.blocks); ++block) {
        copies.push_back(copies_of(procedure, block));
    }
    hoist_all(procedure, prices, copies);
    for (BlockId block{0}; block < count_of(procedure.blocks); ++block) {
        if (!copies[block].empty()) place(procedure, block, copies[block]);
        procedure.blocks[block].arguments.clear();
        if (block != opt::kEntry) procedure.blocks[block].parameters.clear();
    }
    if (procedure.id == opt::kMain) offer_presets(procedure);
}

}  // namespace ognivo::regalloc
