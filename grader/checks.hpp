// Running a program on one case, and saying how the run differs from what is expected.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/debug_info.hpp"
#include "emulator/run.hpp"
#include "grader/cases.hpp"

namespace iskra::grader {

[[nodiscard]] bool outputs_agree(Compare way, std::string_view expected, std::string_view actual);

/// The case's settings, with the cycles that it gets where runs usually get `usual_cycles`.
[[nodiscard]] RunSettings settings_for(const Case& test, std::uint64_t usual_cycles);

/// Compares a run of `program` with what the case expects.
[[nodiscard]] Check check_run(const Program& program, const RunResult& run, const Case& expected,
                              Language language);

void check_budget(const std::string& aspect, const Budget& budget, std::uint64_t actual,
                  Language language, Check& check);

/// The file, line and cause of a run's bad end; empty if it ended well.
[[nodiscard]] std::string describe_stop(const Program& program, const RunResult& run,
                                        Language language);

}  // namespace iskra::grader
