#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

void withdraw(Claims& claims, Claim::Place place, int index) {
    std::erase_if(claims,
                  [&](const Claim& claim) { return claim.place == place && claim.index == index; });
}

bool are_on_one_line(const opt::Module& module, const Instruction& first,
                     const Instruction& second) {
    const opt::Origin& x = module.origins[first.origin];
    const opt::Origin& y = module.origins[second.origin];
    return x.span.line == y.span.line && x.call == y.call;
}

std::vector<BlockId> reachable_blocks(const Function& fn) {
    std::vector<BlockId> found{fn.entry};
    std::vector<bool> is_found(fn.blocks.size());
    is_found[fn.entry] = true;
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const BlockId next : fn.blocks[found[i]].successors()) {
            if (!is_found[next]) found.push_back(next);
            is_found[next] = true;
        }
    }
    return found;
}

std::vector<int> count_ways_in(const Function& fn) {
    fn.meter.spend(fn.blocks.size());
    std::vector<int> ways(fn.blocks.size());
    ways[fn.entry] = 1;
    for (const BlockId id : reachable_blocks(fn)) {
        for (const BlockId next : fn.blocks[id].successors()) ++ways[next];
    }
    return ways;
}

}  // namespace ognivo::lir
