// The files of the program that is open: sources to edit, or an image.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "common/source.hpp"
#include "ognivo/compiler.hpp"
#include "workbench/files/document.hpp"
#include "workbench/files/watched_file.hpp"

namespace iskra::workbench {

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

    /// What was loaded, if the project is an image.
    [[nodiscard]] const std::optional<ognivo::Compilation>& image() const { return image_; }

    /// Whether the main file is Ognivo source, so that levels apply.
    [[nodiscard]] bool is_ognivo() const {
        return !image_ && documents_.front().syntax() == Syntax::Ognivo;
    }

    /// The main file's, or the image's.
    [[nodiscard]] const std::string& path() const;

    /// A file's index in a build is its document's here, once `show_files_of` has seen that build.
    /// An image without debug information has none.
    [[nodiscard]] std::vector<Document>& documents() { return documents_; }
    [[nodiscard]] const std::vector<Document>& documents() const { return documents_; }

    /// Adds read-only documents for what the build included or linked.
    void show_files_of(const ognivo::Compilation& compilation);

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
    [[nodiscard]] std::optional<Failure> save(int index, const std::string& path);

    /// Changes whenever a new build is due.
    [[nodiscard]] int revision() const;

    /// Reloads whatever changed on disk, and says whether anything did.
    bool poll();

private:
    Project() = default;
    static Result<Project> open_image(const std::string& path);
    [[nodiscard]] int editable_count() const;
    bool poll_image();

    std::vector<Document> documents_;  // The editable ones first.
    int shown_ = 0;
    int changes_ = 0;  // Other than edits.
    std::optional<ognivo::Compilation> image_;
    std::vector<WatchedFile> image_files_;  // The image, and its debug file.
};

}  // namespace iskra::workbench
