#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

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

}  // namespace ognivo::lir
