// The side of grading that hands out jobs and gathers their answers. There are three rounds: each
// program is examined; all are compared with the reference; each difference is explained.
#include "grader/grader.hpp"

#include <algorithm>
#include <utility>

#include "driver/load.hpp"
#include "grader/examiner.hpp"
#include "grader/packing.hpp"
#include "grader/rules.hpp"
#include "grader/sweep.hpp"

namespace iskra::grader {
namespace {

class Examination {
public:
    Examination(const Suite& suite, std::span<const Entrant> entrants, const Settings& settings)
        : suite_(suite),
          entrants_(entrants),
          settings_(settings),
          grading_{.grades = Gradebook(entrants.size(), settings.language)},
          players_(entrants.size() + 1),
          next_player_(suite.against ? 0 : 1) {}

    // A round starts once all jobs of the one before are answered.
    std::optional<Runner::Job> next_job() {
        std::optional<Runner::Job> job = next_in_round();
        while (!job && unanswered_ == 0 && suite_.against && round_ != Request::Kind::Explain) {
            start_next_round();
            job = next_in_round();
        }
        if (!job) return std::nullopt;
        ++unanswered_;
        return Runner::Job{std::move(job->request),
                           [this, receive = job->receive](const Result<std::string>& answer) {
                               --unanswered_;
                               receive(answer);
                           }};
    }

    Grading result() && {
        if (!grading_.reference.error.empty()) grading_.grades = Gradebook(0);
        return std::move(grading_);
    }

private:
    // Player 0 is the reference, and the entrants follow.
    static std::uint32_t entrant_of(std::size_t player) {
        return player == 0 ? kReference : static_cast<std::uint32_t>(player - 1);
    }

    void start_next_round() {
        round_ = round_ == Request::Kind::Examine ? Request::Kind::Compare : Request::Kind::Explain;
        if (round_ == Request::Kind::Compare) sweep_.emplace(std::move(players_), input_count());
        next_player_ = 0;
    }

    std::optional<Runner::Job> next_in_round() {
        if (!grading_.reference.error.empty()) return std::nullopt;
        if (round_ == Request::Kind::Compare) {
            if (settings_.progress) settings_.progress(sweep_->inputs_begun(), input_count());
            return sweep_->next_job();
        }
        while (next_player_ <= entrants_.size()) {
            const std::size_t player = next_player_++;
            if (round_ == Request::Kind::Examine) return job_to_examine(player);
            if (std::optional<Runner::Job> job = conclude(player)) return job;
        }
        return std::nullopt;
    }

    Runner::Job job_to_examine(std::size_t player) {
        if (settings_.progress && player > 0) settings_.progress(player - 1, entrants_.size());
        return {pack(Request{.entrant = entrant_of(player)}),
                [this, player](const Result<std::string>& answer) {
                    CaseResults results = answer ? unpack<CaseResults>(*answer)
                                                 : CaseResults{lost(player, answer.failure())};
                    players_[player].image = results.image;
                    record(player, std::move(results));
                }};
    }

    void record(std::size_t player, CaseResults results) {
        Grade& grade = results.grade;
        if (player == 0) {
            grading_.reference = std::move(grade);
            return;
        }
        for (std::size_t i = 0; i < results.cycles.size(); ++i) {
            const Case& test = suite_.cases[i];
            grade.add(std::move(results.failures[i])
                          .value_or(Check{.name = test.name,
                                          .input = test.settings.input,
                                          .cycles = results.cycles[i],
                                          .terms = test.terms}));
        }
        if (!results.image) add_unmade_checks(grade);
        grading_.grades.put(player - 1, std::move(grade));
    }

    void add_unmade_checks(Grade& grade) const {
        for (Check& rule : rules_of(suite_)) grade.add_unmade(std::move(rule));
        for (const Case& test : suite_.cases) {
            grade.add_unmade(
                {.name = test.name, .input = test.settings.input, .terms = test.terms});
        }
        if (suite_.against) grade.add_unmade(check_of_all_inputs());
    }

    // Notes how the player did on every input, or gives the job that will tell.
    std::optional<Runner::Job> conclude(std::size_t player) {
        const auto& [image, tally, loss] = sweep_->players()[player];
        if (!image || !grading_.reference.error.empty()) return std::nullopt;
        if (loss) {
            record(player, {lost(player, *loss)});
        } else if (tally.first_failure != kNoInput) {
            return job_to_explain(player);
        } else if (player != 0) {
            CycleCounts cycles{input_count(), tally.total_cycles, tally.worst_cycles};
            suite_.against->inputs.spell_out(tally.worst_input, cycles.worst_input);
            amend(player, check_of_all_inputs(), std::move(cycles));
        }
        return std::nullopt;
    }

    Runner::Job job_to_explain(std::size_t player) {
        const std::vector<Sweep::Player>& players = sweep_->players();
        const Request request{.kind = Request::Kind::Explain,
                              .entrant = entrant_of(player),
                              .first = players[player].tally.first_failure,
                              .images = {*players[0].image, *players[player].image}};
        return {pack(request), [this, player](const Result<std::string>& answer) {
                    if (!answer) return record(player, {lost(player, answer.failure())});
                    auto check = unpack<Check>(*answer);
                    if (player == 0) {
                        grading_.reference.verdict = Verdict::Fail;
                        grading_.reference.error = check.stop;
                    } else {
                        check.terms.is_hidden = check.terms.is_hidden || is_hidden(*check.input);
                        amend(player, std::move(check), std::nullopt);
                    }
                }};
    }

    // The reference's answer to a hidden case's input would give that case away.
    [[nodiscard]] bool is_hidden(const std::vector<Byte>& input) const {
        return std::ranges::any_of(suite_.cases, [&](const Case& test) {
            return test.terms.is_hidden && test.settings.input == input;
        });
    }

    void amend(std::size_t player, Check check, std::optional<CycleCounts> cycles) {
        Grade grade = grading_.grades.grade(player - 1);
        grade.add(std::move(check));
        grade.cycles = std::move(cycles);
        grading_.grades.put(player - 1, std::move(grade));
    }

    [[nodiscard]] Grade lost(std::size_t player, const Failure& reason) const {
        const Entrant entrant =
            player == 0 ? Entrant{suite_.against->reference} : entrants_[player - 1];
        return refused(entrant, ungraded(entrant, reason), settings_.language);
    }

    [[nodiscard]] Check check_of_all_inputs() const {
        return {.name = kAllInputsCheck, .terms = suite_.against->terms};
    }

    [[nodiscard]] InputNumber input_count() const {
        return static_cast<InputNumber>(suite_.against->inputs.count());
    }

    const Suite& suite_;
    std::span<const Entrant> entrants_;
    const Settings& settings_;
    Grading grading_;
    Request::Kind round_ = Request::Kind::Examine;
    std::vector<Sweep::Player> players_;  // Until the sweep takes them.
    std::optional<Sweep> sweep_;
    std::size_t next_player_;
    std::size_t unanswered_ = 0;
};

}  // namespace

Result<Grading> grade_all(const FileSystem& files, const Suite& suite,
                          std::span<const Entrant> entrants, const Settings& settings,
                          Runner& runner) {
    if (const auto linked = driver::read_assembly(files, suite.link); !linked) {
        return linked.failure();
    }
    const Examiner examiner(files, suite, entrants, settings);
    Examination examination(suite, entrants, settings);
    runner.run(std::bind_front(&Examiner::answer, &examiner),
               [&] { return examination.next_job(); });
    return std::move(examination).result();
}

Result<Grade> grade_program(const FileSystem& files, const Suite& suite, const std::string& path,
                            const Settings& settings) {
    DirectRunner runner;
    const Entrant entrant{path};
    const Result<Grading> grading = grade_all(files, suite, {&entrant, 1}, settings, runner);
    if (!grading) return grading.failure();
    const Grade& reference = grading->reference;
    if (reference.error.empty()) return grading->grades.grade(0);
    return Failure{lines_of({complain_of_reference(reference), verbatim(reference.error)})};
}

Message complain_of_reference(const Grade& reference) {
    return say("'{path}' cannot serve as the reference:", reference.path);
}

}  // namespace iskra::grader
