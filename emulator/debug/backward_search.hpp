// Finding the latest earlier moment that passes a test. The machine runs only forwards, so history
// is replayed a stretch at a time, the latest stretch first.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "emulator/debug/timeline.hpp"

namespace iskra {

class BackwardSearch {
public:
    /// In cycles. The first stretches are shorter, since a step back does not go far.
    static constexpr std::uint64_t kStretch = 1 << 15;

    /// Looks at the timeline's present moment. It sees the moments of a stretch in order, and some
    /// before them, so it may compare each with the last; `is_first` is true where that is no use.
    using Test = std::function<bool(bool is_first)>;

    /// Among the cycles from `earliest` up to, but without, `before`.
    BackwardSearch(std::uint64_t earliest, std::uint64_t before, Test test);

    /// Tests one more moment. Nothing else may move the timeline until the search is over, and then
    /// it stands at what was found, or else at `earliest`.
    void look_further(Timeline& timeline);

    [[nodiscard]] bool is_over() const {
        return !is_in_stretch_ && (found_ || before_ <= earliest_);
    }
    [[nodiscard]] bool has_found() const { return found_.has_value(); }

private:
    std::uint64_t earliest_;
    std::uint64_t before_;
    std::uint64_t length_ = kStretch / 64;  // Of the stretch that ends there.
    bool is_in_stretch_ = false;
    Test test_;
    std::optional<std::uint64_t> found_;
};

}  // namespace iskra
