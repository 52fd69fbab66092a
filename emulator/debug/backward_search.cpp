#include "emulator/debug/backward_search.hpp"

#include <algorithm>
#include <utility>

namespace iskra {
namespace {

// Long enough for a watched variable that is optimised out now and then to have shown its value.
constexpr std::uint64_t kRunUp = 4096;

}  // namespace

BackwardSearch::BackwardSearch(std::uint64_t earliest, std::uint64_t before, Test test)
    : earliest_(earliest), before_(before), test_(std::move(test)) {}

void BackwardSearch::look_further(Timeline& timeline) {
    const std::uint64_t start = before_ - std::min(length_, before_ - earliest_);
    const bool is_first = !std::exchange(is_in_stretch_, true);
    if (is_first) timeline.seek(start - std::min(kRunUp, start));
    if (test_(is_first) && timeline.cycle() >= start) found_ = timeline.cycle();
    timeline.step();
    if (timeline.cycle() < before_) return;

    is_in_stretch_ = false;
    before_ = start;
    length_ = std::min(2 * length_, kStretch);
    if (is_over()) timeline.seek(found_.value_or(start));
}

}  // namespace iskra
