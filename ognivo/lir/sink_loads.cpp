// Where several ways into a block end by loading a register with the same thing, the block can load
// it itself, once.
#include <algorithm>

#include "ognivo/lir/contents.hpp"
#include "ognivo/lir/liveness.hpp"
#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {
namespace {

struct Load {
    BlockId block;
    std::size_t position;
};

// The last instruction of the block that touches the register, if it loads it for `join` alone.
std::optional<Load> load_for(const Function& fn, const Program& program, const Liveness& liveness,
                             BlockId from, BlockId join, int r) {
    const Block& block = fn.blocks[from];
    const auto needs_it_too = [&](BlockId next) {
        return next != join && has(liveness.on_entry(next), r);
    };
    if (std::ranges::count(block.successors(), join) == 0 ||
        std::ranges::any_of(block.successors(), needs_it_too)) {
        return std::nullopt;
    }
    for (std::size_t i = block.code.size(); i-- > 0;) {
        const Instruction& step = block.code[i];
        if (!has(program.written_by(step) | step.reads(), r)) continue;
        return step.op == Op::Ldi || loads_slot(step) ? std::optional(Load{from, i}) : std::nullopt;
    }
    return std::nullopt;
}

bool sink_one(Function& fn, bool is_main, Program& program, const Prices& prices) {
    const std::vector<std::optional<Contents>> entering = contents_on_entry(fn, is_main, program);
    const std::vector<int> ways_in = count_ways_in(fn);
    const std::vector<BlockId> blocks = reachable_blocks(fn);
    const Liveness liveness(fn, program);
    for (const BlockId join : blocks) {
        for (int r = 0; r < kRegisterCount && ways_in[join] > 1 && join != fn.entry; ++r) {
            const Contents::Register& known = (*entering[join])[r];
            if (!known.constant.exists() && known.cell == kNone) continue;
            fn.meter.spend(blocks.size());
            std::vector<Load> loads;
            double saving = -prices.of(Op::Ld, fn.blocks[join].frequency);
            for (const BlockId from : blocks) {
                const std::optional<Load> load = load_for(fn, program, liveness, from, join, r);
                if (!load) continue;
                loads.push_back(*load);
                saving += prices.of(Op::Ld, fn.blocks[from].frequency);
            }
            if (loads.size() < 2 || saving <= 0) continue;

            for (const auto& [block, position] : loads) {
                std::vector<Instruction>& code = fn.blocks[block].code;
                code.erase(code.begin() + static_cast<std::ptrdiff_t>(position));
            }
            Block& block = fn.blocks[join];
            Instruction load = block.first().as_jump();
            load.op = known.constant.exists() ? Op::Ldi : Op::Ld;
            load.a = to_byte(r);
            load.operand = known.constant;
            load.slot = known.constant.exists() ? kNone : known.cell;
            block.code.insert(block.code.begin(), std::move(load));
            for (const auto& [from, position] : loads) {
                withdraw_claims(program, fn, from, position + (from == join ? 1 : 0), r);
            }
            return true;
        }
    }
    return false;
}

}  // namespace

bool sink_loads(Function& fn, bool is_main, Program& program, const Prices& prices) {
    bool changed = false;
    while (sink_one(fn, is_main, program, prices)) changed = true;
    return changed;
}

}  // namespace ognivo::lir
