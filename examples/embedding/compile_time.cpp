// The machine runs inside the C++ compiler: if this file builds, its programs work.
#include "embedded/fib.hpp"
#include "embedded/sierpinski.hpp"
#include "emulator/run.hpp"

namespace {

using iskra::Byte;

/// Any type with these two functions can be the machine's ports.
struct NumberInNumberOut {
    Byte input = 0;
    Byte output = 0;

    constexpr std::optional<Byte> read(Byte address) const {
        return address == iskra::port::kIn ? input : Byte{0};
    }

    constexpr iskra::Status write(Byte address, Byte value, const iskra::Screen&) {
        if (address == iskra::port::kOut) output = value;
        return iskra::Status::Running;
    }
};

constexpr Byte fib(Byte n) {
    iskra::Machine machine(embedded::fib);
    NumberInNumberOut ports{.input = n};
    iskra::run(machine, ports);
    return ports.output;
}

constexpr iskra::Machine kAfterSierpinski = [] {
    iskra::Machine machine(embedded::sierpinski);
    NumberInNumberOut ports;
    iskra::run(machine, ports);
    return machine;
}();

static_assert(fib(12) == 144);
static_assert(embedded::sierpinski.floor() == 79);
static_assert(kAfterSierpinski.cycles == 1744);
static_assert(kAfterSierpinski.screen() ==
              iskra::Screen{0xFF, 0xAA, 0xCC, 0x88, 0xF0, 0xA0, 0xC0, 0x80});

}  // namespace
