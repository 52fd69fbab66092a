// The pictures of a run, for a GIF: its frames or, if it has none, each change of the screen.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "emulator/devices.hpp"

namespace iskra {

struct Picture {
    Screen screen{};
    int ticks = 0;            // How long it is shown, in sixtieths of a second.
    std::uint64_t cycle = 0;  // When it was complete.
};

class Animation {
public:
    /// Later pictures are left out, so that memory is bounded.
    static constexpr std::size_t kMaxPictures = 10'000;

    explicit Animation(const Screen& at_reset = {});

    /// Call after every instruction.
    void observe(std::uint64_t cycle, const Screen& screen, const DeviceState& devices) {
        if (devices.frames != frame_count_) add_frame(cycle, devices);
        if (screen != screen_) add_change(cycle, screen);
    }

    /// Goes back to an earlier moment of the run.
    void forget_after(std::uint64_t cycle, const Screen& screen, const DeviceState& devices);

    /// Never empty. Ends on the last screen, unless the animation is cut short.
    [[nodiscard]] std::vector<Picture> pictures() const;

    [[nodiscard]] bool is_cut_short() const { return kept().size() > kMaxPictures; }

private:
    void add_frame(std::uint64_t cycle, const DeviceState& devices);
    void add_change(std::uint64_t cycle, const Screen& screen);

    [[nodiscard]] const std::vector<Picture>& kept() const {
        return frames_.empty() ? changes_ : frames_;
    }

    // Each keeps one picture over the limit, as the sign that it was passed.
    std::vector<Picture> frames_;
    std::vector<Picture> changes_;
    std::uint64_t frame_count_ = 0;
    Screen screen_;
};

struct GifFrame {
    Screen screen{};
    int delay = 0;  // In hundredths of a second.
};

/// Frames that take as long as the pictures do, to a hundredth of a second, and end on the last of
/// them. Browsers slow a delay under 2 down to 10, so of pictures that come faster than 50 a
/// second, some are left out.
[[nodiscard]] std::vector<GifFrame> gif_frames(const std::vector<Picture>& pictures);

}  // namespace iskra
