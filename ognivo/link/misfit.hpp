// What to say when a program does not fit.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/diagnostic.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/link/room.hpp"
#include "ognivo/options.hpp"

namespace ognivo::link {

/// What the same program takes with other options.
struct Alternative {
    std::string options{};  // As they are typed.
    Footprint footprint{};
};

/// Compiles the program again. Nothing if no code comes of it.
using Trial = std::function<std::optional<Footprint>(const Options&)>;

/// Tries the options that may take fewer bytes than `present`, and the optimiser at most twice.
[[nodiscard]] std::vector<Alternative> try_alternatives(const Options& present, const Trial& trial);

/// Says by how much `program` does not fit, at its costliest line, and lists what takes the most.
/// Offers those of the alternatives that are smaller.
[[nodiscard]] iskra::Diagnostic misfit_error(const Footprint& footprint, const Room& room,
                                             const ir::Program& program,
                                             const iskra::Sources& sources,
                                             std::span<const Alternative> alternatives = {});

/// False, with an error, for a program so many times too big that making its code just to measure
/// it would be slow.
[[nodiscard]] bool check_is_worth_generating(const ir::Program& program,
                                             iskra::Diagnostics& diagnostics);

/// The hint for a program that cannot be built because of its size. Empty if it needs the machine.
[[nodiscard]] iskra::Message interpreter_hint(const ir::Program& program);

}  // namespace ognivo::link
