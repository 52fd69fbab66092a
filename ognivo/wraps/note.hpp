// The note that says where a run first parted from Python. The run is replayed on the stack IR,
// with the value that Python would have beside each value that has wrapped.
//
//     const Verdict verdict = compare_with_python(program, {.settings = {.input = {255}}});
//     if (verdict.note) show(render(*verdict.note, sources));
#pragma once

#include <optional>

#include "common/diagnostic.hpp"
#include "ognivo/options.hpp"
#include "ognivo/wraps/replay.hpp"

namespace ognivo::wraps {

struct Verdict {
    std::optional<iskra::Diagnostic> note{};
    bool ran_out_of_steps = false;  // So that having no note proves nothing.
};

/// Screen rows and a frame's time are compared modulo 256, and coordinates modulo 8. The replay
/// ends at the first call of an assembly routine. `options` are those that `program` was lowered
/// with.
[[nodiscard]] Verdict compare_with_python(const ir::Program& program, const Run& run,
                                          const Options& options = {});

}  // namespace ognivo::wraps
