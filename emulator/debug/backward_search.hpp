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
    static constexpr std::uint64_t kStretch = 1 << 15;  // In cycles.

    /// Looks at the timeline's present moment. It sees the moments of a stretch in order, and some
    /// before them, so it may compare each with the last; `is_first` is true where that is no use.
    using Test = std::function<bool(bool is_first)>;

    /// Among the cycles from `earliest` up to, but without, `before`.
    BackwardSearch(std::uint64_t earliest, std::uint64_t before, Test test);

    /// Searches one more stretch, and leaves the timeline at what it found or at the start of it.
    void search_stretch(Timeline& timeline);

    [[nodiscard]] bool is_over() const { return found_ || before_ <= earliest_; }
    [[nodiscard]] bool has_found() const { return found_.has_value(); }

private:
    std::uint64_t earliest_;
    std::uint64_t before_;
    Test test_;
    std::optional<std::uint64_t> found_;
};

}  // namespace iskra
