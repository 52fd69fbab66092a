// What a page has open. It has no command line, so the files themselves say what to build.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/file_system.hpp"
#include "common/isa.hpp"

namespace iskra::wasm {

struct Project {
    Sources files{};           // Sources, and what they include.
    std::string image_name{};  // If there is an image in their place.
    std::vector<Byte> image{};
    std::string debug_file{};  // May be empty.
    std::string input{};       // As for `--input`.
};

[[nodiscard]] MemoryFiles files_of(const Project& project);

/// The files that are named like sources, but for those that another one includes.
[[nodiscard]] Result<Sources> sources_among(const Sources& files);

/// Refuses a file that would silently play no part: no source, not included, and not named `.inc`.
[[nodiscard]] std::optional<Failure> check_for_strays(const Sources& files);

}  // namespace iskra::wasm
