// Assembling text in a test, with includes taken from memory.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "assembler/assembler.hpp"
#include "common/paths.hpp"
#include "emulator/run.hpp"
#include "tests/support/catch.hpp"

namespace iskra::test {

using Files = std::map<std::string, std::string>;
using Bytes = std::vector<int>;

struct Attempt {
    std::optional<Program> program;
    std::string messages;
};

inline Attempt attempt(Sources sources, const Files& includes = {},
                       Language language = Language::English) {
    const auto reader = [&](const assembler::Include& include) -> Result<SourceFile> {
        const std::string& path = include.path;
        if (!includes.contains(path)) return Failure{say("there is no file '{path}'", path)};
        return SourceFile(path, includes.at(path));
    };
    Diagnostics diagnostics;
    std::optional<Program> program = assembler::assemble_program(sources, diagnostics, reader);
    return {std::move(program), render(diagnostics, sources, Colour::Off, language)};
}

inline Program program_of(Sources sources, const Files& includes = {}) {
    const Attempt result = attempt(std::move(sources), includes);
    CAPTURE(result.messages);
    REQUIRE(result.messages.empty());
    REQUIRE(result.program);
    return *result.program;
}

inline Program program_of(const std::string& text, const Files& includes = {}) {
    return program_of({SourceFile("main.asm", text)}, includes);
}

inline Bytes ram_of(const Image& image) {
    return {image.bytes.begin(), image.bytes.begin() + image.floor()};
}

inline Bytes bytes_of(const std::string& text, const Files& includes = {}) {
    return ram_of(program_of(text, includes).image);
}

/// For a text that starts with data, and is not about what runs.
inline Bytes data_of(const std::string& text, const Files& includes = {}) {
    return bytes_of(".runnable\n" + text, includes);
}

/// With a line end for each " / ".
inline std::string in_lines(std::string text) {
    for (auto at = text.find(" / "); at != std::string::npos; at = text.find(" / ", at)) {
        text.replace(at, 3, "\n");
    }
    return text;
}

inline std::string printed_by(const std::string& text, const std::vector<Byte>& input) {
    const RunSettings settings{.input = input};
    Devices devices(settings);
    Machine machine(program_of(text).image);
    REQUIRE(run(machine, devices, 10'000) == Status::Halted);
    return std::string(devices.output());
}

inline std::string errors_of(const std::string& text, const Files& includes = {},
                             Language language = Language::English) {
    const Attempt result = attempt({SourceFile("main.asm", text)}, includes, language);
    REQUIRE(!result.program);
    return result.messages;
}

}  // namespace iskra::test
