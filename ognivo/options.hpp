// The choices that shape a compilation.
#pragma once

#include <cstdint>
#include <optional>

namespace iskra {
struct DebugInfo;
}

namespace ognivo {

enum class Level : std::uint8_t { O0, O1, O2, Os };

/// The course's three optimisations. -O1 is -O0 with all of them.
struct CoursePasses {
    bool fold = false;
    bool peephole = false;
    bool registers = false;

    bool operator==(const CoursePasses&) const = default;
};

struct Options {
    Level level = Level::O2;
    CoursePasses enabled{};  // Read at -O0 only.
    bool core_only = false;  // --std=core
    bool unchecked = false;  // No run-time checks but `assert`.

    bool operator==(const Options&) const = default;
};

/// Choosing a level turns the switches off.
[[nodiscard]] constexpr Options with_level(Options options, Level level) {
    options.level = level;
    options.enabled = {};
    return options;
}

/// Sets the dialect and the optimisation.
void record(const Options& options, iskra::DebugInfo& debug);

/// What an image's Ognivo source was compiled with: the default level, unless its debug file says.
/// Nothing for assembly, and for a debug file of format 1.
[[nodiscard]] std::optional<Options> options_of(const iskra::DebugInfo& debug);

}  // namespace ognivo
