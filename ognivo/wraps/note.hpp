// The note that says where a run first parted from Python. The run is replayed on the stack IR,
// with the value that Python would have beside each value that has wrapped.
//
//     const Verdict verdict = compare_with_python(program, {.settings = {.input = {255}}});
//     if (verdict.note) show(render(*verdict.note, "root.py"));
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/message.hpp"
#include "emulator/devices.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/options.hpp"

namespace ognivo::wraps {

/// The replay gives up after this many IR instructions.
inline constexpr std::uint64_t kMostSteps = 1'000'000;

/// The run to replay.
struct Run {
    /// Its input, keys, seed and frame limit. `max_cycles` counts IR instructions.
    iskra::RunSettings settings{};
};

struct Note {
    int line = 0;  // Where Python goes another way.
    iskra::Message message{};
    iskra::Message hint{};

    bool operator==(const Note&) const = default;
};

struct Verdict {
    std::optional<Note> note{};
    bool ran_out_of_steps = false;  // So that having no note proves nothing.
};

/// Screen rows and a frame's time are compared modulo 256, and coordinates modulo 8. The replay
/// ends at the first call of an assembly routine. `options` are those that `program` was lowered
/// with.
[[nodiscard]] Verdict compare_with_python(const ir::Program& program, const Run& run,
                                          const Options& options = {});

/// `FILE:LINE: note: message`, and the hint on a line of its own.
[[nodiscard]] std::string render(const Note& note, std::string_view file,
                                 iskra::Language language = iskra::Language::English);

}  // namespace ognivo::wraps
