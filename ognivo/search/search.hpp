// The search for the best attempt. It changes one choice at a time, and keeps what helps.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "ognivo/search/attempt.hpp"

namespace ognivo::search {

struct Aim {
    opt::Goal goal = opt::Goal::Speed;
    int size_to_beat = 0;  // Speed is not bought with more bytes than this.
    /// The RAM that is left for an attempt beside the user's assembly files.
    std::function<int(const Attempt&)> room_for{};
};

/// No choice will make it fit.
[[nodiscard]] bool is_hopeless(const Attempt& attempt);

/// The best attempt that the budget allowed, if it allowed any. `budget` is the one that the
/// module pays through.
///
/// A search for size goes on from the one for speed, so it never ends with more RAM. Either goal
/// gives way to fitting: if the best is a little too big, the search goes on much longer.
[[nodiscard]] std::optional<Attempt> find_best(const Prepared& prepared, const Aim& aim,
                                               opt::Budget& budget);

}  // namespace ognivo::search
