// Choosing which block follows which, so that as few jumps as possible are needed.
#pragma once

#include <vector>

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

/// What it saves to put `to` directly after `from`.
struct Adjacency {
    BlockId from = kNone;
    BlockId to = kNone;
    double saving = 0;
};

/// For each block, the one to follow it, if any: chains with no cycle and a high total saving.
[[nodiscard]] std::vector<BlockId> choose_followers(int block_count, std::vector<Adjacency> wishes);

}  // namespace ognivo::lir
