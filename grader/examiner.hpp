// The jobs' side of grading: all that builds or runs a program.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "emulator/run.hpp"
#include "grader/fence.hpp"
#include "grader/grader.hpp"
#include "grader/messages.hpp"
#include "grader/submission.hpp"

namespace iskra::grader {

class Examiner {
public:
    /// The arguments must outlive it.
    Examiner(const FileSystem& files, const Suite& suite, std::span<const Entrant> entrants,
             const Settings& settings);

    /// A `Runner::Work`.
    [[nodiscard]] std::string answer(const std::string& request,
                                     const Runner::StopClock& stop_clock) const;

private:
    [[nodiscard]] Submission load(std::uint32_t entrant) const;
    [[nodiscard]] CaseResults examine(const Request& request, const Runner::StopClock&) const;
    [[nodiscard]] std::vector<Tally> compare(const Request& request) const;
    [[nodiscard]] Check explain(const Request& request, const Runner::StopClock&) const;
    [[nodiscard]] std::string explain_cut(const Program& reference, const RunResult& run,
                                          const std::vector<Byte>& input) const;
    [[nodiscard]] std::string wrap_note_on(const Submission& submission, const RunResult& run,
                                           const RunSettings& run_settings) const;

    const FileSystem& files_;
    const Suite& suite_;
    std::span<const Entrant> entrants_;
    const Settings& settings_;
    ognivo::Options options_;  // For the entrants, whom the suite may ask for more.
    Fence fence_;
};

}  // namespace iskra::grader
