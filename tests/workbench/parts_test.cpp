#include <vector>

#include "tests/support/catch.hpp"
#include "workbench/commands.hpp"
#include "workbench/state/background.hpp"
#include "workbench/state/pacer.hpp"

using namespace iskra::workbench;
using namespace std::chrono_literals;

constexpr std::uint64_t kMost = 50'000;

TEST_CASE("bytes are typed in three bases") {
    for (const char* text : {"254", " 0xfe ", "0b11111110", "-2", "0254"}) {
        CHECK(*parse_byte(text) == 254);
    }
    for (const char* text : {"", "256", "-129", "0x", "1 2", "99999999999", "семь"}) {
        CHECK(!parse_byte(text));
    }
}

TEST_CASE("signed and wide numbers are shown in three bases and typed back") {
    CHECK(in_all_bases(-5, iskra::NumberType::I8) == "-5 = -0x05 = -0b00000101");
    CHECK(in_all_bases(1000, iskra::NumberType::U16) == "1000 = 0x03E8 = 0b0000001111101000");
    CHECK(parse_number("-0x03E8") == -1000);
    CHECK(parse_number("65535") == 65535);
    for (const char* text : {"-", "--1", "0x-1", "- 1"}) CHECK(!parse_number(text));
}

TEST_CASE("large counts are easy to read") {
    CHECK(abbreviated(999) == "999");
    CHECK(abbreviated(1'744) == "1.7k");
    CHECK(abbreviated(999'999) == "999k");
    CHECK(abbreviated(25'000'000) == "25M");
}

TEST_CASE("the pacer gives the slider's cycles a second") {
    const auto [speed, expected] = GENERATE(table<int, unsigned>({{0, 1}, {4, 20}, {9, 1000}}));
    Pacer pacer;
    const Time start = 1h;
    std::uint64_t cycles = 0;
    for (auto time = 0ms; time < 1s; time += 9ms)
        cycles += pacer.take_cycles(start + time, speed, kMost);
    CHECK(cycles == expected);
    CHECK(pacer.take_cycles(start + 1h, speed, kMost) <= expected / 10 + 1);
}

TEST_CASE("frames keep their rate although drawing takes time") {
    Pacer pacer;
    const Time start = 1h;
    pacer.hold_frame(start, 0);
    for (int frame = 0; frame < 10; ++frame) pacer.hold_frame(pacer.due() + 5ms, 6);
    CHECK(pacer.due() == start + 1s);
    CHECK(pacer.take_cycles(start + 999ms, kFastestSpeed, kMost) == 0);
}

TEST_CASE("only the latest background job gives a result") {
    std::vector<Work> queue;
    const Host host{.start_work = [&](const Work& work) { queue.push_back(work); }};
    Background<int> background(host);
    std::vector<int> done;
    for (const int job : {1, 2, 3}) {
        background.start([&done, job] { return done.emplace_back(job); });
    }
    REQUIRE(queue.size() == 1);
    queue[0]();
    CHECK(!background.take());
    REQUIRE(queue.size() == 2);
    queue[1]();
    CHECK(background.take() == 3);
    CHECK(done == std::vector{3});
    CHECK(!background.is_busy());
}
