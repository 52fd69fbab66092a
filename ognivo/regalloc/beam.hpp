// The search's bookkeeping: the ways of getting to the current place, and which to keep.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ognivo/regalloc/allocate.hpp"

namespace ognivo::regalloc {

/// A state of the registers that matters later: the one along an edge to a block that is yet to be
/// walked, or (with no `from`) the one that a loop's header expects back.
struct Promise {
    BlockId from = kNone;
    BlockId to = kNone;

    bool operator==(const Promise&) const = default;
};

struct Decision {
    Registers registers{};  // After it.
    Plan plan{};
    int previous = kNone;
};

struct Way {
    Registers registers{};
    double cost = 0;
    int promises = 0;  // Which state each open promise has, on this way.
    int decision = kNone;
};

class Beam {
public:
    Beam(const Allocation& allocation, int width);

    /// The most promising first.
    [[nodiscard]] std::span<const Way> ways() const { return ways_; }

    [[nodiscard]] const Way& cheapest() const;
    [[nodiscard]] std::vector<Decision> decisions_of(const Way& way) const;
    [[nodiscard]] long work() const { return work_; }

    /// Valid until the next `add_promises`.
    [[nodiscard]] std::span<const Registers> promises_of(const Way& way) const;
    [[nodiscard]] Registers loop_agreement(const Way& way) const {
        return sets_[way.promises].loop;
    }
    [[nodiscard]] RegisterSet distinct_registers(const Way& way) const {
        return sets_[way.promises].mentioned | always_distinct_;
    }
    [[nodiscard]] int add_promises(std::span<const Promise> open,
                                   std::span<const Registers> states);

    /// A round replaces the ways by the best of those offered. `outlook` is from its end.
    void begin_round(BlockId block, Outlook outlook);
    void offer(const Way& from, const Registers& registers, double cost, const Plan& plan,
               int promises);
    void end_round();

private:
    struct PromiseSet {
        std::size_t first = 0;
        std::size_t count = 0;
        std::uint64_t hash = 0;
        std::uint64_t loops_hash = 0;
        Registers loop{};  // The innermost loop's agreement.
        RegisterSet mentioned = 0;
        double worth = 0;
    };
    struct Offer {
        Way way;
        Plan plan;
    };

    [[nodiscard]] double worth_of(const Registers& registers, BlockId block, Outlook outlook) const;
    [[nodiscard]] double debt_to_loop(const Registers& registers, const Registers& agreement) const;

    const Allocation& allocation_;
    std::size_t width_;
    RegisterSet always_distinct_ = 0;
    std::vector<Way> ways_{Way{}};
    std::vector<PromiseSet> sets_{PromiseSet{}};
    std::vector<Registers> promised_;
    std::vector<Decision> decisions_;
    long work_ = 0;

    BlockId block_ = 0;
    Outlook outlook_{nullptr};
    std::vector<Offer> offers_;
    std::vector<std::pair<double, int>> ranking_;  // An estimate of the whole cost, and an offer.
};

}  // namespace ognivo::regalloc
