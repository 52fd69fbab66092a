// The search's bookkeeping: the candidates at the current place, and which to keep. The words are
// explained in allocate.hpp.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ognivo/regalloc/allocate.hpp"

namespace ognivo::regalloc {

/// An edge to a block that is yet to be walked. With no `from`, it stands for the edges back to a
/// loop's header, and its state is the header's agreement.
struct OpenEdge {
    BlockId from = kNone;
    BlockId to = kNone;

    bool operator==(const OpenEdge&) const = default;
};

/// One link in the history of a candidate, which others that began alike share.
struct Decision {
    Registers registers{};  // After it.
    Plan plan{};
    int previous = kNone;
};

struct Candidate {
    Registers registers{};
    double cost = 0;
    int open_states = 0;  // Where the beam keeps its registers along the open edges.
    int decision = kNone;
};

class Beam {
public:
    Beam(const Allocation& allocation, Effort effort);

    /// The most promising first.
    [[nodiscard]] std::span<const Candidate> candidates() const { return candidates_; }

    [[nodiscard]] const Candidate& cheapest() const;
    [[nodiscard]] std::vector<Decision> decisions_of(const Candidate& candidate) const;

    /// Valid until the next `add_open_states`.
    [[nodiscard]] std::span<const Registers> open_states_of(const Candidate& candidate) const;
    [[nodiscard]] Registers loop_agreement(const Candidate& candidate) const {
        return sets_[candidate.open_states].loop;
    }
    [[nodiscard]] RegisterSet distinct_registers(const Candidate& candidate) const {
        return sets_[candidate.open_states].mentioned | always_distinct_;
    }
    [[nodiscard]] int add_open_states(std::span<const OpenEdge> open,
                                      std::span<const Registers> states);

    /// A round replaces the candidates by the best of those offered. `ahead` is from its end.
    void begin_round(BlockId block, UseDistances ahead);
    void offer(const Candidate& from, const Registers& registers, double cost, const Plan& plan,
               int open_states);
    void end_round();

private:
    struct OpenStates {
        std::size_t first = 0;
        std::size_t count = 0;
        std::uint64_t hash = 0;
        std::uint64_t loops_hash = 0;
        Registers loop{};  // The innermost loop's agreement.
        RegisterSet mentioned = 0;
        double worth = 0;
    };
    struct Offer {
        Candidate candidate;
        Plan plan;
    };

    [[nodiscard]] double worth_of(const Registers& registers, BlockId block,
                                  UseDistances ahead) const;
    [[nodiscard]] double debt_to_loop(const Registers& registers, const Registers& agreement) const;

    const Allocation& allocation_;
    std::size_t width_;
    int variation_;
    RegisterSet always_distinct_ = 0;
    std::vector<Candidate> candidates_{Candidate{}};
    std::vector<OpenStates> sets_{OpenStates{}};
    std::vector<Registers> states_;
    std::vector<Decision> decisions_;

    BlockId block_{0};
    UseDistances ahead_{nullptr};
    std::vector<Offer> offers_;
    std::vector<std::pair<double, int>> ranking_;  // An estimate of the whole cost, and an offer.
};

}  // namespace ognivo::regalloc
