#include "emulator/animation.hpp"

#include <algorithm>

namespace iskra {
namespace {

constexpr int kTicksForChange = 6;
constexpr int kTicksForLastScreen = 120;

}  // namespace

Animation::Animation(const Screen& at_reset)
    : changes_{{at_reset, kTicksForChange}}, screen_(at_reset) {}

void Animation::add_frame(std::uint64_t cycle, const DeviceState& devices) {
    frame_count_ = devices.frames;
    if (frames_.size() > kMaxPictures) return;
    frames_.push_back({devices.last_frame, devices.frame_ticks, cycle});
}

void Animation::add_change(std::uint64_t cycle, const Screen& screen) {
    screen_ = screen;
    if (changes_.size() <= kMaxPictures) changes_.push_back({screen, kTicksForChange, cycle});
}

void Animation::forget_after(std::uint64_t cycle, const Screen& screen,
                             const DeviceState& devices) {
    const auto is_later = [&](const Picture& picture) { return picture.cycle > cycle; };
    std::erase_if(frames_, is_later);
    std::erase_if(changes_, is_later);
    frame_count_ = devices.frames;
    screen_ = screen;
}

std::vector<Picture> Animation::pictures() const {
    std::vector<Picture> pictures = kept();
    // Frames that all take no time set no pace, so they are shown as changes are.
    if (std::ranges::all_of(pictures, [](const Picture& picture) { return picture.ticks == 0; })) {
        for (Picture& picture : pictures) picture.ticks = kTicksForChange;
    }
    if (is_cut_short()) {
        pictures.pop_back();
    } else if (frames_.empty() || pictures.back().screen != screen_) {
        pictures.push_back({screen_, kTicksForLastScreen, changes_.back().cycle});
    }
    return pictures;
}

// Works back from the last picture, which is the one that must not be left out.
std::vector<GifFrame> gif_frames(const std::vector<Picture>& pictures) {
    constexpr int kShortestDelay = 2;
    constexpr int kLongestDelay = 0xFFFF;
    std::vector<GifFrame> frames;
    int ticks = 0;
    int shown = 0;
    for (auto picture = pictures.rbegin(); picture != pictures.rend(); ++picture) {
        ticks += picture->ticks;
        const int owed = (ticks * 100 + 30) / 60 - shown;
        if (owed <= 0 && !frames.empty()) continue;
        if (!frames.empty() && frames.back().screen == picture->screen &&
            frames.back().delay + owed <= kLongestDelay) {
            frames.back().delay += owed;
            shown += owed;
        } else {
            frames.push_back({picture->screen, std::max(owed, kShortestDelay)});
            shown += frames.back().delay;
        }
    }
    std::ranges::reverse(frames);
    return frames;
}

}  // namespace iskra
