#include "grader/submission.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "common/paths.hpp"
#include "common/text.hpp"
#include "driver/load.hpp"
#include "grader/fragment.hpp"

namespace iskra::grader {
namespace {

class Loader {
public:
    Loader(const FileSystem& files, const Entrant& entrant, const Suite& suite, const Fence* fence)
        : files_(files),
          entrant_(entrant),
          suite_(suite),
          fence_(fence),
          name_(entrant.own_files == nullptr ? entrant.path : source_name_of(entrant.file)),
          own_names_{name_} {}

    Result<Submission> load(const ognivo::Options& options) {
        const FileSystem& home = entrant_.own_files == nullptr ? files_ : *entrant_.own_files;
        const std::string& path = entrant_.own_files == nullptr ? entrant_.path : entrant_.file;
        // Reading a pipe could hold up all the other submissions.
        if (home.is_special(path)) return Failure{say("'{path}' is not a regular file", path)};
        if (!driver::is_source_path(name_)) {
            Result<ognivo::Compilation> image = driver::load(home, {&path, 1}, options);
            if (!image) return image.failure();
            return Submission{.name = name_, .built = std::move(*image)};
        }
        const Result<SourceFile> source = home.read_source(path);
        if (!source) return source.failure();
        return build({name_, source->text()}, options);
    }

private:
    Result<Submission> build(SourceFile main, const ognivo::Options& options) {
        // No name of a student's starts with "./", so none can pass for a linked file.
        std::vector<std::string> link = suite_.link;
        for (std::string& path : link) {
            if (entrant_.own_files != nullptr) path = beside("./.", path);
        }
        Result<Sources> sources = driver::read_assembly(files_, link);
        if (!sources) return sources.failure();
        sources->insert(sources->begin(), std::move(main));

        const assembler::FileReader reader = reader_with(link);
        if (extension_of(name_) != ".py" && tests_fragments(suite_)) {
            if (auto ending = ending_for(*sources, labels_in(suite_), reader)) {
                sources->insert(sources->begin() + 1, std::move(*ending));
            }
        }
        Submission submission{.name = name_};
        submission.built =
            ognivo::compile(std::move(*sources), options, ognivo::Stage::Listing, reader);
        const Sources& all = submission.built.sources;
        for (int file = 0; file < std::ssize(all); ++file) {
            if (own_names_.contains(all[file].name())) submission.own_sources.push_back(file);
        }
        return submission;
    }

    // Notes what the program's own files include.
    assembler::FileReader reader_with(const std::vector<std::string>& link) {
        const assembler::FileReader read =
            fence_ == nullptr ? driver::includes_from(files_) : fence_->reader_for(entrant_, link);
        return [this, read](const assembler::Include& include) {
            Result<SourceFile> file = read(include);
            if (file && own_names_.contains(include.named_in)) own_names_.insert(file->name());
            return file;
        };
    }

    const FileSystem& files_;
    const Entrant& entrant_;
    const Suite& suite_;
    const Fence* fence_;
    std::string name_;
    std::set<std::string> own_names_;
};

Grade empty_grade(const Entrant& entrant) {
    Grade grade{.path = entrant.path, .student = entrant.student, .file = entrant.file};
    if (entrant.own_files == nullptr) grade.files_read = {entrant.path};
    return grade;
}

}  // namespace

Submission load_submission(const FileSystem& files, const Entrant& entrant, const Suite& suite,
                           const ognivo::Options& options, Language language, const Fence* fence) {
    if (entrant.refusal) return {refused(entrant, *entrant.refusal, language)};
    if (const auto refusal = fence != nullptr ? fence->check_link(entrant) : std::nullopt) {
        return {refused(entrant, {Verdict::BuildError, *refusal}, language)};
    }
    Result<Submission> loaded = Loader(files, entrant, suite, fence).load(options);
    if (!loaded) return {refused(entrant, {Verdict::Unreadable, loaded.failure()}, language)};

    const ognivo::Compilation& built = loaded->built;
    Grade& grade = loaded->grade = empty_grade(entrant);
    if (entrant.own_files == nullptr) {
        for (const SourceFile& source : built.sources) grade.files_read.push_back(source.name());
    }
    std::string messages = render(built.diagnostics, built.sources, Colour::Off, language);
    if (built.program) {
        grade.bytes = built.program->image.floor();
        grade.warnings = std::move(messages);
    } else {
        grade.verdict = Verdict::BuildError;
        grade.error = std::move(messages);
    }
    return std::move(*loaded);
}

Grade refused(const Entrant& entrant, const Refusal& refusal, Language language) {
    Grade grade = empty_grade(entrant);
    grade.verdict = refusal.verdict;
    grade.error = fmt::format("error: {}\n", to_printable(refusal.reason.message.in(language)));
    return grade;
}

Refusal ungraded(const Entrant& entrant, const Failure& reason) {
    const std::string& name = entrant.file.empty() ? entrant.path : entrant.file;
    return {Verdict::Ungraded, {say("cannot grade '{path}': {reason}", name, reason.message)}};
}

}  // namespace iskra::grader
