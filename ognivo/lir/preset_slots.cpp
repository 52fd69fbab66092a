// The start of the program runs once, so the constants that it stores in slots can be in the image.
#include <algorithm>

#include "ognivo/lir/contents.hpp"
#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {

bool preset_slots(Function& main, const Program& program) {
    const std::vector<int> ways_in = count_ways_in(main);
    Contents known = Contents::at_reset();
    std::vector<bool> is_used(main.slots.size());
    bool changed = false;
    for (BlockId id = main.entry; ways_in[id] == 1; id = main.blocks[id].next[0]) {
        std::vector<Instruction> kept;
        for (Instruction& instruction : main.blocks[id].code) {
            if (instruction.is_marker()) {
                // The slot may turn out to be needless. The variable is known as a constant here.
                const Claim& claim = instruction.claims[0];
                if (claim.place == Claim::Place::Slot && !is_used[claim.index]) continue;
            }
            const Value stored = known[instruction.a].constant;
            if (loads_slot(instruction) || stores_slot(instruction)) {
                std::optional<Byte>& preset = main.slots[instruction.slot].preset;
                const bool is_as_loaded = !is_used[instruction.slot];
                if (is_as_loaded && instruction.op == Op::St && stored.is_number()) {
                    preset = stored.number;
                    changed = true;
                    continue;
                }
                if (is_as_loaded && instruction.op == Op::Ld && preset) {
                    instruction.op = Op::Ldi;
                    instruction.operand = opt::number(*preset);
                    instruction.slot = kNone;
                } else {
                    is_used[instruction.slot] = true;
                }
            }
            known.apply(instruction, program);
            kept.push_back(std::move(instruction));
        }
        main.blocks[id].code = std::move(kept);
        if (main.blocks[id].exit.op != Op::Jmp) break;
    }
    return changed;
}

}  // namespace ognivo::lir
