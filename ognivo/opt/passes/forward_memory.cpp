// A load of what was just stored or loaded uses that value instead.
//
// Nothing is remembered across a call or into a loop: the value would need a register all that way,
// or a second byte of memory.
#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

struct Cell {
    ObjectId object;
    Value address;
    Value content;

    bool operator==(const Cell&) const = default;
};
using Cells = std::vector<Cell>;

bool may_be_same(const Function& fn, Value a, Value b) {
    const Offset first = split_offset(fn, a);
    const Offset second = split_offset(fn, b);
    return first.root != second.root || first.amount == second.amount;
}

Cells known_at_start(const Module& module, const Function& fn) {
    Cells known;
    if (!module.screen_starts_blank || &fn != &module.functions[kMain]) return known;
    for (int row = iskra::kScreen; row < iskra::kFirstPort; ++row) {
        known.push_back({kScreenObject, number(row), number(0)});
    }
    return known;
}

Cells known_on_arrival(const Flow& flow, BlockId block, const std::vector<Cells>& at_end) {
    if (flow.is_header(block)) return {};
    Cells known = at_end[flow.arrivals(block).front().from];
    for (const Arrival& arrival : flow.arrivals(block).subspan(1)) {
        const Cells& other = at_end[arrival.from];
        std::erase_if(
            known, [&](const Cell& cell) { return std::ranges::find(other, cell) == other.end(); });
    }
    return known;
}

}  // namespace

bool forward_memory(Function& fn, Context& context) {
    constexpr std::size_t kMostCells = 16;
    const Flow flow(fn);
    std::vector<Cells> at_end(fn.blocks.size());
    Replacements replacements;

    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        Cells known = block == kEntry ? known_at_start(context.module, fn)
                                      : known_on_arrival(flow, block, at_end);
        for (const InstructionId id : fn.blocks[block].body) {
            const Instruction& access = fn[id];
            const Value address = access.a();
            if (access.op == Op::Call) known.clear();
            if (access.op == Op::Store) {
                std::erase_if(known, [&](const Cell& cell) {
                    return cell.object == access.subject && may_be_same(fn, cell.address, address);
                });
                known.push_back({access.subject, address, access.b()});
            } else if (access.op == Op::Load) {
                const auto cell = std::ranges::find_if(known, [&](const Cell& other) {
                    return other.object == access.subject && other.address == address;
                });
                if (cell != known.end()) {
                    replacements.add(id, cell->content);
                } else {
                    known.push_back({access.subject, address, result_of(id)});
                }
            }
            if (known.size() > kMostCells) known.erase(known.begin());
        }
        at_end[block] = std::move(known);
    }
    return replacements.apply(fn);
}

}  // namespace ognivo::opt
