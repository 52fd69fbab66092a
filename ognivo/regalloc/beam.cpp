#include "ognivo/regalloc/beam.hpp"

#include <algorithm>
#include <array>

namespace ognivo::regalloc {
namespace {

// Candidates are ranked by their cost so far and a guess at what their registers will save. These
// figures for the guess were set by the benchmarks.

// That keeping a value in its register saves a load, if the very next step reads it. Even then it
// may be in the wrong one.
constexpr double kBestChance = 0.9;
// That it survives one more step: any of them may need the register.
constexpr double kChanceToSurvive = 0.92;
// A constant counts for less than a variable, since one byte often makes it again.
constexpr double kWorthOfConstant = 0.8;
// That a value which is in another register than a loop wants will need a MOV, and not be put right
// by the next operation on it.
constexpr double kChanceOfMove = 0.5;

// By the distance to a value's next use.
constexpr std::array<double, 256> kChanceToPay = [] {
    std::array<double, 256> chances{};
    double chance = kBestChance;
    for (int distance = 0; distance < UseDistances::kNever; ++distance) {
        chances[distance] = chance;
        chance *= kChanceToSurvive;
    }
    return chances;
}();

constexpr double kMostNoise = 2;  // In bytes: what a variation may add to an estimate.

constexpr std::uint64_t kStepsForOffer = 40;  // To try a plan, price it and rank it.

std::uint64_t mixed(std::uint64_t hash, const Registers& registers) {
    constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
    for (const Var var : registers.holds) hash = (hash ^ var) * kOddMultiplier;
    hash = (hash ^ registers.unsaved) * kOddMultiplier;
    return hash ^ hash >> 29;
}

}  // namespace

Beam::Beam(const Allocation& allocation, Effort effort)
    : allocation_(allocation), width_(effort.width), variation_(effort.variation) {
    // A call or a fixed place for the result tells the registers apart from the start.
    const Procedure& procedure = allocation.procedure;
    const auto calls = [](const Block& block) {
        return std::ranges::find(block.steps, Step::Kind::Call, &Step::kind) != block.steps.end();
    };
    if (procedure.source.cycle != kNone || std::ranges::any_of(procedure.blocks, calls)) {
        always_distinct_ = lir::kAllRegisters;
    }
}

const Candidate& Beam::cheapest() const {
    return *std::ranges::min_element(candidates_, {}, &Candidate::cost);
}

std::vector<Decision> Beam::decisions_of(const Candidate& candidate) const {
    std::vector<Decision> decisions;
    for (int at = candidate.decision; at != kNone; at = decisions_[at].previous) {
        decisions.push_back(decisions_[at]);
    }
    std::ranges::reverse(decisions);
    return decisions;
}

std::span<const Registers> Beam::open_states_of(const Candidate& candidate) const {
    return std::span(states_).subspan(sets_[candidate.open_states].first,
                                      sets_[candidate.open_states].count);
}

int Beam::add_open_states(std::span<const OpenEdge> open, std::span<const Registers> states) {
    allocation_.procedure.meter().spend(states.size(), opt::kStepsToCopy);
    OpenStates set{states_.size(), states.size()};
    states_.insert(states_.end(), states.begin(), states.end());
    for (std::size_t i = 0; i < states.size(); ++i) {
        set.hash = mixed(set.hash + 1, states[i]);
        set.mentioned |= lir::kAllRegisters & ~states[i].all_with(kNothing);
        if (open[i].from == kNone) {
            set.loop = states[i];
            set.loops_hash = mixed(1, states[i]);
        } else {
            const bool is_join = allocation_.procedure.flow.arrivals(open[i].to).size() > 1;
            set.worth += worth_of(states[i], is_join ? open[i].from : open[i].to,
                                  allocation_.next_use.at_start(open[i].to));
        }
    }
    sets_.push_back(set);
    return count_of(sets_) - 1;
}

// The loads that these registers are likely to save. A distant one may run rarely, but its bytes
// count all the same.
double Beam::worth_of(const Registers& registers, BlockId block, UseDistances ahead) const {
    constexpr double kChanceFarAhead = 0.3;
    constexpr double kChanceOfSpill = 0.15;
    const Prices& prices = allocation_.prices;
    const double load = prices.of(Op::Ld, allocation_.procedure.blocks[block].frequency);
    double worth = 0;
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = registers.holds[r];
        if (!ahead.is_live(var) || registers.find(var) != r) continue;
        const double chance = kChanceToPay[ahead.distance(var)];
        if (!allocation_.procedure.is_variable(var)) {
            worth += kWorthOfConstant * chance * load;
            continue;
        }
        const double far_ahead = kChanceFarAhead - (has(registers.unsaved, r) ? kChanceOfSpill : 0);
        worth += chance * load + (1 - chance) * far_ahead * prices.of(Op::Ld, 0);
    }
    return worth;
}

// What it will cost to get back to the loop's agreement, beyond the loads that `worth_of` counts.
double Beam::debt_to_loop(const Registers& registers, const Registers& agreement) const {
    const double frequency = allocation_.procedure.blocks[block_].frequency;
    double debt = 0;
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = agreement.holds[r];
        if (registers.holds[r] == var || !ahead_.is_live(var)) continue;
        debt += registers.find(var) != kNone
                    ? kChanceOfMove * allocation_.prices.of(Op::Mov, frequency)
                    : (kBestChance - kChanceToPay[ahead_.distance(var)]) *
                          allocation_.prices.of(Op::Ld, frequency);
    }
    return debt;
}

void Beam::begin_round(BlockId block, UseDistances ahead) {
    block_ = block;
    ahead_ = ahead;
    offers_.clear();
    ranking_.clear();
}

void Beam::offer(const Candidate& from, const Registers& registers, double cost, const Plan& plan,
                 int open_states) {
    const OpenStates& set = sets_[open_states];
    double estimate = from.cost + cost - set.worth;
    if (registers != Registers{}) {
        estimate += debt_to_loop(registers, set.loop) - worth_of(registers, block_, ahead_);
    }
    if (variation_ != 0) {
        const std::uint64_t noise = mixed(set.hash + (variation_ << 16) + block_, registers);
        estimate += kMostNoise * allocation_.prices.byte * static_cast<double>(noise >> 56) / 256;
    }
    ranking_.emplace_back(estimate, count_of(offers_));
    offers_.push_back({{registers, from.cost + cost, open_states, from.decision}, plan});
}

// Beyond the best, a candidate is kept if it is the best for its loop agreement, whose real cost
// only shows when the loop has been walked to its end.
void Beam::end_round() {
    constexpr int kMarginInLoads = 2;
    const double margin =
        kMarginInLoads *
        allocation_.prices.of(Op::Ld, allocation_.procedure.blocks[block_].frequency);
    allocation_.procedure.meter().spend(offers_.size(), kStepsForOffer);
    std::ranges::sort(ranking_);
    candidates_.clear();
    for (const auto& [estimate, index] : ranking_) {
        const bool is_extra = candidates_.size() >= width_;
        if (is_extra &&
            (candidates_.size() >= 2 * width_ || estimate > ranking_.front().first + margin)) {
            break;
        }

        const Offer& offer = offers_[index];
        const OpenStates& set = sets_[offer.candidate.open_states];
        const bool is_needless = std::ranges::any_of(candidates_, [&](const Candidate& kept) {
            const OpenStates& other = sets_[kept.open_states];
            return is_extra ? other.loops_hash == set.loops_hash
                            : other.hash == set.hash && kept.registers == offer.candidate.registers;
        });
        if (is_needless) continue;
        decisions_.push_back({offer.candidate.registers, offer.plan, offer.candidate.decision});
        candidates_.push_back(offer.candidate);
        candidates_.back().decision = count_of(decisions_) - 1;
    }
}

}  // namespace ognivo::regalloc
