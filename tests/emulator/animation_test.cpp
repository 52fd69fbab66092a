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
