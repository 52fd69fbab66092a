// One source in the editor: its text, its file on disk, and its breakpoints.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "common/source.hpp"
#include "desktop/files/watched_file.hpp"
#include "desktop/recovery/kept_text.hpp"
#include "desktop/text/text_buffer.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::desktop {

class Document {
public:
    enum class Kind : std::uint8_t {
        File,      // Saved under its name.
        Draft,     // New, or an example: saving asks where.
        Included,  // Read-only, and watched: the assembler takes it from the disk.
        Stored,    // Read-only: a runtime routine, or a source kept in a debug file.
    };

    Document(const SourceFile& source, Kind kind);

    /// Takes up where another window left off. Its file may have changed or gone since.
    explicit Document(const KeptDocument& kept);
    [[nodiscard]] KeptDocument to_keep() const;

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is_editable() const { return kind_ == Kind::File || kind_ == Kind::Draft; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string title() const;  // The name without its folder, fit to be drawn.
    [[nodiscard]] Syntax syntax() const { return syntax_; }

    [[nodiscard]] TextBuffer& text() { return text_; }
    [[nodiscard]] const TextBuffer& text() const { return text_; }
    [[nodiscard]] ColouredLine colours(int row) const;
    [[nodiscard]] int widest_line() const { return summary().widest_line; }  // In columns.

    /// Whether closing would lose text: it was edited, or its file is gone.
    [[nodiscard]] bool is_unsaved() const;
    [[nodiscard]] bool is_file_gone() const { return file_ && !file_->known(); }
    [[nodiscard]] std::optional<Failure> save_as(const std::string& path);

    /// Reloads the text if its file changed, and says whether it did. If that would replace unsaved
    /// edits there is a conflict instead, until `reload` or `keep_edits` settles it.
    bool poll();
    [[nodiscard]] bool has_conflict() const { return has_conflict_; }
    void reload();
    void keep_edits() { has_conflict_ = false; }

    /// The condition, which may be empty, of the breakpoint on a row. Null if there is none.
    [[nodiscard]] const std::string* breakpoint_at(int row) const;
    [[nodiscard]] std::vector<int> breakpoint_rows() const;
    void set_breakpoint(int row, const std::string& condition);
    void clear_breakpoint(int row) { breakpoints_.erase(text_.id_of(row)); }
    void clear_breakpoints() { breakpoints_.clear(); }

private:
    /// What takes a pass over the whole text, and so is worked out once for each revision.
    struct Summary {
        int revision = -1;
        bool is_edited = false;
        int widest_line = 0;
        std::string open_quotes{};  // For each row, that of the row before.
    };

    [[nodiscard]] const Summary& summary() const;
    void note_saved(const std::string& contents);

    Kind kind_;
    std::string path_;
    Syntax syntax_;
    TextBuffer text_;
    std::string saved_;
    std::optional<WatchedFile> file_;
    bool has_conflict_ = false;
    std::map<LineId, std::string> breakpoints_;  // Those of deleted lines wait here for an undo.
    mutable Summary summary_;
};

}  // namespace iskra::desktop
