#include <map>

#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

Status run_by_steps(Machine& machine, Devices& devices, std::uint64_t max_cycles) {
    while (machine.cycles < max_cycles) {
        const Status status = step(machine, devices);
        if (status != Status::Running) return status;
    }
    return Status::CycleLimit;
}

bool runs_as_by_steps(Machine fast) {
    constexpr std::uint64_t kCycles = 10;
    const RunSettings settings;
    Machine stepped = fast;
    Devices fast_devices(settings);
    Devices stepped_devices(settings);
    return run(fast, fast_devices, kCycles) == run_by_steps(stepped, stepped_devices, kCycles) &&
           fast == stepped;
}

}  // namespace

TEST_CASE("the fast loop equals single steps on random images") {
    std::mt19937 random(1);
    std::map<Status, int> endings;
    int rewritten = 0;
    for (int round = 0; round < 20'000; ++round) {
        const Image image = random_image(random);
        const RunSettings settings{.input = {to_byte(random())},
                                   .keys = {3, 5},
                                   .seed = static_cast<std::uint32_t>(random()),
                                   .max_cycles = 1 + random() % (round % 2 == 0 ? 60 : 3000),
                                   .max_frames = 3,
                                   .max_output = 40,
                                   .record_events = true};
        Machine machine(image);
        Devices devices(settings);
        const Status status = run_by_steps(machine, devices, settings.max_cycles);
        const RunResult fast = run_image(image, settings);
        if (fast.status != status || fast.machine != machine || fast.events != devices.events() ||
            fast.output != devices.output() || fast.devices != devices.state()) {
            FAIL("they differ in round " << round);
        }
        ++endings[status];
        rewritten += machine.memory[machine.cpu.pc] != image.bytes[machine.cpu.pc] ? 1 : 0;
    }
    CHECK(endings.size() == kStatusNames.size() - 1);  // Every way of stopping was met.
    CHECK(rewritten > 100);
}

TEST_CASE("the fast loop stops exactly at every cycle limit") {
    // The longest stretch without a jump, and the shortest.
    for (const char* text : {"start: HLT\n.org 238\nJMP start", "start: JMP start"}) {
        Image image = assembled(text).image;
        if (image.floor() > 2) std::fill_n(image.bytes.begin(), 238, 0xD2);  // INC R0
        Machine machine(image);
        for (std::uint64_t limit = 1; limit < 1000; ++limit) {
            step_alone(machine);
            REQUIRE(run_image(image, {.max_cycles = limit}).machine == machine);
        }
    }
}

TEST_CASE("the fast loop keeps any flags, even those that no result gives") {
    for (const char* text : {"NOP\nHLT", "JZ end\nNOP\nend: HLT", "JC end\nINC R0\nend: HLT"}) {
        for (int flags = 0; flags < 8; ++flags) {
            Machine machine(assembled(text).image);
            machine.cpu = {.z = (flags & 1) != 0, .c = (flags & 2) != 0, .n = (flags & 4) != 0};
            CAPTURE(text, flags);
            CHECK(runs_as_by_steps(machine));
        }
    }
}

TEST_CASE("the fast loop equals single steps for every first byte around the end of RAM") {
    for (int pc = kRamSize - 3; pc < kMemorySize; ++pc) {
        for (int first = 0; first < kMemorySize; ++first) {
            Machine machine;
            std::fill_n(machine.memory.begin(), kFirstPort, to_byte(first));
            machine.cpu.pc = to_byte(pc);
            if (!runs_as_by_steps(machine)) FAIL("they differ for " << first << " at " << pc);
        }
    }
}
