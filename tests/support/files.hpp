// Files for tests: those of the project, golden files, and scratch folders.
#pragma once

#include <string>
#include <vector>

namespace iskra::test {

/// The absolute path of a file of the project: `project_path("programs/gcd.py")`.
[[nodiscard]] std::string project_path(const std::string& relative);

/// The absolute paths, sorted, of the files with this extension in a folder of the project.
[[nodiscard]] std::vector<std::string> files_in(const std::string& folder,
                                                const std::string& extension);

/// Throws if the file cannot be read.
[[nodiscard]] std::string contents_of(const std::string& path);

/// The contents of a golden file. With ISKRA_UPDATE_GOLDEN set, `actual` is written there first.
[[nodiscard]] std::string golden(const std::string& path, const std::string& actual);

/// A new empty folder, removed with all that it holds at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] std::string path(const std::string& name = "") const;

    /// Writes a file, and the folders above it, and returns its path.
    std::string write(const std::string& name, const std::string& contents) const;

private:
    std::string root_;
};

}  // namespace iskra::test
