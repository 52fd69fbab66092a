// What gets a row: a program that was named, or a student of a class.
#pragma once

#include <optional>
#include <string>

#include "common/file_system.hpp"
#include "common/paths.hpp"
#include "grader/grade.hpp"

namespace iskra::grader {

struct Refusal {
    Verdict verdict = Verdict::Missing;
    Failure reason{};
};

struct Entrant {
    /// Of the program. For a student it is only shown, and may lead into an archive.
    std::string path{};

    std::string student{};
    const FileSystem* own_files = nullptr;  // All that the student handed in, and nothing else.
    std::string file{};                     // The program among them.
    std::optional<Refusal> refusal{};       // Or else why there is none.
};

/// Without the ".txt" that Notepad adds to "max.asm".
[[nodiscard]] inline std::string source_name_of(const std::string& file) {
    return extension_of(file) == ".txt" ? with_extension(file, "") : file;
}

}  // namespace iskra::grader
