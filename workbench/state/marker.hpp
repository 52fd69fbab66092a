// Grades the sources as they stand in the session, saved or not, with the grader's own code.
#pragma once

#include <optional>

#include "grader/grade.hpp"
#include "ognivo/options.hpp"
#include "workbench/state/background.hpp"

namespace iskra::workbench {

class Marker {
public:
    /// `host` must outlive this.
    explicit Marker(const Host& host) : files_(*host.files), grading_(host) {}

    /// The sources after the first are linked to it, as are those that the cases file names.
    void start(const SourceFile& cases, const Sources& sources, const ognivo::Options& options,
               Language language);
    [[nodiscard]] bool is_busy() const { return grading_.is_busy(); }

    /// Those of the grade that is made, or being made.
    [[nodiscard]] const std::optional<SourceFile>& cases() const { return cases_; }

    /// Whether `result()` has just changed.
    bool collect();

    /// A Failure is the cases file's fault.
    [[nodiscard]] const std::optional<Result<grader::Grade>>& result() const { return result_; }

    /// When the program changes, its grade no longer holds.
    void forget();

private:
    const FileSystem& files_;
    Background<Result<grader::Grade>> grading_;
    std::optional<SourceFile> cases_;
    std::optional<Result<grader::Grade>> result_;
};

}  // namespace iskra::workbench
