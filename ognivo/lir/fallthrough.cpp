#include "ognivo/lir/fallthrough.hpp"

#include <algorithm>
#include <numeric>

namespace ognivo::lir {
namespace {

struct Chains {
    std::vector<BlockId> follower{};
    std::vector<BlockId> other_end{};  // For the first and the last block of each chain.
    std::vector<char> is_follower{};
    double saving = 0;

    // Grants the wishes in their order, as far as they are still possible.
    void grant(int block_count, const std::vector<Adjacency>& wishes) {
        follower.assign(block_count, kNone);
        is_follower.assign(block_count, 0);
        other_end.resize(block_count);
        std::iota(other_end.begin(), other_end.end(), BlockId{0});
        saving = 0;
        for (const auto& [from, to, gain] : wishes) {
            if (follower[from] != kNone || is_follower[to] != 0 || other_end[from] == to) continue;
            follower[from] = to;
            is_follower[to] = 1;
            const BlockId first = other_end[from];
            const BlockId last = other_end[to];
            other_end[first] = last;
            other_end[last] = first;
            saving += gain;
        }
    }
};

}  // namespace

// The greedy choice, improved by giving each wish that it refused the first place in turn.
std::vector<BlockId> choose_followers(int block_count, std::vector<Adjacency> wishes) {
    constexpr std::size_t kMostToImprove = 200;
    constexpr int kRounds = 3;
    constexpr double kRoundingError = 1e-9;
    std::ranges::stable_sort(wishes, std::greater{}, &Adjacency::saving);
    Chains best;
    best.grant(block_count, wishes);

    Chains trial;
    bool improved = wishes.size() <= kMostToImprove;
    for (int round = 0; round < kRounds && std::exchange(improved, false); ++round) {
        for (auto wish = wishes.begin(); wish != wishes.end(); ++wish) {
            if (best.follower[wish->from] == wish->to) continue;
            std::rotate(wishes.begin(), wish, wish + 1);
            trial.grant(block_count, wishes);
            if (trial.saving > best.saving * (1 + kRoundingError)) {
                std::swap(best, trial);
                improved = true;
            } else {
                std::rotate(wishes.begin(), wishes.begin() + 1, wish + 1);
            }
        }
    }
    return best.follower;
}

}  // namespace ognivo::lir
