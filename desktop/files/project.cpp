#include "desktop/files/project.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "common/debug_file.hpp"
#include "common/limits.hpp"
#include "common/std_path.hpp"
#include "driver/load.hpp"
#include "host/files.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

std::optional<Failure> refuse_special_file(const std::string& path) {
    if (!disk().is_special(path)) return std::nullopt;
    return Failure{say("cannot open '{path}' in the window: it is not a regular file", path)};
}

}  // namespace

Project::Project(const SourceFile& draft) {
    documents_.emplace_back(draft, Document::Kind::Draft);
}

Project::Project(const KeptText& kept) : shown_(kept.shown) {
    for (const KeptDocument& document : kept.documents) documents_.emplace_back(document);
    TextBuffer& text = shown()->text();
    const int row = std::min(kept.row, text.rows() - 1);
    text.move_to({row, offset_at(text.line(row), kept.column)});
}

KeptText Project::to_keep() const {
    KeptText kept{.shown = shown_ < editable_count() ? shown_ : 0};
    for (const Document& document : documents_) {
        if (document.is_editable()) kept.documents.push_back(document.to_keep());
    }
    const TextBuffer& text = documents_[kept.shown].text();
    kept.row = text.cursor().row;
    kept.column = column_at(text.line(kept.row), text.cursor().offset);
    return kept;
}

Result<Project> Project::open(std::span<const std::string> paths) {
    for (const std::string& path : paths) {
        if (std::optional<Failure> failure = refuse_special_file(path)) return *failure;
    }
    if (paths.size() == 1 && !driver::is_source_path(paths.front())) {
        return open_image(paths.front());
    }
    const Result<Sources> sources = driver::read_sources(disk(), paths);
    if (!sources) return sources.failure();
    Project project;
    for (const SourceFile& source : *sources) {
        project.documents_.emplace_back(source, Document::Kind::File);
    }
    return project;
}

Result<Project> Project::open_image(const std::string& path) {
    // The session loads it again. A bad one is refused here, before it replaces any open program.
    const Result<ognivo::Compilation> loaded = driver::load(disk(), std::array{path}, {});
    if (!loaded) return loaded.failure();
    Project project;
    for (const std::string& watched : {path, debug_path_for(path)}) {
        if (disk().is_special(watched)) continue;
        const Result<std::string> contents = disk().read(watched, limits::kDebugFileBytes);
        project.image_files_.emplace_back(watched, contents ? *contents : "");
    }
    return project;
}

std::optional<Failure> Project::link(const std::string& path) {
    if (!driver::is_source_path(path) || syntax_of(path) != Syntax::Assembly) {
        return Failure{say("only an .asm or .s file can be linked with a program")};
    }
    if (std::optional<Failure> failure = refuse_special_file(path)) return failure;
    for (const Document& document : documents_) {
        std::error_code ignored;
        if (document.kind() != Document::Kind::Draft &&
            std::filesystem::equivalent(to_path(document.path()), to_path(path), ignored)) {
            return Failure{say("'{path}' is already part of the program", path)};
        }
    }
    const Result<SourceFile> source = disk().read_source(path);
    if (!source) return source.failure();
    shown_ = editable_count();
    documents_.emplace(documents_.begin() + shown_, *source, Document::Kind::File);
    ++changes_;
    return std::nullopt;
}

int Project::editable_count() const {
    return static_cast<int>(std::ranges::count_if(documents_, &Document::is_editable));
}

Sources Project::sources() const {
    Sources sources;
    for (const Document& document : documents_) {
        if (document.is_editable())
            sources.emplace_back(document.path(), document.text().contents());
    }
    return sources;
}

const std::string& Project::path() const {
    return is_image() ? image_files_.front().path() : documents_.front().path();
}

std::vector<std::string> Project::absolute_paths() const {
    const auto absolute = [](const std::string& path) {
        std::error_code ignored;
        return from_path(std::filesystem::absolute(to_path(path), ignored).lexically_normal());
    };
    if (is_image()) return {absolute(path())};
    std::vector<std::string> paths;
    for (const Document& document : documents_) {
        if (document.kind() != Document::Kind::File) break;
        paths.push_back(absolute(document.path()));
    }
    return paths;
}

void Project::show_files_of(const workbench::ProgramView& program, bool is_complete) {
    has_own_code_.clear();
    for (const auto& file : program.files) has_own_code_.push_back(file.has_own_code);
    const int first = editable_count();
    std::vector<Document> before(std::make_move_iterator(documents_.begin() + first),
                                 std::make_move_iterator(documents_.end()));
    documents_.erase(documents_.begin() + first, documents_.end());

    for (int index = first; index < length_of(program.files); ++index) {
        const SourceFile& source = program.files[index].source;
        const auto same = std::ranges::find(before, source.name(), &Document::path);
        if (same == before.end()) {
            std::error_code ignored;
            const bool is_on_disk =
                !is_image() && std::filesystem::is_regular_file(to_path(source.name()), ignored);
            documents_.emplace_back(source,
                                    is_on_disk ? Document::Kind::Included : Document::Kind::Stored);
            continue;
        }
        TextBuffer& text = documents_.emplace_back(std::move(*same)).text();
        before.erase(same);
        if (text.contents() != source.text()) text.reload(source.text());
    }
    // A build that failed may not have got to them, and their breakpoints should outlast a typo.
    if (!is_complete) std::ranges::move(before, std::back_inserter(documents_));
    if (shown_ >= length_of(documents_)) shown_ = 0;
}

std::vector<workbench::LineBreakpoint> Project::breakpoints() const {
    std::vector<workbench::LineBreakpoint> breakpoints;
    for (const Document& document : documents_) {
        for (const int row : document.breakpoint_rows()) {
            breakpoints.push_back({document.path(), row + 1, *document.breakpoint_at(row)});
        }
    }
    return breakpoints;
}

void Project::set_breakpoints(const std::vector<workbench::LineBreakpoint>& breakpoints) {
    for (Document& document : documents_) {
        for (const int row : document.breakpoint_rows()) document.clear_breakpoint(row);
        for (const auto& [file, line, condition] : breakpoints) {
            const bool is_here = file == document.path() && line <= document.text().rows();
            if (is_here) document.set_breakpoint(line - 1, condition);
        }
    }
}

void Project::show_next() {
    for (int step = 1; step < length_of(documents_); ++step) {
        const int index = (shown_ + step) % length_of(documents_);
        if (!has_tab(index)) continue;
        shown_ = index;
        return;
    }
}

bool Project::has_tab(int index) const {
    if (index == shown_ || documents_[index].kind() != Document::Kind::Stored) return true;
    return is_image() && index < length_of(has_own_code_) && has_own_code_[index];
}

std::vector<int> Project::unsaved() const {
    std::vector<int> indexes;
    for (int index = 0; index < length_of(documents_); ++index) {
        if (documents_[index].is_unsaved()) indexes.push_back(index);
    }
    return indexes;
}

std::string Project::unsaved_titles() const {
    std::string titles;
    for (const int file : unsaved())
        titles += (titles.empty() ? "" : ", ") + documents_[file].title();
    return titles;
}

std::optional<Failure> Project::save(int index, const std::string& path) {
    if (path != documents_[index].path()) ++changes_;  // What it includes is found from its folder.
    return documents_[index].save_as(path);
}

int Project::revision() const {
    int revision = changes_;
    for (const Document& document : documents_) {
        if (document.is_editable()) revision += document.text().revision();
    }
    return revision;
}

bool Project::poll() {
    bool has_reloaded = false;
    for (WatchedFile& file : image_files_) has_reloaded |= file.poll() && file.known();
    for (Document& document : documents_) has_reloaded |= document.poll();
    if (has_reloaded) ++changes_;
    return has_reloaded;
}

}  // namespace iskra::desktop
