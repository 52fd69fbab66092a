#include "ognivo/regalloc/next_use.hpp"

#include <algorithm>

namespace ognivo::regalloc {
namespace {

std::uint8_t further(std::uint8_t distance, int steps) {
    return distance == UseDistances::kNever
               ? distance
               : to_byte(std::min(distance + steps, UseDistances::kNever - 1));
}

// What the next round of a loop needs comes long before what is needed after it.
int length_of_edge(const Procedure& procedure, BlockId block, int side) {
    constexpr int kOutOfLoop = 40;
    constexpr int kEvenChance = 3;
    constexpr int kUnlikely = 16;
    const opt::Loop* loop = procedure.flow.loop_of(block);
    if (loop != nullptr && !loop->contains(procedure.successor(block, side))) return kOutOfLoop;
    const double chance = procedure.exit(block).chance_of(side);
    return chance >= 0.6 ? 0 : chance >= 0.3 ? kEvenChance : kUnlikely;
}

}  // namespace

NextUse::NextUse(const Procedure& procedure) : width_(procedure.values.size()) {
    std::size_t rows = 0;
    for (const Block& block : procedure.blocks) {
        first_row_.push_back(rows);
        rows += block.steps.size() + 1;
    }
    const auto pay_for_table = [&] {
        procedure.meter().spend(rows, 1 + width_ / opt::kBytesInStep);
    };
    pay_for_table();
    distances_.assign(rows * width_, UseDistances::kNever);

    for (bool changed = true; std::exchange(changed, false);) {
        pay_for_table();
        for (BlockId block{count_of(procedure.blocks) - 1}; block >= 0; --block) {
            changed |= update(procedure, block) && procedure.flow.is_header(block);
        }
    }
}

void NextUse::fill_end(const Procedure& procedure, BlockId block) {
    const std::span<std::uint8_t> end = row(block, procedure.blocks[block].steps.size());
    const opt::Exit& exit = procedure.exit(block);
    for (int side = 0; side < count_of(exit.successors()); ++side) {
        const BlockId target = exit.edges[side].target;
        const std::span<const std::uint8_t> later = row(target, 0);
        const int length = length_of_edge(procedure, block, side);
        for (std::size_t var = 0; var < width_; ++var) {
            end[var] = std::min(end[var], further(later[var], length));
        }
        for (const Var parameter : procedure.blocks[target].parameters) {
            end[parameter] = UseDistances::kNever;
        }
    }
    for (const Var argument : procedure.blocks[block].arguments) end[argument] = 0;
}

// Returns whether more is now live at the start of the block.
bool NextUse::update(const Procedure& procedure, BlockId block) {
    const auto dead_at_start = [&] {
        return std::ranges::count(row(block, 0), UseDistances::kNever);
    };
    const auto dead_before = dead_at_start();
    fill_end(procedure, block);
    const std::vector<Step>& steps = procedure.blocks[block].steps;
    for (std::size_t position = steps.size(); position-- > 0;) {
        const Step& step = steps[position];
        const std::span<std::uint8_t> before = row(block, position);
        if (step.is_marker()) {
            std::ranges::copy(row(block, position + 1), before.begin());
            continue;
        }
        std::ranges::transform(row(block, position + 1), before.begin(),
                               [](std::uint8_t distance) { return further(distance, 1); });
        before[step.result] = UseDistances::kNever;
        step.for_each_use([&](Var var) {
            if (procedure.keeps_constants || procedure.is_variable(var)) before[var] = 0;
        });
        before[kNothing] = UseDistances::kNever;
    }
    return dead_at_start() != dead_before;
}

}  // namespace ognivo::regalloc
