// Assembling text in a test, with includes taken from memory.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "assembler/assembler.hpp"
#include "tests/support/catch.hpp"

namespace iskra::test {

using Files = std::map<std::string, std::string>;
using Bytes = std::vector<int>;

struct Attempt {
    std::optional<Program> program;
    std::string messages;
};

inline Attempt attempt(Sources sources, const Files& includes = {}) {
    const auto reader = [&](const assembler::Include& include) -> Result<SourceFile> {
        const std::string& path = include.path;
        if (!includes.contains(path)) return Failure{"cannot read '" + path + "'"};
        return SourceFile(path, includes.at(path));
    };
    Diagnostics diagnostics;
    std::optional<Program> program = assembler::assemble_program(sources, diagnostics, reader);
    return {std::move(program), render(diagnostics, sources)};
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

inline std::string errors_of(const std::string& text, const Files& includes = {}) {
    const Attempt result = attempt({SourceFile("main.asm", text)}, includes);
    REQUIRE(!result.program);
    return result.messages;
}

}  // namespace iskra::test
