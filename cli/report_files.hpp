// The files that `iskra-test` writes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "grader/gradebook.hpp"

namespace iskra::cli {

/// An empty path is not wanted.
struct ReportFiles {
    std::string junit{};
    std::string csv{};
    std::string csv_separator = ",";
    std::string html{};
    std::string feedback_folder{};

    /// Those that are wanted, apart from the folder.
    [[nodiscard]] std::vector<std::string> paths() const;

    /// Those that a submission may not include, and that are no student's. One that is not named
    /// like a report may be a true part of a submission, so it is not written over.
    [[nodiscard]] std::vector<std::string> private_paths() const;

    /// Refuses what could destroy a program or one of the `inputs`, or mix with a class's files.
    [[nodiscard]] std::optional<Failure> check(const std::vector<std::string>& inputs,
                                               const std::string& class_path) const;

    /// All or none. `inputs` are the files that were read, besides those that the grades name.
    [[nodiscard]] std::optional<Failure> save(const grader::Gradebook& grades,
                                              const std::string& title,
                                              std::vector<std::string> inputs) const;
};

}  // namespace iskra::cli
