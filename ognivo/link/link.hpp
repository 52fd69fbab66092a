// The last stage, the same at every level: generated assembly becomes text, which is assembled with
// the user's assembly files and the runtime library into an image and its debug information.
#pragma once

#include <optional>

#include "assembler/assembler.hpp"
#include "common/debug_info.hpp"
#include "common/diagnostic.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/link/room.hpp"
#include "ognivo/options.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

using iskra::assembler::FileReader;
using iskra::assembler::refuse_include;

struct Linked {
    std::optional<iskra::Program> program{};  // Nothing after an error, such as not fitting.
    Footprint footprint{};
    Room room{};
    /// In place of a program that does not fit. Its placements point at the sources, and its
    /// `symbols` are all that there are.
    std::optional<iskra::assembler::Assembled> misfit{};
};

/// `assembly` was made from `program`, and calls assembly routines by `target::Labels::function`.
/// The first source is the Ognivo file and the others are assembly; what they include and the
/// routines that are linked are appended. The variables are left to link/variables.hpp.
[[nodiscard]] Linked link(const target::Assembly& assembly, const ir::Program& program,
                          const Options& options, iskra::Sources& sources,
                          iskra::Diagnostics& diagnostics,
                          const FileReader& read_include = refuse_include);

/// What `link` would give as the footprint, whether the program fits or not. It reports nothing.
[[nodiscard]] Footprint measure(const target::Assembly& assembly, const ir::Program& program,
                                iskra::Sources sources,
                                const FileReader& read_include = refuse_include);

/// For a program that is all assembly. Its stack is its author's business, and never an error.
[[nodiscard]] Linked link_assembly_files(iskra::Sources& sources, iskra::Diagnostics& diagnostics,
                                         const FileReader& read_include);

}  // namespace ognivo::link
