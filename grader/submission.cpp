#include "grader/submission.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"
#include "driver/load.hpp"
#include "emulator/debug/stop_report.hpp"

namespace iskra::grader {
namespace {

bool continues_character(std::string_view text, std::size_t offset) {
    return offset < text.size() && (to_byte(text[offset]) & 0xC0) == 0x80;
}

// A run may print megabytes, and a grade must stay small.
std::string excerpt(std::string_view text, std::size_t centre) {
    constexpr std::size_t kContext = 200;
    const auto character_start = [&](std::size_t offset) {
        for (int back = 0; back < 3 && offset > 0 && continues_character(text, offset); ++back) {
            --offset;
        }
        return offset;
    };
    const std::size_t start = centre > kContext ? character_start(centre - kContext) : 0;
    const std::size_t end = character_start(std::min(centre + kContext, text.size()));
    return fmt::format("{}{}{}", start > 0 ? "..." : "", text.substr(start, end - start),
                       end < text.size() ? "..." : "");
}

Mismatch output_mismatch(std::string_view expected, std::string_view actual) {
    const auto difference = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    return {"output", excerpt(expected, difference), excerpt(actual, difference)};
}

void check_budget(const std::string& aspect, const Budget& budget, std::uint64_t actual,
                  Language language, Check& check) {
    if (budget.exactly && actual != *budget.exactly) {
        check.mismatches.push_back(
            {aspect, std::to_string(*budget.exactly), std::to_string(actual)});
    } else if (budget.at_most && actual > *budget.at_most) {
        check.mismatches.push_back({aspect, say("at most {number}", *budget.at_most).in(language),
                                    std::to_string(actual)});
    }
}

// The first of `paths` is the program, and the others are linked to it.
Result<ognivo::Compilation> load(const FileSystem& files, std::span<const std::string> paths,
                                 const ognivo::Options& options, const Fence* fence) {
    const std::string& path = paths[0];
    // Reading a pipe could hold up all the other submissions.
    if (files.is_special(path)) return Failure{say("'{path}' is not a regular file", path)};
    if (fence == nullptr || !driver::is_source_path(path))
        return driver::load(files, paths, options);

    Result<Sources> sources = driver::read_sources(files, paths);
    if (!sources) return sources.failure();
    return ognivo::compile(std::move(*sources), options, ognivo::Stage::Listing,
                           fence->reader_for(path, paths.subspan(1)));
}

Submission rejected(Grade grade, Verdict verdict, const Failure& failure, Language language) {
    grade.verdict = verdict;
    grade.error = fmt::format("error: {}\n", to_printable(failure.message.in(language)));
    return {std::move(grade), std::nullopt};
}

}  // namespace

Submission load_submission(const FileSystem& files, const std::string& path,
                           const std::vector<std::string>& link, const Settings& settings,
                           const Fence* fence) {
    Grade grade{.path = path, .files_read = {path}};
    if (driver::is_source_path(path)) {
        grade.files_read.insert(grade.files_read.end(), link.begin(), link.end());
    }
    if (const auto refusal = fence != nullptr ? fence->check_link(path) : std::nullopt) {
        return rejected(std::move(grade), Verdict::BuildError, *refusal, settings.language);
    }
    Result<ognivo::Compilation> loaded = load(files, grade.files_read, settings.compiler, fence);
    if (!loaded) {
        return rejected(std::move(grade), Verdict::Unreadable, loaded.failure(), settings.language);
    }

    for (const SourceFile& source : loaded->sources) grade.files_read.push_back(source.name());
    if (loaded->program) {
        grade.bytes = loaded->program->image.floor();
    } else {
        grade.verdict = Verdict::BuildError;
        grade.error = render(loaded->diagnostics, loaded->sources, Colour::Off, settings.language);
    }
    return {std::move(grade), std::move(loaded->program)};
}

Grade ungraded(const std::string& path, const Failure& reason, Language language) {
    const Failure failure{say("cannot grade '{path}': {reason}", path, reason.message)};
    return rejected({.path = path, .files_read = {path}}, Verdict::Ungraded, failure, language)
        .grade;
}

void check_image(Submission& submission, const Suite& suite, Language language) {
    const Image& image = submission.program->image;
    Check check{.name = kImageCheck};
    check_budget("bytes", suite.bytes, image.floor(), language, check);
    const Screen preloaded = Machine(image).screen();
    if (preloaded != Screen{} && !suite.allow_preloaded_screen) {
        check.mismatches.push_back(
            {"preloaded screen", screen_to_text({}), screen_to_text(preloaded)});
    }
    if (suite.bytes.is_set() || !check.passed()) submission.grade.add(std::move(check));
}

Check check_run(const Program& program, const RunResult& run, const Case& expected,
                Language language) {
    Check check{.name = expected.name, .input = expected.settings.input, .cycles = run.cycles};
    if (run.status != expected.status) {
        check.mismatches.push_back(
            {"status", std::string(name_of(expected.status)), std::string(name_of(run.status))});
        check.stop = describe_stop(program, run, language);
    }
    if (expected.output && run.output != *expected.output) {
        check.mismatches.push_back(output_mismatch(*expected.output, run.output));
    }
    if (expected.screen && run.screen != *expected.screen) {
        check.mismatches.push_back(
            {"screen", screen_to_text(*expected.screen), screen_to_text(run.screen)});
    }
    check_budget("cycles", expected.cycles, run.cycles, language, check);
    return check;
}

std::string describe_stop(const Program& program, const RunResult& run, Language language) {
    const std::optional<Diagnostic> stop =
        report_stop(run.status, run.machine, run.devices, CodeMap(program.debug));
    if (!stop) return {};
    if (stop->span.line == 0) return stop->message.in(language);
    return fmt::format("{}:{}: {}", program.debug.sources[stop->span.file].name(), stop->span.line,
                       stop->message.in(language));
}

}  // namespace iskra::grader
