#include "cli/report_files.hpp"

#include <filesystem>
#include <system_error>

#include "common/limits.hpp"
#include "common/std_path.hpp"
#include "grader/report.hpp"
#include "host/files.hpp"
#include "intake/listing.hpp"
#include "intake/names.hpp"

namespace iskra::cli {
namespace {

// A class leaves out the folder of its feedback, so that must not be a student's.
bool holds_submissions(const std::string& folder, const std::string& class_path) {
    const std::string real = disk().real_path(folder);
    const std::string whole_class = class_path.empty() ? "" : disk().real_path(class_path);
    if (real.empty() || !is_within(real, whole_class)) return false;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(to_path(real), error), end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = from_path(entry->path().filename());
        if (!intake::Listing::is_wanted(name)) continue;
        const std::string path = from_path(entry->path());
        if (disk().is_special(path)) return true;
        const Result<std::string> text = disk().read(path, limits::kSourceBytes);
        if (!text || !grader::is_feedback(*text)) return true;
    }
    return real == whole_class;
}

}  // namespace

std::vector<std::string> ReportFiles::paths() const {
    std::vector<std::string> wanted{junit, csv, html};
    std::erase(wanted, "");
    return wanted;
}

std::vector<std::string> ReportFiles::private_paths() const {
    std::vector<std::string> reports = paths();
    std::erase_if(reports, [](const std::string& path) {
        const std::string extension = extension_of(path);
        return extension != ".xml" && extension != ".csv" && extension != ".html";
    });
    return reports;
}

// `--csv *.bin` would otherwise lose the first submission.
std::optional<Failure> ReportFiles::check(const std::vector<std::string>& inputs,
                                          const std::string& class_path) const {
    for (const std::string& path : paths()) {
        const std::string extension = extension_of(path);
        if (extension == ".bin" || extension == ".dbg" || extension == ".zip" ||
            (extension == ".txt" && intake::is_named_like_program(path))) {
            return will_not_write(path, say("it is named like a program"));
        }
    }
    if (!feedback_folder.empty() && !disk().identity(feedback_folder).empty()) {
        return Failure{say("'{path}' is not a folder", feedback_folder)};
    }
    if (!feedback_folder.empty() && holds_submissions(feedback_folder, class_path)) {
        return will_not_write(feedback_folder, say("it holds students' files"));
    }
    return check_output_paths(paths(), inputs);
}

std::optional<Failure> ReportFiles::save(const grader::Gradebook& grades, const std::string& title,
                                         std::vector<std::string> inputs) const {
    std::vector<StreamedFile> files{
        {junit, [&](const Sink& sink) { grader::write_junit(grades, sink); }},
        {csv, [&](const Sink& sink) { grader::write_csv(grades, csv_separator[0], sink); }},
        {html, [&](const Sink& sink) { grader::write_html(grades, title, sink); }}};
    std::erase_if(files, [](const StreamedFile& file) { return file.path.empty(); });

    intake::FeedbackNames names;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const grader::Grade& summary = grades.summary(i);
        inputs.insert(inputs.end(), summary.files_read.begin(), summary.files_read.end());
        if (feedback_folder.empty()) continue;
        files.push_back(
            {feedback_folder + '/' + names.take(summary.owner()), [&, i](const Sink& sink) {
                 grader::write_feedback(grades.grade(i), grades.language(), sink);
             }});
    }
    std::vector<std::string> outputs;
    outputs.reserve(files.size());
    for (const StreamedFile& file : files) outputs.push_back(file.path);
    if (std::optional<Failure> refusal = check_output_paths(outputs, inputs)) return refusal;

    std::error_code error;
    if (!feedback_folder.empty())
        std::filesystem::create_directories(to_path(feedback_folder), error);
    return error ? cannot_write(feedback_folder, error) : stream_files(files);
}

}  // namespace iskra::cli
