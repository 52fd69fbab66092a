// Which files a graded program may bring into its build.
//
// With no fence, a submission could pass by including the model answer, and its error messages
// would quote any file that the teacher can read.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assembler/assembler.hpp"
#include "common/file_system.hpp"
#include "grader/entrant.hpp"

namespace iskra::grader {

/// A program may include what is in or below its own folder or one of the `shared_folders`, apart
/// from the `private_files`. Symbolic links count as what they lead to. A student of a class has
/// files of their own in place of a folder, and what is not among them is looked for in the shared
/// folders.
class Fence {
public:
    /// The programs of the run belong among the `private_files`: none is private from itself.
    /// Sharing a folder does not share the `private_folders` in it.
    /// `files` must outlive the fence.
    Fence(const FileSystem& files, std::span<const std::string> shared_folders,
          std::span<const std::string> private_files, std::span<const std::string> private_folders);

    /// It must outlive neither the fence nor the entrant. What the `trusted` files include is
    /// let in, and is trusted in turn. A refusal reads the same whether or not the file exists.
    [[nodiscard]] assembler::FileReader reader_for(const Entrant& entrant,
                                                   std::span<const std::string> trusted) const;

    /// Refuses a program that is itself a symbolic link to a file that it could not include.
    [[nodiscard]] std::optional<Failure> check_link(const Entrant& entrant) const;

private:
    [[nodiscard]] Result<SourceFile> read_for(const Entrant& entrant,
                                              const std::string& path) const;
    [[nodiscard]] Result<SourceFile> read_for_student(const FileSystem& own_files,
                                                      const std::string& path) const;

    /// Where `path` really leads, if that is a regular file that `program` may read. With no
    /// program, only the shared folders count.
    [[nodiscard]] std::optional<std::string> admit(const std::string& path,
                                                   const std::string& program) const;

    const FileSystem& files_;
    std::vector<std::string> shared_folders_;
    std::vector<std::string> private_folders_;
    std::multimap<std::string, std::string> private_files_;  // Their paths, by identity.
};

}  // namespace iskra::grader
