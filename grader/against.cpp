// Testing against a reference on every input.
//
// Inputs are numbered in their order, and threads take them a batch at a time. A batch runs the
// reference once for all the programs. What is kept is a sum, a greatest or a least value, so it
// takes constant room and does not depend on which thread came first.
#include <algorithm>
#include <cassert>
#include <limits>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/grader.hpp"
#include "grader/submission.hpp"

namespace iskra::grader {
namespace {

using InputNumber = std::uint32_t;

constexpr InputNumber kNone = std::numeric_limits<InputNumber>::max();
constexpr InputNumber kBatchSize = 128;

struct Tally {
    InputNumber first_failure = kNone;
    std::uint64_t total_cycles = 0;
    std::uint64_t worst_cycles = 0;
    InputNumber worst_input = kNone;

    void add(const Tally& other) {
        first_failure = std::min(first_failure, other.first_failure);
        total_cycles += other.total_cycles;
        if (other.worst_cycles > worst_cycles ||
            (other.worst_cycles == worst_cycles && other.worst_input < worst_input)) {
            worst_cycles = other.worst_cycles;
            worst_input = other.worst_input;
        }
    }

    void add_run(InputNumber input, std::uint64_t cycles, bool is_right) {
        add({is_right ? kNone : input, cycles, cycles, input});
    }
};

bool is_cut_short(Status status) {
    return status == Status::InputExhausted || status == Status::CycleLimit ||
           status == Status::OutputLimit;
}

class Sweep {
public:
    // The first of `submissions` is the reference.
    Sweep(std::vector<Submission>& submissions, int input_count, const Settings& settings)
        : submissions_(submissions),
          settings_(settings),
          input_count_(input_count),
          total_(InputNumber{1} << 8 * input_count),
          tallies_(submissions.size()) {}

    void run() {
        run_in_parallel(
            (total_ + kBatchSize - 1) / kBatchSize, settings_.threads,
            [&](std::size_t batch) { run_batch(static_cast<InputNumber>(batch) * kBatchSize); },
            settings_.progress);
        if (tallies_[0].first_failure != kNone) return reject_reference();
        for (std::size_t i = 1; i < submissions_.size(); ++i) {
            if (submissions_[i].program) conclude(submissions_[i], tallies_[i]);
        }
    }

private:
    // The first number changes slowest.
    void set_input(RunSettings& run_settings, InputNumber number) const {
        run_settings.input.resize(input_count_);
        for (int i = input_count_ - 1; i >= 0; --i, number >>= 8) {
            run_settings.input[i] = to_byte(number);
        }
    }

    [[nodiscard]] RunSettings settings_for(InputNumber number) const {
        RunSettings run_settings{.max_cycles = settings_.max_cycles};
        set_input(run_settings, number);
        return run_settings;
    }

    void run_batch(InputNumber first) {
        std::vector<Tally> tallies(tallies_.size());
        {
            const std::lock_guard lock(mutex_);
            for (std::size_t i = 0; i < tallies.size(); ++i) {
                tallies[i].first_failure = tallies_[i].first_failure;
            }
        }
        RunSettings run_settings = settings_for(first);
        const InputNumber end = std::min(first + kBatchSize, total_);
        for (InputNumber input = first; input < end && input < tallies[0].first_failure; ++input) {
            set_input(run_settings, input);
            run_all(input, run_settings, tallies);
        }
        const std::lock_guard lock(mutex_);
        for (std::size_t i = 0; i < tallies.size(); ++i) tallies_[i].add(tallies[i]);
    }

    void run_all(InputNumber input, const RunSettings& run_settings,
                 std::vector<Tally>& tallies) const {
        const RunResult expected = run_image(submissions_[0].program->image, run_settings);
        tallies[0].add_run(input, expected.cycles, !is_cut_short(expected.status));
        for (std::size_t i = 1; i < submissions_.size(); ++i) {
            if (!submissions_[i].program || tallies[i].first_failure < input) continue;
            const RunResult actual = run_image(submissions_[i].program->image, run_settings);
            tallies[i].add_run(input, actual.cycles,
                               actual.status == expected.status &&
                                   actual.output == expected.output &&
                                   actual.screen == expected.screen);
        }
    }

    void reject_reference() {
        Submission& reference = submissions_[0];
        const RunSettings run_settings = settings_for(tallies_[0].first_failure);
        const RunResult run = run_image(reference.program->image, run_settings);
        reference.grade.verdict = Verdict::Fail;
        reference.grade.error = fmt::format(
            "{}\nThat was with the input: {}. {}\n",
            to_printable(describe_stop(*reference.program, run)), format_input(run_settings.input),
            run.status == Status::InputExhausted ? "Is --inputs too small?"
            : run.status == Status::CycleLimit   ? "If it does end, raise --max-cycles."
                                                 : "It must print less.");
    }

    // Runs the first input that differs once more, this time to describe the difference.
    void conclude(Submission& submission, const Tally& tally) const {
        check_image(submission, {});
        if (tally.first_failure == kNone) {
            submission.grade.add({.name = "all inputs"});
            submission.grade.cycles = {total_, tally.total_cycles, tally.worst_cycles,
                                       settings_for(tally.worst_input).input};
            return;
        }
        const RunSettings run_settings = settings_for(tally.first_failure);
        const RunResult expected = run_image(submissions_[0].program->image, run_settings);
        const Program& program = *submission.program;
        submission.grade.add(check_run(
            program, run_image(program.image, run_settings),
            {"all inputs", run_settings, expected.status, expected.output, expected.screen}));
    }

    std::vector<Submission>& submissions_;
    const Settings& settings_;
    int input_count_;
    InputNumber total_;
    std::mutex mutex_;  // Guards `tallies_` while the threads run.
    std::vector<Tally> tallies_;
};

}  // namespace

Comparison grade_against(const std::string& reference, int input_count,
                         std::span<const std::string> paths, const Settings& settings) {
    assert(input_count >= 0 && input_count <= kMostInputs);
    std::vector<std::string> all{reference};
    all.insert(all.end(), paths.begin(), paths.end());
    const Fence fence(settings.shared_folders, all);
    std::vector<Submission> submissions(all.size());
    run_in_parallel(submissions.size(), settings.threads, [&](std::size_t i) {
        const bool is_trusted = all[i] == reference;
        submissions[i] =
            load_submission(all[i], {}, settings.compiler, is_trusted ? nullptr : &fence);
    });
    if (submissions[0].program) Sweep(submissions, input_count, settings).run();

    Comparison comparison{.reference = std::move(submissions[0].grade)};
    if (comparison.reference.verdict != Verdict::Pass) return comparison;
    for (std::size_t i = 1; i < submissions.size(); ++i) {
        comparison.grades.push_back(std::move(submissions[i].grade));
    }
    return comparison;
}

}  // namespace iskra::grader
