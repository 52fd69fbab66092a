// The files of the program that is open: sources to edit, or an image.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "common/source.hpp"
#include "desktop/files/document.hpp"
#include "desktop/files/watched_file.hpp"
#include "workbench/views/source.hpp"

namespace iskra::desktop {

class Project {
public:
    /// A program that has no file yet.
    explicit Project(const SourceFile& draft);

    /// Takes up where another window left off.
    explicit Project(const KeptText& kept);

    /// Requires sources to edit.
    [[nodiscard]] KeptText to_keep() const;

    /// Takes what `iskra-emu` takes: sources, or one image.
    static Result<Project> open(std::span<const std::string> paths);

    /// Adds an assembly file to the sources, and shows it.
    [[nodiscard]] std::optional<Failure> link(const std::string& path);

    /// What the compiler is given. Empty for an image.
    [[nodiscard]] Sources sources() const;

    [[nodiscard]] bool is_image() const { return !image_files_.empty(); }

    /// The main file's, or the image's.
    [[nodiscard]] const std::string& path() const;

    /// What would `open` it again from any folder. Empty while the main file is a draft.
    [[nodiscard]] std::vector<std::string> absolute_paths() const;

    /// A file's index in a build is its document's here, once `show_files_of` has seen that build.
    /// An image without debug information has none.
    [[nodiscard]] std::vector<Document>& documents() { return documents_; }
    [[nodiscard]] const std::vector<Document>& documents() const { return documents_; }

    /// Adds read-only documents for what the build included or linked.
    void show_files_of(const workbench::ProgramView& program, bool is_complete);

    /// The documents hold them, so that they move with their lines.
    [[nodiscard]] std::vector<workbench::LineBreakpoint> breakpoints() const;
    void set_breakpoints(const std::vector<workbench::LineBreakpoint>& breakpoints);

    [[nodiscard]] int shown_index() const { return shown_; }
    [[nodiscard]] Document* shown() { return documents_.empty() ? nullptr : &documents_[shown_]; }
    [[nodiscard]] const Document* shown() const {
        return documents_.empty() ? nullptr : &documents_[shown_];
    }
    void show(int index) { shown_ = index; }
    void show_next();

    /// Whether a document has a tab. Runtime routines have one only while they are shown.
    [[nodiscard]] bool has_tab(int index) const;

    [[nodiscard]] std::vector<int> unsaved() const;
    [[nodiscard]] std::string unsaved_titles() const;  // "a.py, b.asm"
    [[nodiscard]] std::optional<Failure> save(int index, const std::string& path);

    /// Changes whenever a new build is due.
    [[nodiscard]] int revision() const;

    /// Reloads whatever changed on disk, and says whether anything did.
    bool poll();

private:
    Project() = default;
    static Result<Project> open_image(const std::string& path);
    [[nodiscard]] int editable_count() const;

    std::vector<Document> documents_;  // The editable ones first.
    int shown_ = 0;
    int changes_ = 0;                       // Other than edits.
    std::vector<bool> has_own_code_;        // For each file of the latest build.
    std::vector<WatchedFile> image_files_;  // The image, and its debug file.
};

}  // namespace iskra::desktop
