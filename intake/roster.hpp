// A class, as a learning system exports it or a teacher gathers it: a folder or a zip archive, with
// a folder, an archive or a single file for each student.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "grader/entrant.hpp"
#include "intake/work.hpp"

namespace iskra::intake {

inline constexpr std::size_t kMostEntries = 500'000;  // Of the class's own archive, litter too.
inline constexpr std::uint64_t kMostClassArchiveBytes =
    1024 * limits::kMebibyte;  // Of all students.

struct Roster {
    std::vector<grader::Entrant> entrants{};     // One for each student, by name.
    std::vector<std::unique_ptr<Work>> works{};  // Their `own_files`.
    std::vector<std::string> strays{};           // As in a `Listing`.
    std::string wrapping{};  // The folder inside it that was taken for the class, if one was.
};

/// `wanted` is the name of the program, if the task gives one. In a folder, the `teachers` files
/// and folders are no student's. Fails on a class that is empty or past a limit; what is wrong with
/// one student's files is that student's `refusal`.
[[nodiscard]] Result<Roster> read_class(const std::string& path, const std::string& wanted,
                                        std::span<const std::string> teachers);

}  // namespace iskra::intake
