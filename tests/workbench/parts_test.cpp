#include <atomic>
#include <thread>

#include "tests/support/catch.hpp"
#include "workbench/background.hpp"
#include "workbench/commands.hpp"
#include "workbench/numbers.hpp"
#include "workbench/pacer.hpp"

using namespace iskra::workbench;
using namespace std::chrono_literals;

TEST_CASE("every shortcut has a name and one command") {
    for (const CommandInfo& entry : all_commands()) {
        if (entry.shortcut.key == Key::None) continue;
        CAPTURE(entry.label);
        CHECK(command_for(entry.shortcut) == entry.command);
        CHECK(!name_of(KeyStroke{entry.shortcut.key}).empty());
    }
    CHECK(name_of(info(Command::SaveAs).shortcut) == "Ctrl+Shift+S");
    CHECK(name_of(info(Command::StepLineBack).shortcut) == "Shift+F10");
    CHECK(name_of(info(Command::ZoomReset).shortcut) == "Ctrl+0");
}

TEST_CASE("bytes are typed in three bases") {
    for (const char* text : {"254", " 0xfe ", "0b11111110", "-2", "0254"}) {
        CHECK(*parse_byte(text) == 254);
    }
    for (const char* text : {"", "256", "-129", "0x", "1 2", "99999999999", "семь"}) {
        CHECK(!parse_byte(text));
    }
}

TEST_CASE("large counts are easy to read") {
    CHECK(with_commas(1'234'567) == "1,234,567");
    CHECK(abbreviated(999) == "999");
    CHECK(abbreviated(1'744) == "1.7k");
    CHECK(abbreviated(999'999) == "999k");
    CHECK(abbreviated(25'000'000) == "25M");
}

TEST_CASE("the pacer gives the slider's cycles a second") {
    const auto [speed, expected] = GENERATE(table<int, unsigned>({{0, 1}, {4, 20}, {9, 1000}}));
    Pacer pacer;
    const Clock::time_point start = Clock::time_point{} + 1h;
    std::uint64_t cycles = 0;
    for (auto time = 0ms; time < 1s; time += 9ms) cycles += pacer.take_cycles(start + time, speed);
    CHECK(cycles == expected);
    CHECK(pacer.take_cycles(start + 1h, speed) <= expected / 10 + 1);
}

TEST_CASE("frames keep their rate although drawing takes time") {
    Pacer pacer;
    const Clock::time_point start = Clock::time_point{} + 1h;
    pacer.hold_frame(start, 0);
    for (int frame = 0; frame < 10; ++frame) pacer.hold_frame(pacer.due() + 5ms, 6);
    CHECK(pacer.due() == start + 1s);
    CHECK(pacer.take_cycles(start + 999ms, kFastestSpeed) == 0);
}

TEST_CASE("only the latest background job gives a result") {
    Background<int> background;
    std::atomic<bool> skipped_job_ran = false;
    background.start([](const std::stop_token& stop) {
        while (!stop.stop_requested()) std::this_thread::yield();
        return 1;
    });
    background.start([&](const std::stop_token&) { return skipped_job_ran = true; });
    background.start([](const std::stop_token&) { return 3; });
    std::optional<int> result;
    while (!(result = background.take())) std::this_thread::yield();
    CHECK(result == 3);
    CHECK(!skipped_job_ran);
    CHECK(!background.is_busy());
}
