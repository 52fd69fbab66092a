#include "ognivo/regalloc/beam.hpp"

#include <algorithm>
#include <array>

namespace ognivo::regalloc {
namespace {

// By distance to a value's next use: the chance that keeping it in its register saves a load.
constexpr std::array<double, 256> kChanceToPay = [] {
    std::array<double, 256> chances{};
    double chance = 0.9;
    for (int distance = 0; distance < Outlook::kNever; ++distance, chance *= 0.92) {
        chances[distance] = chance;
    }
    return chances;
}();

constexpr std::uint64_t kStepsForOffer = 40;  // To try a plan, price it and rank it.

std::uint64_t mixed(std::uint64_t hash, const Registers& registers) {
    constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
    for (const Var var : registers.holds) hash = (hash ^ var) * kOddMultiplier;
    hash = (hash ^ registers.unsaved) * kOddMultiplier;
    return hash ^ hash >> 29;
}

}  // namespace

Beam::Beam(const Allocation& allocation, int width) : allocation_(allocation), width_(width) {
    // A call or a fixed place for the result tells the registers apart from the start.
    const Procedure& procedure = allocation.procedure;
    const auto calls = [](const Block& block) {
        return std::ranges::find(block.steps, Step::Kind::Call, &Step::kind) != block.steps.end();
    };
    if (procedure.source.cycle != kNone || std::ranges::any_of(procedure.blocks, calls)) {
        always_distinct_ = lir::kAllRegisters;
    }
}

const Way& Beam::cheapest() const {
    return *std::ranges::min_element(ways_, {}, &Way::cost);
}

std::vector<Decision> Beam::decisions_of(const Way& way) const {
    std::vector<Decision> decisions;
    for (int at = way.decision; at != kNone; at = decisions_[at].previous) {
        decisions.push_back(decisions_[at]);
    }
    std::ranges::reverse(decisions);
    return decisions;
}

std::span<const Registers> Beam::promises_of(const Way& way) const {
    return std::span(promised_).subspan(sets_[way.promises].first, sets_[way.promises].count);
}

int Beam::add_promises(std::span<const Promise> open, std::span<const Registers> states) {
    allocation_.procedure.meter().spend(states.size(), opt::kStepsToCopy);
    PromiseSet set{promised_.size(), states.size()};
    promised_.insert(promised_.end(), states.begin(), states.end());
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
double Beam::worth_of(const Registers& registers, BlockId block, Outlook outlook) const {
    constexpr double kChanceFarAhead = 0.3;
    constexpr double kChanceOfSpill = 0.15;
    const Prices& prices = allocation_.prices;
    const double load = prices.of(Op::Ld, allocation_.procedure.blocks[block].frequency);
    double worth = 0;
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = registers.holds[r];
        if (!outlook.is_live(var) || registers.find(var) != r) continue;
        const double chance = kChanceToPay[outlook.distance(var)];
        if (!allocation_.procedure.is_variable(var)) {
            worth += 0.8 * chance * load;
            continue;
        }
        const double far_ahead = kChanceFarAhead - (has(registers.unsaved, r) ? kChanceOfSpill : 0);
        worth += chance * load + (1 - chance) * far_ahead * prices.of(Op::Ld, 0);
    }
    return worth;
}

// What it will cost to get back to the loop's agreement.
double Beam::debt_to_loop(const Registers& registers, const Registers& agreement) const {
    const double frequency = allocation_.procedure.blocks[block_].frequency;
    double debt = 0;
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = agreement.holds[r];
        if (registers.holds[r] == var || !outlook_.is_live(var)) continue;
        debt += registers.find(var) != kNone ? 0.5 * allocation_.prices.of(Op::Mov, frequency)
                                             : (0.9 - kChanceToPay[outlook_.distance(var)]) *
                                                   allocation_.prices.of(Op::Ld, frequency);
    }
    return debt;
}

void Beam::begin_round(BlockId block, Outlook outlook) {
    block_ = block;
    outlook_ = outlook;
    offers_.clear();
    ranking_.clear();
}

void Beam::offer(const Way& from, const Registers& registers, double cost, const Plan& plan,
                 int promises) {
    const PromiseSet& set = sets_[promises];
    double estimate = from.cost + cost - set.worth;
    if (registers != Registers{}) {
        estimate += debt_to_loop(registers, set.loop) - worth_of(registers, block_, outlook_);
    }
    ranking_.emplace_back(estimate, count_of(offers_));
    offers_.push_back({{registers, from.cost + cost, promises, from.decision}, plan});
}

// Beyond the best, a way is kept if it is the best for its loop agreement, whose real cost only
// shows when the loop has been walked to its end.
void Beam::end_round() {
    constexpr int kMarginInLoads = 2;
    const double margin =
        kMarginInLoads *
        allocation_.prices.of(Op::Ld, allocation_.procedure.blocks[block_].frequency);
    work_ += count_of(offers_);
    allocation_.procedure.meter().spend(offers_.size(), kStepsForOffer);
    std::ranges::sort(ranking_);
    ways_.clear();
    for (const auto& [estimate, index] : ranking_) {
        const bool is_extra = ways_.size() >= width_;
        if (is_extra &&
            (ways_.size() >= 2 * width_ || estimate > ranking_.front().first + margin)) {
            break;
        }

        const Offer& offer = offers_[index];
        const PromiseSet& set = sets_[offer.way.promises];
        const bool is_needless = std::ranges::any_of(ways_, [&](const Way& kept) {
            const PromiseSet& other = sets_[kept.promises];
            return is_extra ? other.loops_hash == set.loops_hash
                            : other.hash == set.hash && kept.registers == offer.way.registers;
        });
        if (is_needless) continue;
        decisions_.push_back({offer.way.registers, offer.plan, offer.way.decision});
        ways_.push_back(offer.way);
        ways_.back().decision = count_of(decisions_) - 1;
    }
}

}  // namespace ognivo::regalloc
