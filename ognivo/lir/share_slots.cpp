// Gives the slots of all functions bytes of memory ("cells"). Slots that are never live at once
// share one, across functions too: a call only rules out the cells that the callee writes.
#include <algorithm>

#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {
namespace {

void include(std::vector<bool>& set, const std::vector<bool>& more) {
    set.resize(std::max(set.size(), more.size()));
    for (std::size_t i = 0; i < more.size(); ++i) set[i] = set[i] || more[i];
}

struct Conflicts {
    std::vector<int> slots{};
    std::vector<bool> cells{};
};

std::vector<Conflicts> find_conflicts(const Function& fn, const SlotLiveness& liveness,
                                      const Program& program) {
    std::vector<Conflicts> conflicts(fn.slots.size());
    const auto overlaps = [&](int slot, const SlotLiveness::Set& live) {
        fn.meter.spend(liveness.slots().size(), opt::kStepsToCopy);
        for (const int other : liveness.slots()) {
            if (!live[other] || other == slot) continue;
            conflicts[slot].slots.push_back(other);
            conflicts[other].slots.push_back(slot);
        }
    };
    for (const int slot : liveness.slots()) {
        if (fn.slots[slot].preset) overlaps(slot, liveness.on_entry(fn.entry));
    }
    for (const Block& block : fn.blocks) {
        liveness.walk_back(block, [&](std::size_t index, const SlotLiveness::Set& live) {
            const Instruction& instruction = block.code[index];
            if (stores_slot(instruction)) overlaps(instruction.slot, live);
            if (instruction.op != Op::Call) return;
            fn.meter.spend(liveness.slots().size(), 1 + program.cells.size());
            for (const int slot : liveness.slots()) {
                if (!live[slot]) continue;
                include(conflicts[slot].cells, program.functions[instruction.callee].cells_written);
            }
        });
    }
    return conflicts;
}

std::vector<int> choose_cells(const Function& fn, Program& program) {
    const SlotLiveness liveness(fn);
    std::vector<int> cell_of(fn.slots.size(), kNone);
    if (liveness.slots().empty()) return cell_of;
    std::vector<Conflicts> conflicts = find_conflicts(fn, liveness, program);
    for (const int slot : liveness.slots()) {
        std::vector<bool>& taken = conflicts[slot].cells;
        taken.resize(program.cells.size() + 1);
        for (const int other : conflicts[slot].slots) {
            if (cell_of[other] != kNone) taken[cell_of[other]] = true;
        }
        const int cell = static_cast<int>(std::ranges::find(taken, false) - taken.begin());
        if (cell == count_of(program.cells)) program.cells.emplace_back();
        if (fn.slots[slot].preset && liveness.on_entry(fn.entry)[slot]) {
            program.cells[cell] = fn.slots[slot];
        }
        cell_of[slot] = cell;
    }
    return cell_of;
}

void use_cells(Function& fn, const std::vector<int>& cell_of, const Program& program) {
    fn.cells_written.resize(program.cells.size());
    for (Block& block : fn.blocks) {
        for (Instruction& instruction : block.code) {
            if (loads_slot(instruction) || stores_slot(instruction)) {
                instruction.slot = cell_of[instruction.slot];
                if (instruction.op == Op::St) fn.cells_written[instruction.slot] = true;
            } else if (instruction.op == Op::Call) {
                include(fn.cells_written, program.functions[instruction.callee].cells_written);
            } else if (instruction.is_marker() &&
                       instruction.claims[0].place == Claim::Place::Slot) {
                instruction.claims[0].index = cell_of[instruction.claims[0].index];
            }
        }
    }
}

}  // namespace

void share_slots(Program& program, const opt::Module& module) {
    for (const FunctionId id : module.callees_first) {
        Function& fn = program.functions[id];
        use_cells(fn, choose_cells(fn, program), program);
        const int cycle = module.functions[id].cycle;
        for (const FunctionId other : module.callees_first) {
            if (cycle == kNone || module.functions[other].cycle != cycle) continue;
            fn.meter.spend(1 + fn.cells_written.size());
            include(program.functions[other].cells_written, fn.cells_written);
        }
    }
}

}  // namespace ognivo::lir
