// How soon each variable will be read again, from each place in a procedure. "Never" is what other
// compilers call dead; the rest tells the allocator what is best kept in a register.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ognivo/regalloc/procedure.hpp"

namespace ognivo::regalloc {

/// By variable, the number of steps to its next use. An unlikely edge counts as many.
class UseDistances {
public:
    static constexpr std::uint8_t kNever = 255;

    explicit UseDistances(const std::uint8_t* distances) : distances_(distances) {}

    [[nodiscard]] int distance(Var var) const { return distances_[var]; }
    [[nodiscard]] bool is_live(Var var) const { return distances_[var] != kNever; }

private:
    const std::uint8_t* distances_;
};

class NextUse {
public:
    explicit NextUse(const Procedure& procedure);

    /// Before step `position`, or at the block's end. The parameters have their values by then, and
    /// the arguments are yet to be read.
    [[nodiscard]] UseDistances at(BlockId block, std::size_t position) const {
        return UseDistances(&distances_[(first_row_[block] + position) * width_]);
    }
    [[nodiscard]] UseDistances at_start(BlockId block) const { return at(block, 0); }

private:
    [[nodiscard]] std::span<std::uint8_t> row(BlockId block, std::size_t position) {
        return {&distances_[(first_row_[block] + position) * width_], width_};
    }
    void fill_end(const Procedure& procedure, BlockId block);
    bool update(const Procedure& procedure, BlockId block);

    std::size_t width_;
    std::vector<std::size_t> first_row_;
    std::vector<std::uint8_t> distances_;
};

}  // namespace ognivo::regalloc
