// Which registers and flags hold something that will be read.
#pragma once

#include <vector>

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

class Liveness {
public:
    Liveness(const Function& fn, const Program& program);

    [[nodiscard]] RegisterSet on_entry(BlockId block) const { return on_entry_[block]; }
    /// After the last instruction of the block's `code`.
    [[nodiscard]] RegisterSet before_exit(const Block& block) const;
    /// After each of them.
    [[nodiscard]] std::vector<RegisterSet> after_each(const Block& block) const;

    [[nodiscard]] RegisterSet before(const Instruction& instruction, RegisterSet after) const {
        return (after & ~program_.written_by(instruction)) | instruction.reads();
    }

private:
    const Program& program_;
    std::vector<RegisterSet> on_entry_;
};

/// Withdraws the claims about register `r` from a place on, for as long as it is not written again:
/// a pass has changed what it holds there, which it may since nothing reads it.
void withdraw_claims(Program& program, Function& fn, BlockId block, std::size_t position, int r);

}  // namespace ognivo::lir
