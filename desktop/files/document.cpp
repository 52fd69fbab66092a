#include "desktop/files/document.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "common/std_path.hpp"
#include "host/files.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {

Document::Document(const SourceFile& source, Kind kind)
    : kind_(kind),
      path_(source.name()),
      syntax_(syntax_of(path_)),
      text_(source.text()),
      saved_(source.text()) {
    if (kind == Kind::File || kind == Kind::Included) file_.emplace(path_, saved_);
}

Document::Document(const KeptDocument& kept)
    : Document(SourceFile(kept.path, kept.saved.value_or("")),
               kept.is_draft ? Kind::Draft : Kind::File) {
    if (!kept.saved) {
        text_ = TextBuffer(kept.text);
    } else if (kept.text != saved_) {
        text_.reload(kept.text);  // Undo leads back to the saved text.
    }
    poll();  // It takes two looks to notice a change.
    poll();
}

KeptDocument Document::to_keep() const {
    std::error_code error;
    const std::string absolute = from_path(std::filesystem::absolute(to_path(path_), error));
    const bool is_draft = kind_ == Kind::Draft;
    return {.path = is_draft || error ? path_ : absolute,
            .is_draft = is_draft,
            .text = text_.contents(),
            .saved = has_conflict_ || is_file_gone() ? std::nullopt : std::optional(saved_)};
}

std::string Document::title() const {
    return title_of(path_);
}

const Document::Summary& Document::summary() const {
    if (summary_.revision == text_.revision()) return summary_;
    summary_ = {.revision = text_.revision(), .is_edited = text_.contents() != saved_};
    char open_quote = 0;
    for (int row = 0; row < text_.rows(); ++row) {
        const std::string_view line = text_.line(row);
        summary_.widest_line = std::max(summary_.widest_line, column_at(line, length_of(line)));
        summary_.open_quotes += open_quote;
        if (line.find_first_of("\"'") == std::string_view::npos) continue;
        open_quote = colour_line(line, syntax_, open_quote).open_quote;
    }
    return summary_;
}

ColouredLine Document::colours(int row) const {
    return colour_line(text_.line(row), syntax_, summary().open_quotes[row]);
}

bool Document::is_unsaved() const {
    return is_editable() && (summary().is_edited || is_file_gone());
}

void Document::note_saved(const std::string& contents) {
    saved_ = contents;
    summary_ = {};
    has_conflict_ = false;
}

std::optional<Failure> Document::save_as(const std::string& path) {
    const std::array files{OutputFile{path, text_.contents()}};
    if (std::optional<Failure> failure = write_files(files)) return failure;
    kind_ = Kind::File;
    path_ = path;
    syntax_ = syntax_of(path_);
    file_.emplace(path_, files[0].contents);
    note_saved(files[0].contents);
    text_.end_undo_step();
    return std::nullopt;
}

bool Document::poll() {
    if (!file_ || !file_->poll() || !file_->known()) return false;
    const bool was_edited = summary().is_edited;
    const bool is_as_saved = *file_->known() == saved_;
    note_saved(*file_->known());
    if (is_as_saved || text_.contents() == saved_) return false;
    has_conflict_ = was_edited;
    if (!has_conflict_) reload();
    return !has_conflict_;
}

void Document::reload() {
    text_.reload(saved_);
    has_conflict_ = false;
}

const std::string* Document::breakpoint_at(int row) const {
    const auto found = breakpoints_.find(text_.id_of(row));
    return found == breakpoints_.end() ? nullptr : &found->second;
}

std::vector<int> Document::breakpoint_rows() const {
    std::vector<int> rows;
    for (int row = 0; row < text_.rows() && !breakpoints_.empty(); ++row) {
        if (breakpoint_at(row) != nullptr) rows.push_back(row);
    }
    return rows;
}

void Document::set_breakpoint(int row, const std::string& condition) {
    breakpoints_[text_.id_of(row)] = condition;
}

}  // namespace iskra::desktop
