#include "grader/examiner.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"
#include "driver/wrap_note.hpp"
#include "grader/checks.hpp"
#include "grader/fragment.hpp"
#include "grader/packing.hpp"
#include "grader/rules.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

// A replay takes far longer than its run, and a student reads only the first few notes.
constexpr int kMostReplays = 3;
constexpr std::uint64_t kStepsOfReplay = ognivo::wraps::kStepsOfLongRun;

bool is_cut_short(Status status) {
    return status == Status::InputExhausted || status == Status::CycleLimit ||
           status == Status::OutputLimit;
}

ognivo::Options options_for(const Suite& suite, ognivo::Options options) {
    if (suite.language == SourceLanguage::Core) options.core_only = true;
    // Only there does each variable stay at its label.
    return labels_in(suite).empty() ? options : ognivo::with_level(options, ognivo::Level::O0);
}

std::vector<std::string> all_private_files(const Suite& suite, std::span<const Entrant> entrants,
                                           const Settings& settings) {
    std::vector<std::string> files = suite.private_files();
    files.insert(files.end(), settings.private_files.begin(), settings.private_files.end());
    for (const Entrant& entrant : entrants) files.push_back(entrant.path);
    return files;
}

}  // namespace

Examiner::Examiner(const FileSystem& files, const Suite& suite, std::span<const Entrant> entrants,
                   const Settings& settings)
    : files_(files),
      suite_(suite),
      entrants_(entrants),
      settings_(settings),
      options_(options_for(suite, settings.compiler)),
      fence_(files, settings.shared_folders, all_private_files(suite, entrants, settings),
             settings.private_folders) {}

std::string Examiner::answer(const std::string& packed, const Runner::StopClock& stop_clock) const {
    const auto request = unpack<Request>(packed);
    if (request.kind == Request::Kind::Examine) return pack(examine(request, stop_clock));
    if (request.kind == Request::Kind::Explain) return pack(explain(request, stop_clock));
    stop_clock();
    return pack(compare(request));
}

Submission Examiner::load(std::uint32_t entrant) const {
    const Language language = settings_.language;
    if (entrant == kReference) {
        const std::string& path = suite_.against->reference;
        const std::optional<std::string>& text = suite_.against->source;
        MemoryFiles given;
        if (text) given.put(path, *text);
        const Entrant reference{.path = path, .own_files = text ? &given : nullptr, .file = path};
        return load_submission(files_, reference, suite_, settings_.compiler, language, nullptr);
    }
    const Entrant& chosen = entrants_[entrant];
    const bool is_trusted =
        suite_.against && chosen.own_files == nullptr && chosen.path == suite_.against->reference;
    return load_submission(files_, chosen, suite_, options_, language,
                           is_trusted ? nullptr : &fence_);
}

CaseResults Examiner::examine(const Request& request, const Runner::StopClock& stop_clock) const {
    Submission submission = load(request.entrant);
    if (!submission.built.program) return {std::move(submission.grade)};
    const Program& program = *submission.built.program;
    CaseResults results{submission.grade, program.image};
    if (request.entrant == kReference) return results;
    for (Check& check : check_rules(submission, suite_, options_, settings_.language)) {
        results.grade.add(std::move(check));
    }
    stop_clock();

    CycleCounts counts;
    int replays = 0;
    for (const Case& test : suite_.cases) {
        const RunSettings run_settings = settings_for(test, settings_.max_cycles);
        const RunResult run = run_from(machine_for(program, test), run_settings);
        Check check = check_run(program, run, test, settings_.language);
        if (!check.passed() && !test.terms.is_hidden && ++replays <= kMostReplays) {
            check.wrap_note = wrap_note_on(submission, run, run_settings);
        }
        results.cycles.push_back(run.cycles);
        results.failures.push_back(check.passed() ? std::nullopt : std::optional(std::move(check)));

        if (counts.runs == 0 || run.cycles > counts.worst) {
            counts.worst = run.cycles;
            counts.worst_input = test.settings.input;
        }
        ++counts.runs;
        counts.total += run.cycles;
    }
    if (!suite_.against) results.grade.cycles = std::move(counts);
    return results;
}

std::vector<Tally> Examiner::compare(const Request& request) const {
    const Against& against = *suite_.against;
    std::vector<Tally> tallies(request.images.size());
    RunSettings run_settings{.max_cycles = settings_.max_cycles};
    for (InputNumber input = request.first; input < request.end; ++input) {
        if (settings_.between_inputs) settings_.between_inputs();
        against.inputs.spell_out(input, run_settings.input);
        const RunResult expected = run_image(request.images[0], run_settings);
        if (is_cut_short(expected.status)) {
            tallies[0].first_failure = input;
            break;
        }
        for (std::size_t i = 1; i < tallies.size(); ++i) {
            if (tallies[i].first_failure != kNoInput) continue;
            const RunResult actual = run_image(request.images[i], run_settings);
            tallies[i].add_cycles(actual.cycles, actual.cycles, input);
            if (actual.status != expected.status || actual.screen != expected.screen ||
                !outputs_agree(against.compare, expected.output, actual.output)) {
                tallies[i].first_failure = input;
            }
        }
    }
    return tallies;
}

// Of the reference itself, only `stop` is filled.
Check Examiner::explain(const Request& request, const Runner::StopClock& stop_clock) const {
    const Against& against = *suite_.against;
    const Submission submission = load(request.entrant);
    stop_clock();
    RunSettings run_settings{.max_cycles = settings_.max_cycles};
    against.inputs.spell_out(request.first, run_settings.input);

    // The images count, in case the file has changed since they were made.
    Program program = submission.built.program.value_or(Program{});
    if (program.image != request.images.back()) program = {request.images.back()};
    const RunResult expected = run_image(request.images.front(), run_settings);
    if (request.entrant == kReference) {
        return {.stop = explain_cut(program, expected, run_settings.input)};
    }
    const RunResult actual = run_image(program.image, run_settings);
    const Case like_reference{.name = kAllInputsCheck,
                              .settings = run_settings,
                              .status = expected.status,
                              .output = expected.output,
                              .screen = expected.screen,
                              .compare = against.compare,
                              .terms = against.terms};
    Check check = check_run(program, actual, like_reference, settings_.language);
    check.wrap_note = wrap_note_on(submission, actual, run_settings);
    return check;
}

std::string Examiner::explain_cut(const Program& reference, const RunResult& run,
                                  const std::vector<Byte>& numbers) const {
    const Message input = format_input(numbers);
    Message advice = say("That was with the input: {input}. It must print less.", input);
    if (run.status == Status::CycleLimit) {
        advice =
            say("That was with the input: {input}. If it does end, raise --max-cycles.", input);
    } else if (run.status == Status::InputExhausted) {
        advice = say("That was with the input: {input}. Give it more numbers.", input);
    }
    const Language language = settings_.language;
    return fmt::format("{}\n{}\n", to_printable(describe_stop(reference, run, language)),
                       advice.in(language));
}

std::string Examiner::wrap_note_on(const Submission& submission, const RunResult& run,
                                   const RunSettings& run_settings) const {
    const ognivo::Compilation& built = submission.built;
    if (!driver::can_compare_with_python(built)) return {};
    ognivo::wraps::Run replay{.settings = run_settings, .most_steps = kStepsOfReplay};
    replay.settings.max_cycles = 0;
    replay.cut_short =
        driver::reach_of(run.status, run.machine, run.devices, CodeMap(built.program->debug));
    const std::optional<Diagnostic> note = driver::find_wrap_note(built, replay);
    return note ? render(*note, built.sources, Colour::Off, settings_.language) : "";
}

}  // namespace iskra::grader
