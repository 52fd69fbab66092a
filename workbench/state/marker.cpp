#include "workbench/state/marker.hpp"

#include <algorithm>
#include <utility>

#include "common/paths.hpp"
#include "driver/load.hpp"
#include "grader/grader.hpp"

namespace iskra::workbench {
namespace {

// The files of the build, with the session's text in place of what the host has under those names.
// They are the user's own, so the grader is told to let them all in.
Result<MemoryFiles> snapshot_of(const FileSystem& files, Sources sources, grader::Suite& suite,
                                grader::Settings& settings) {
    const auto is_among_sources = [&](const std::string& path) {
        return std::ranges::any_of(sources, [&](const SourceFile& source) {
            return normalised(source.name()) == normalised(path);
        });
    };
    for (const std::string& path : std::exchange(suite.link, {})) {
        if (is_among_sources(path)) continue;
        Result<SourceFile> linked = driver::includes_from(files)({.path = path});
        if (!linked) return linked.failure();
        sources.push_back(std::move(*linked));
    }
    for (std::size_t i = 1; i < sources.size(); ++i) suite.link.push_back(sources[i].name());

    MemoryFiles snapshot;
    const ognivo::Compilation build = driver::build(files, sources, settings.compiler);
    for (const SourceFile& source : build.sources) {
        snapshot.put(source.name(), source.text());
        settings.shared_folders.push_back(beside(source.name(), "."));
    }
    if (suite.against && !suite.against->source) {
        Result<SourceFile> reference =
            driver::includes_from(files)({.path = suite.against->reference});
        if (!reference) return reference.failure();
        for (const SourceFile& source :
             driver::build(files, {*reference}, settings.compiler).sources) {
            snapshot.put(source.name(), source.text());
        }
    }
    for (const SourceFile& source : sources) snapshot.put(source.name(), source.text());
    return snapshot;
}

Result<grader::Grade> grade_sources(const FileSystem& files, const SourceFile& cases,
                                    const Sources& sources, grader::Settings settings) {
    Diagnostics diagnostics;
    std::optional<grader::Suite> suite = grader::parse_cases(cases, diagnostics);
    if (!suite) {
        return Failure{verbatim(render(diagnostics, {cases}, Colour::Off, settings.language))};
    }
    const Result<MemoryFiles> snapshot = snapshot_of(files, sources, *suite, settings);
    if (!snapshot) return snapshot.failure();
    return grader::grade_program(*snapshot, *suite, sources.front().name(), settings);
}

}  // namespace

void Marker::start(const SourceFile& cases, const Sources& sources, const ognivo::Options& options,
                   Language language) {
    cases_ = cases;
    result_.reset();
    grading_.start([&files = files_, cases, sources, options, language] {
        return grade_sources(files, cases, sources, {.compiler = options, .language = language});
    });
}

bool Marker::collect() {
    std::optional<Result<grader::Grade>> result = grading_.take();
    if (!result) return false;
    result_ = std::move(result);
    return true;
}

void Marker::forget() {
    grading_.cancel();
    cases_.reset();
    result_.reset();
}

}  // namespace iskra::workbench
