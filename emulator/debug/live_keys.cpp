#include "emulator/debug/live_keys.hpp"

#include <algorithm>

namespace iskra {
namespace {

// A program that waits for a key's release, drawing no frame meanwhile, must see it in the end.
constexpr int kLongestTapInReads = 256;

}  // namespace

void LiveKeys::set_held(Byte held) {
    if (const Byte pressed = to_byte(held & ~held_); pressed != 0) {
        tapped_ |= pressed;
        reads_since_tap_ = 0;
    }
    held_ = held;
}

Byte LiveKeys::read(std::uint64_t cycle, const DeviceState& before) {
    const bool has_frames = before.frames > 0;
    const Byte keys = held_ | tapped_;
    if (tapped_ != 0 && (!has_frames || ++reads_since_tap_ == kLongestTapInReads)) tapped_ = 0;
    if (keys != (changes_.empty() ? 0 : changes_.back().keys)) {
        changes_.push_back({cycle, before.transfers, keys});
    }
    return keys;
}

Byte LiveKeys::replay(std::uint64_t cycle) const {
    const auto later =
        std::partition_point(changes_.begin(), changes_.end(),
                             [&](const KeyChange& change) { return change.cycle <= cycle; });
    return later == changes_.begin() ? 0 : std::prev(later)->keys;
}

void LiveKeys::forget_from(std::uint64_t cycle) {
    std::erase_if(changes_, [&](const KeyChange& change) { return change.cycle >= cycle; });
}

}  // namespace iskra
