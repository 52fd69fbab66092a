// Testing against a reference on every input.
//
// Each program is built in a job of its own. Then the inputs are numbered in their order, and each
// job takes a stretch of them, on which it runs the reference once for all the programs. What is
// kept is a sum, a greatest or a least value, so it takes constant room and does not depend on
// which job ended first. If such a job is lost, its stretch is run again for one program at a time,
// to find the one that is to blame.
#include <algorithm>
#include <cassert>
#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/grader.hpp"
#include "grader/messages.hpp"
#include "grader/packing.hpp"
#include "grader/submission.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

bool is_cut_short(Status status) {
    return status == Status::InputExhausted || status == Status::CycleLimit ||
           status == Status::OutputLimit;
}

Message advice_on(Status cut, const Message& input) {
    if (cut == Status::InputExhausted) {
        return say("That was with the input: {input}. Is --inputs too small?", input);
    }
    if (cut == Status::CycleLimit) {
        return say("That was with the input: {input}. If it does end, raise --max-cycles.", input);
    }
    return say("That was with the input: {input}. It must print less.", input);
}

std::string explain_cut(const Program& reference, const RunResult& run,
                        const std::vector<Byte>& input, Language language) {
    return fmt::format("{}\n{}\n", to_printable(describe_stop(reference, run, language)),
                       advice_on(run.status, format_input(input)).in(language));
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

    void run(Runner& runner) {
        const auto work = [&](const std::string& request, const Runner::StopClock& stop_clock) {
            stop_clock();
            return pack(play(unpack<Stretch>(request)));
        };
        runner.run(work, [&] { return next_job(); });

        if (tallies_[0].first_failure != kNoInput) {
            submissions_[0].grade.verdict = Verdict::Fail;
            submissions_[0].grade.error = tallies_[0].error;
            return;
        }
        for (std::size_t i = 1; i < submissions_.size(); ++i)
            conclude(submissions_[i], tallies_[i]);
    }

private:
    // Nothing after a program's first failure matters.
    [[nodiscard]] bool is_in_play(std::size_t index, InputNumber input) const {
        return submissions_[index].program && input < tallies_[index].first_failure;
    }

    std::optional<Runner::Job> next_job() {
        if (!retries_.empty()) {
            const Stretch stretch = retries_.back();
            retries_.pop_back();
            return job_for(stretch, &Sweep::blame_last_player);
        }
        if (next_input_ == total_ || !is_in_play(0, next_input_)) return std::nullopt;

        // Short enough to share the work evenly, and long enough to be worth sending.
        const InputNumber length = std::clamp<InputNumber>(total_ / 128, 128, 16'384);
        Stretch stretch{next_input_, std::min(next_input_ + length, total_)};
        for (std::size_t i = 0; i < submissions_.size(); ++i) {
            if (is_in_play(i, stretch.first)) stretch.players.push_back(i);
        }
        if (settings_.progress) settings_.progress(next_input_, total_);
        next_input_ = stretch.end;
        return job_for(stretch, &Sweep::retry_each_player);
    }

    Runner::Job job_for(const Stretch& stretch,
                        void (Sweep::*if_lost)(const Stretch&, const Failure&)) {
        return {pack(stretch), [=, this](const Result<std::string>& answer) {
                    if (!answer) return (this->*if_lost)(stretch, answer.failure());
                    auto tallies = unpack<std::vector<Tally>>(*answer);
                    for (std::size_t i = 0; i < tallies.size(); ++i) {
                        tallies_[stretch.players[i]].add(std::move(tallies[i]));
                    }
                }};
    }

    void retry_each_player(const Stretch& stretch, const Failure& /*reason*/) {
        for (const std::size_t player : stretch.players) {
            retries_.push_back({stretch.first, stretch.end, {0}});
            if (player != 0) retries_.back().players.push_back(player);
        }
    }

    void blame_last_player(const Stretch& stretch, const Failure& reason) {
        const std::size_t player = stretch.players.back();
        const Grade lost = ungraded(submissions_[player].grade.path, reason, settings_.language);
        tallies_[player].add({.first_failure = stretch.first, .error = lost.error});
    }

    // A tally for each player.
    [[nodiscard]] std::vector<Tally> play(const Stretch& stretch) const {
        const std::vector<std::size_t>& players = stretch.players;
        std::vector<Tally> tallies(players.size());
        const Program& reference = *submissions_[0].program;
        RunSettings run_settings{.max_cycles = settings_.max_cycles};
        for (InputNumber input = stretch.first; input < stretch.end; ++input) {
            spell_out(input, run_settings.input);
            const RunResult expected = run_image(reference.image, run_settings);
            if (is_cut_short(expected.status)) {
                tallies[0].first_failure = input;
                tallies[0].error =
                    explain_cut(reference, expected, run_settings.input, settings_.language);
                break;
            }
            for (std::size_t i = 1; i < players.size(); ++i) {
                if (tallies[i].first_failure != kNoInput) continue;
                compare(*submissions_[players[i]].program, input, run_settings, expected,
                        tallies[i]);
            }
        }
        return tallies;
    }

    void compare(const Program& program, InputNumber input, const RunSettings& run_settings,
                 const RunResult& expected, Tally& tally) const {
        const RunResult actual = run_image(program.image, run_settings);
        tally.add_cycles(actual.cycles, actual.cycles, input);
        if (actual.status == expected.status && actual.output == expected.output &&
            actual.screen == expected.screen) {
            return;
        }
        tally.first_failure = input;
        tally.difference = check_run(
            program, actual,
            {kAllInputsCheck, run_settings, expected.status, expected.output, expected.screen},
            settings_.language);
    }

    // The first number changes slowest.
    void spell_out(InputNumber number, std::vector<Byte>& input) const {
        input.resize(input_count_);
        for (int i = input_count_ - 1; i >= 0; --i, number >>= 8) input[i] = to_byte(number);
    }

    void conclude(Submission& submission, const Tally& tally) const {
        Grade& grade = submission.grade;
        if (!tally.error.empty()) {
            grade.verdict = Verdict::Ungraded;
            grade.error = tally.error;
        }
        if (!grade.error.empty()) return grade.add_unmade({.name = kAllInputsCheck});

        check_image(submission, {}, settings_.language);
        if (tally.first_failure != kNoInput) return grade.add(tally.difference);
        grade.add({.name = kAllInputsCheck});
        grade.cycles = {total_, tally.total_cycles, tally.worst_cycles};
        spell_out(tally.worst_input, grade.cycles->worst_input);
    }

    std::vector<Submission>& submissions_;  // Jobs read these, so they change only after the last.
    const Settings& settings_;
    int input_count_;
    InputNumber total_;
    InputNumber next_input_ = 0;
    std::vector<Tally> tallies_;
    std::vector<Stretch> retries_;
};

// The first of `paths` is the reference, which is trusted.
std::vector<Submission> load_all(const FileSystem& files, std::span<const std::string> paths,
                                 const Settings& settings, Runner& runner) {
    std::vector<std::string> private_files = settings.private_files;
    private_files.insert(private_files.end(), paths.begin(), paths.end());
    const Fence fence(files, settings.shared_folders, private_files);
    std::vector<Submission> submissions(paths.size());
    const auto work = [&](std::size_t i, const Runner::StopClock& /*stop_clock*/) {
        const Fence* its_fence = paths[i] == paths[0] ? nullptr : &fence;
        return pack(load_submission(files, paths[i], {}, settings, its_fence));
    };
    run_each(runner, paths.size(), work, [&](std::size_t i, const Result<std::string>& answer) {
        submissions[i] = answer
                             ? unpack<Submission>(*answer)
                             : Submission{ungraded(paths[i], answer.failure(), settings.language)};
    });
    return submissions;
}

}  // namespace

Comparison grade_against(const FileSystem& files, const std::string& reference, int input_count,
                         std::span<const std::string> paths, const Settings& settings,
                         Runner& runner) {
    assert(input_count >= 0 && input_count <= kMostInputs);
    std::vector<std::string> all{reference};
    all.insert(all.end(), paths.begin(), paths.end());
    std::vector<Submission> submissions = load_all(files, all, settings, runner);
    if (submissions[0].program) Sweep(submissions, input_count, settings).run(runner);

    Comparison comparison{.reference = std::move(submissions[0].grade)};
    if (comparison.reference.verdict != Verdict::Pass) return comparison;
    comparison.grades = Gradebook(paths.size(), settings.language);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        comparison.grades.put(i, std::move(submissions[i + 1].grade));
    }
    return comparison;
}

}  // namespace iskra::grader
