// Programs and machines for the emulator's tests.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <random>
#include <stdexcept>
#include <string>

#include "assembler/assembler.hpp"
#include "emulator/debug/debugger.hpp"
#include "emulator/debug/value_text.hpp"
#include "emulator/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace iskra::test {

/// With the stack floor just after the bytes.
inline Image image_of(std::initializer_list<Byte> bytes) {
    Image image;
    std::copy(bytes.begin(), bytes.end(), image.bytes.begin());
    image.bytes[Image::kFloorAddress] = to_byte(bytes.size());
    return image;
}

inline Program assembled(const std::string& text) {
    Sources sources{SourceFile("test.asm", text)};
    Diagnostics diagnostics;
    const std::optional<Program> program = assembler::assemble_program(sources, diagnostics);
    if (!program) throw std::invalid_argument(render(diagnostics, sources));
    return *program;
}

inline std::string golden_path(const std::string& name, Language language) {
    return project_path("tests/emulator/golden/" + name + "." + std::string(code_of(language)) +
                        ".txt");
}

inline Status step_alone(Machine& machine) {
    const RunSettings settings;
    Devices devices(settings);
    return step(machine, devices);
}

/// Mostly legal instructions that do not stop the machine, so that a run gets somewhere: to the
/// ports, to the end of RAM, and into its own code.
inline Image random_image(std::mt19937& random) {
    Image image;
    for (int address = 0; address < kFirstPort; ++address) {
        Byte byte = to_byte(random());
        while ((kDecoded[byte].size == 0 || byte == 0x00 || byte == 0x02) && random() % 64 != 0) {
            byte = to_byte(random());
        }
        image.bytes[address] = byte;
        const bool has_operand = kDecoded[byte].size == 2;
        if (has_operand && byte < 0x40 && address + 1 < kRamSize && random() % 3 == 0) {
            image.bytes[++address] = to_byte(kScreen + random() % 16);
        }
    }
    image.bytes[Image::kFloorAddress] = to_byte(random() % (kRamSize + 1));
    return image;
}

/// Advances in small slices, through frames, until the debugger pauses or needs input.
inline Event finish(Debugger& debugger) {
    for (int slice = 0; slice < 100'000; ++slice) {
        const Event event = debugger.advance(50);
        if (event != Event::SliceUsed && event != Event::Frame) return event;
    }
    throw std::runtime_error("the debugger does not stop");
}

/// Carries a command out, and gives the line that it ends on.
inline int line_after(Debugger& debugger, void (Debugger::*command)()) {
    (debugger.*command)();
    finish(debugger);
    return debugger.current_line().line;
}

inline Breakpoint at_line(int line, const Condition& condition = {}) {
    return {SourceLine{0, line}, condition};
}

}  // namespace iskra::test
