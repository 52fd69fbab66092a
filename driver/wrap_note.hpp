// The note on a wrap that mattered, for a run on the machine. ognivo/wraps/note.hpp says what it
// is.
#pragma once

#include <optional>

#include "emulator/debug/code_map.hpp"
#include "ognivo/compiler.hpp"
#include "ognivo/wraps/replay.hpp"

namespace iskra::driver {

/// Whether there is an Ognivo source that is known to mean what the program does. An image with a
/// debug file of format 1 has none, since the language was another then.
[[nodiscard]] bool can_compare_with_python(const ognivo::Compilation& loaded);

/// How far the machine has got. Nothing if the program itself ended the run, since a replay then
/// ends in the same place.
[[nodiscard]] std::optional<ognivo::wraps::Reach> reach_of(Status status, const Machine& machine,
                                                           const DeviceState& devices,
                                                           const CodeMap& map);

/// The source of an image is lowered again, with the options that it was built with.
[[nodiscard]] std::optional<Diagnostic> find_wrap_note(const ognivo::Compilation& loaded,
                                                       const ognivo::wraps::Run& run);

}  // namespace iskra::driver
