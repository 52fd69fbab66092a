// A cases file: what a program is given, and what it must do then.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/diagnostic.hpp"
#include "emulator/devices.hpp"

namespace iskra::grader {

/// What is left out is not checked.
struct Budget {
    std::optional<std::uint64_t> exactly{};
    std::optional<std::uint64_t> at_most{};

    [[nodiscard]] bool is_set() const { return exactly || at_most; }
};

struct Case {
    std::string name{};
    RunSettings settings{};  // Apart from `max_cycles`, which is the grader's to set.
    Status status = Status::Halted;
    std::optional<std::string> output{};
    std::optional<Screen> screen{};
    Budget cycles{};
};

struct Suite {
    std::string path{};  // Of the cases file.
    Budget bytes{};
    std::vector<std::string> link{};  // Assembly files, already joined to the cases file's folder.
    bool allow_preloaded_screen = false;
    std::vector<Case> cases{};
};

/// Nothing after an error. Diagnostics call `source` file 0.
[[nodiscard]] std::optional<Suite> parse_cases(const SourceFile& source, Diagnostics& diagnostics);

}  // namespace iskra::grader
