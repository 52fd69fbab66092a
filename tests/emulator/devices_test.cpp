#include "emulator/host_ports.hpp"
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

TEST_CASE("the output ports print numbers and bytes") {
    const RunSettings settings;
    Devices devices(settings);
    devices.write(0xF9, 0, {});
    devices.write(0xFD, 0xD1, {});
    devices.write(0xFD, 0x8F, {});
    devices.write(0xFF, 255, {});
    CHECK(devices.output() == "0я255\n");
}

TEST_CASE("ports ignore the direction that they do not have") {
    const RunSettings settings{.input = {7}, .keys = {1}, .seed = 5};
    Devices devices(settings);
    const DeviceState before = devices.state();
    for (const int address : {0xF8, 0xF9, 0xFA, 0xFD, 0xFF}) {
        CHECK(devices.read(to_byte(address)) == Byte{0});
    }
    for (const int address : {0xF8, 0xFB, 0xFC, 0xFE}) {
        CHECK(devices.write(to_byte(address), 9, {}) == Status::Running);
    }
    CHECK(devices.state() == before);
}

TEST_CASE("random numbers follow the documented generator") {
    const RunSettings settings;
    Devices devices(settings);
    // The states are 3C6EF35F, 47502932, D1CCF6E9 and AAF95334.
    for (const int expected : {0x3C, 0x47, 0xD1, 0xAA}) {
        CHECK(devices.read(0xFC) == to_byte(expected));
    }
}

TEST_CASE("keys change with each frame and the frame limit ends the run well") {
    const Program program = assembled("l: LD R0, [KEYS]\nST R0, [OUT]\nST R0, [FRAME]\nJMP l");
    const RunResult result = run_image(program.image, {.keys = {8, 1}, .max_frames = 3});
    CHECK(result.status == Status::FrameLimit);
    CHECK(result.output == "8\n1\n0\n");
    CHECK(result.cycles == 11);
}

TEST_CASE("output may fill its limit but not pass it") {
    const Program program = assembled("l: ST R0, [OUT]\nJMP l");
    const RunResult result = run_image(program.image, {.max_output = 4});
    CHECK(result.status == Status::OutputLimit);
    CHECK(result.output == "0\n0\n");
    CHECK(result.cycles == 5);
}

TEST_CASE("port events are recorded in order with the screen at each frame") {
    const Program program = assembled("LD R0, [IN]\nST R0, [SCREEN+1]\nST R0, [FRAME]\nHLT");
    const std::vector<PortEvent> expected{{PortEvent::Kind::Read, 0xFE, 6},
                                          {PortEvent::Kind::Write, 0xFA, 6, {0, 6}}};
    CHECK(run_image(program.image, {.input = {6}, .record_events = true}).events == expected);
}

TEST_CASE("every way of stopping has its documented name") {
    CHECK(status_named("halted") == Status::Halted);
    CHECK(status_named("frame-limit") == Status::FrameLimit);
    CHECK(status_named("cycle-limit") == Status::CycleLimit);
    CHECK(status_named("output-limit") == Status::OutputLimit);
    CHECK(status_named("illegal-instruction") == Status::IllegalInstruction);
    CHECK(status_named("pc-out-of-ram") == Status::PcOutOfRam);
    CHECK(status_named("stack-overflow") == Status::StackOverflow);
    CHECK(status_named("stack-underflow") == Status::StackUnderflow);
    CHECK(status_named("input-exhausted") == Status::InputExhausted);
    CHECK(status_named("trap") == Status::Trap);
    CHECK_FALSE(status_named("running"));
}

TEST_CASE("a host's callbacks take the place of the devices that they are bound to") {
    Machine machine(
        assembled("l: LD R0, [HOST]\nST R0, [OUT]\nST R0, [DIGITS]\nST R0, [FRAME]\nJMP l").image);
    const RunSettings settings{.max_frames = 2};
    Devices devices(settings);
    HostPorts ports(devices);
    std::vector<int> written;
    ports.on_read(port::kHost, [next = Byte{7}]() mutable { return next++; });
    ports.on_write(port::kOut, [&](Byte value) { written.push_back(value); });
    ports.on_write(port::kFrame, [&](Byte value) { written.push_back(-value); });
    CHECK(run(machine, ports) == Status::FrameLimit);
    CHECK(written == std::vector{7, -7, 8, -8});
    CHECK(devices.output() == "78");
    CHECK_THROWS_AS(ports.on_read(kScreen, {}), std::out_of_range);
}
