// The register allocator.
//
// With four registers and two-address instructions, which operand to overwrite and what to spill
// matter as much as which register is whose, and no one of them can be settled alone. So it
// searches: it walks through the function once, trying every plan for each step, and keeps only the
// cheapest few candidates (a beam search). docs/optimiser.md works an example through.
//
//     recipe      instructions that would do a step: `x + 2` is two INCs, or an ADD
//     plan        a recipe, and the registers for it
//     candidate   a plan for every step so far, with its cost and what the registers then hold
//     agreement   what the registers hold where paths meet. Each path moves, loads and saves
//                 whatever it must to arrive like that
//     open edge   one whose start the walk has passed and whose end it has not. Each candidate
//                 remembers what its registers held there
#pragma once

#include <vector>

#include "ognivo/regalloc/plans.hpp"

namespace ognivo::regalloc {

struct Effort {
    int width = 1;      // How many candidates are kept.
    int passes = 1;     // A second pass knows what each loop ended up holding in the first.
    int variation = 0;  // Each number but 0 bends the estimates in a way of its own.
    /// Each step loads its own constants. Repeated source then gives repeated code, which is
    /// shared before any other pass changes it.
    bool is_forgetful = false;
};

/// What was decided for a block.
struct BlockPlan {
    Registers on_entry{};
    std::vector<Plan> plans{};  // For the steps that are not markers.
    /// The registers are arranged for the loop's next round ahead of the branch.
    bool prepares_next_round = false;
};

/// What the search and the writing of the code have in common.
class Allocation {
public:
    /// `program` holds the conventions of this function, if it is recursive, and of its callees.
    Allocation(const Procedure& procedure, const opt::Module& module, const lir::Program& program,
               const Prices& prices)
        : procedure(procedure),
          prices(prices),
          next_use(procedure),
          module_(module),
          program_(program) {}

    const Procedure& procedure;
    const Prices& prices;
    const NextUse next_use;

    [[nodiscard]] Registers on_entry() const;
    [[nodiscard]] StepContext context_of(BlockId block, std::size_t position) const;

    /// The header that a branch goes straight back to, if it does.
    [[nodiscard]] BlockId header_after(BlockId block) const;
    void prepare_next_round(Mover& mover, const Registers& agreement, BlockId header) const;

    /// What a block that ends in a jump does last.
    void follow_edge(Mover& mover, BlockId block, const Registers& target) const;
    /// And one that returns what is in register `r`.
    void hand_over_result(Mover& mover, int r) const;

private:
    const opt::Module& module_;
    const lir::Program& program_;
};

[[nodiscard]] std::vector<BlockPlan> search(const Allocation& allocation, Effort effort);

/// Fills in the blocks and slots of `fn`, and its result's register unless it is recursive.
[[nodiscard]] std::vector<Recording> write_code(const Allocation& allocation,
                                                const std::vector<BlockPlan>& plans,
                                                lir::Function& fn);

}  // namespace ognivo::regalloc
