// What goes into a GIF. The files themselves are decoded in tests/cli/iskra_emu_test.cpp.
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

std::vector<int> top_rows(const Debugger& debugger) {
    std::vector<int> rows;
    for (const Picture& picture : debugger.animation().pictures())
        rows.push_back(picture.screen[0]);
    return rows;
}

}  // namespace

TEST_CASE("an animation holds the frames and follows edits of history") {
    Debugger debugger(assembled("l: INC R0\nST R0, [SCREEN]\nST R0, [FRAME]\nJMP l"),
                      {.max_frames = 3});
    line_after(debugger, &Debugger::run);
    CHECK(top_rows(debugger) == std::vector{1, 2, 3});
    debugger.seek(4);
    debugger.set_cpu({.reg = {7}});
    line_after(debugger, &Debugger::run);
    CHECK(top_rows(debugger) == std::vector{1, 8, 9});
}

TEST_CASE("with no frames an animation holds each change up to a limit") {
    Debugger debugger(assembled("l: INC R0\nST R0, [SCREEN]\nJMP l"));
    debugger.run();
    debugger.advance(6);
    CHECK(top_rows(debugger) == std::vector{0, 1, 2, 2});
    debugger.advance(4 * Animation::kMaxPictures);
    CHECK(debugger.animation().is_cut_short());
    CHECK(top_rows(debugger).size() == Animation::kMaxPictures);
}

TEST_CASE("a GIF keeps the run's time with no delay that a browser would stretch") {
    std::mt19937 random(1);
    for (int turn = 0; turn < 500; ++turn) {
        std::vector<Picture> pictures(1 + random() % 40);
        int ticks = 0;
        for (Picture& picture : pictures) {
            picture = {{to_byte(random() % 3)}, static_cast<int>(random() % 4)};
            ticks += picture.ticks;
        }
        const std::vector<GifFrame> frames = gif_frames(pictures);
        int total = 0;
        for (const GifFrame& frame : frames) total += frame.delay;
        CAPTURE(turn);
        CHECK(std::ranges::min(frames, {}, &GifFrame::delay).delay >= 2);
        CHECK(frames.back().screen == pictures.back().screen);
        CHECK(std::abs(total - std::max((ticks * 100 + 30) / 60, 2)) <= 1);
    }
}

TEST_CASE("a GIF leaves out only the pictures that it has no time for") {
    const auto frames_at = [](const std::string& ticks) {
        Debugger debugger(
            assembled("LDI R1, " + ticks + "\nl: INC R0\nST R0, [SCREEN]\nST R1, [FRAME]\nJMP l"),
            {.max_frames = 6});
        line_after(debugger, &Debugger::run);
        std::string text;
        for (const GifFrame& frame : gif_frames(debugger.animation().pictures())) {
            text += std::to_string(frame.screen[0]) + ":" + std::to_string(frame.delay) + " ";
        }
        return text;
    };
    CHECK(frames_at("1") == "1:2 3:2 4:2 5:2 6:2 ");
    CHECK(frames_at("2") == "1:3 2:4 3:3 4:3 5:4 6:3 ");
    CHECK(frames_at("0") == "1:10 2:10 3:10 4:10 5:10 6:10 ");
}
