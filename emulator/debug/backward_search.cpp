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

void BackwardSearch::search_stretch(Timeline& timeline) {
    if (is_over()) return;
    const std::uint64_t start = before_ - std::min(kStretch, before_ - earliest_);
    timeline.seek(start - std::min(kRunUp, start));
    for (bool is_first = true; timeline.cycle() < before_; is_first = false) {
        if (test_(is_first) && timeline.cycle() >= start) found_ = timeline.cycle();
        timeline.step();
    }
    before_ = start;
    timeline.seek(found_.value_or(start));
}

}  // namespace iskra
