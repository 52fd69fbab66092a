#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

const char* const kUsesEveryDevice = R"(
loop:   LD R0, [IN]
        LD R1, [RANDOM]
        LD R2, [KEYS]
        ADD R3, R2
        XOR R0, R1
        ST R0, [OUT]
        CALL __plot_some
        ST R3, [FRAME]
        JMP loop
__plot_some:
        MOV R0, R3
        CALL __plot
        LD R3, [KEYS]
        ST R3, [DIGITS]
        RET
)";

/// All that a user can see of a moment.
struct Seen {
    Machine machine;
    DeviceState devices;
    std::string output;
    std::optional<int> entered_level;
    AddressCycles cycles;

    bool operator==(const Seen&) const = default;
};

const MachineMoment& moment_of(const Timeline& timeline) {
    return static_cast<const MachineMoment&>(timeline.now());
}

const Machine& machine_of(const Timeline& timeline) {
    return *timeline.now().machine();
}

Seen seen(const Timeline& timeline) {
    return {machine_of(timeline), timeline.devices().state(),
            std::string(timeline.devices().output()), timeline.now().entered_level,
            moment_of(timeline).cycles_by_address()};
}

// Small, so that short runs have many snapshots and thin them several times.
constexpr SnapshotPolicy kSmallHistory{.interval = 7, .max_bytes = 1};

}  // namespace

TEST_CASE("seeking to any cycle equals running there afresh") {
    std::mt19937 random(2);
    const Program every_device = assembled(kUsesEveryDevice);
    for (int round = 0; round < 300; ++round) {
        CAPTURE(round);
        const Program program = round % 10 == 0 ? every_device : Program{random_image(random)};
        RunSettings settings{.seed = static_cast<std::uint32_t>(random())};
        for (int i = 0; i < 50; ++i) {
            settings.input.push_back(to_byte(random()));
            settings.keys.push_back(to_byte(random() % 64));
        }
        const CodeMap map(program.debug);
        Timeline timeline(settings, kSmallHistory);
        timeline.restart(std::make_unique<MachineMoment>(program.image, map, timeline));
        while (timeline.cycle() < 2000 && timeline.step()) {
        }
        const Status end = timeline.status();

        for (int seek = 0; seek < 20 && timeline.last_cycle() > 0; ++seek) {
            settings.max_cycles = 1 + random() % timeline.last_cycle();
            timeline.seek(settings.max_cycles);
            const RunResult afresh = run_image(program.image, settings);
            REQUIRE(machine_of(timeline) == afresh.machine);
            REQUIRE(timeline.devices().state() == afresh.devices);
            REQUIRE(timeline.devices().output() == afresh.output);
        }
        timeline.seek(0);
        REQUIRE(machine_of(timeline) == Machine(program.image));
        timeline.seek(timeline.last_cycle() + 1);
        REQUIRE(timeline.status() == end);
    }
}

TEST_CASE("history keeps live keys and typed input and edits") {
    std::mt19937 random(3);
    const Program program = assembled(kUsesEveryDevice);
    const CodeMap map(program.debug);
    Timeline timeline({}, kSmallHistory);
    timeline.restart(std::make_unique<MachineMoment>(program.image, map, timeline));
    std::vector<Seen> history{seen(timeline)};

    for (int action = 0; action < 1500; ++action) {
        CAPTURE(action);
        const auto choice = random() % 100;
        if (choice < 20) {
            timeline.keys().set_held(to_byte(random() % 64));
        } else if (choice < 40) {
            timeline.seek(history.size() - 1 -
                          random() % std::min<std::size_t>(history.size(), 40));
        } else if (choice < 45) {
            timeline.seek(random() % history.size());
            REQUIRE(seen(timeline) == history[timeline.cycle()]);
            timeline.seek(history.size() - 1);
        } else if (choice < 48) {
            Machine edited = machine_of(timeline);
            edited.memory[kScreen + random() % 8] ^= 1;
            timeline.edit(moment_of(timeline).edited(edited));
            history.resize(timeline.cycle());
            history.push_back(seen(timeline));
        } else {
            for (int i = 0; i < 12; ++i) {
                if (timeline.lacks_input()) timeline.add_input(to_byte(random()));
                REQUIRE(timeline.step());
                if (timeline.cycle() == history.size()) history.push_back(seen(timeline));
            }
        }
        REQUIRE(timeline.last_cycle() == history.size() - 1);
        REQUIRE(seen(timeline) == history[timeline.cycle()]);
    }
    CHECK(history.size() > 1000);
}
