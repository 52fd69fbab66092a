// Fragments: cases that put values in registers and at labels, and look there after the run.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "assembler/assembler.hpp"
#include "emulator/machine.hpp"
#include "grader/cases.hpp"

namespace iskra::grader {

/// What the suite's cases name, each with the most bytes that one gives it.
using Labels = std::map<std::string, std::size_t>;

[[nodiscard]] bool tests_fragments(const Suite& suite);
[[nodiscard]] Labels labels_in(const Suite& suite);

/// What the first of the assembly `sources` lacks to be a whole program: a HLT, and room for each
/// of the `labels` that is used but not defined. No other label gets room, since a hidden case may
/// be the only one to name it. Nothing if it is whole.
[[nodiscard]] std::optional<SourceFile> ending_for(Sources sources, const Labels& labels,
                                                   const assembler::FileReader& read_include);

/// The machine at reset, but for those of the case's `set` that the program has.
[[nodiscard]] Machine machine_for(const Program& program, const Case& test);

/// Compares the machine with the case's `expect`. A label that the program lacks differs too.
[[nodiscard]] std::optional<Mismatch> check_values(const Program& program, const Machine& machine,
                                                   const Case& test, Language language);

}  // namespace iskra::grader
