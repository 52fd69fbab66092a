// Where paths meet, they must agree on what the registers hold. These are the agreements worth
// trying.
#pragma once

#include <span>
#include <vector>

#include "ognivo/regalloc/mover.hpp"

namespace ognivo::regalloc {

/// For a block that is no loop's header: what one of the ways in has anyway.
[[nodiscard]] std::vector<Registers> agreements_at_join(const Procedure& procedure,
                                                        std::span<const Registers> arrivals);

/// For a loop's header, which must be settled before the loop's body has been seen.
class LoopAgreements {
public:
    LoopAgreements(const Procedure& procedure, const NextUse& next_use, const opt::Loop& loop);

    /// Also try keeping what these registers hold.
    void suggest(const Registers& registers);

    /// `outer` is the agreement of the loop round this one.
    [[nodiscard]] std::vector<Registers> given(const Registers& arrival,
                                               const Registers& outer) const;

private:
    [[nodiscard]] Registers place(const std::vector<Var>& wanted, const Registers& arrival,
                                  const Registers& outer) const;

    const Procedure* procedure_;
    UseDistances ahead_;
    std::vector<double> use_frequency_;
    std::vector<bool> is_assigned_;
    int pressure_ = 0;
    std::vector<std::vector<Var>> selections_;
};

}  // namespace ognivo::regalloc
