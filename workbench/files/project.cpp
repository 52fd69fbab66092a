#include "workbench/files/project.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "common/debug_file.hpp"
#include "common/limits.hpp"
#include "driver/load.hpp"
#include "host/files.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

std::optional<Failure> refuse_special_file(const std::string& path) {
    if (!is_special_file(path)) return std::nullopt;
    return Failure{"cannot open '" + path + "' in the window: it is not a regular file"};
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
    Result<ognivo::Compilation> loaded = driver::load(disk(), std::array{path}, {});
    if (!loaded) return loaded.failure();
    Project project;
    project.image_ = std::move(*loaded);
    for (const std::string& watched : {path, debug_path_for(path)}) {
        if (is_special_file(watched)) continue;
        const Result<std::string> contents = read_file(watched, limits::kDebugFileBytes);
        project.image_files_.emplace_back(watched, contents ? *contents : "");
    }
    return project;
}

std::optional<Failure> Project::link(const std::string& path) {
    if (!driver::is_source_path(path) || syntax_of(path) != Syntax::Assembly) {
        return Failure{"only an .asm or .s file can be linked with a program"};
    }
    if (std::optional<Failure> failure = refuse_special_file(path)) return failure;
    for (const Document& document : documents_) {
        std::error_code ignored;
        if (document.kind() != Document::Kind::Draft &&
            std::filesystem::equivalent(document.path(), path, ignored)) {
            return Failure{"'" + path + "' is already part of the program"};
        }
    }
    const Result<SourceFile> source = read_source(path);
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
    return image_ ? image_files_.front().path() : documents_.front().path();
}

void Project::show_files_of(const ognivo::Compilation& compilation) {
    const Sources& sources = compilation.sources;
    const int first = editable_count();
    std::vector<Document> before(std::make_move_iterator(documents_.begin() + first),
                                 std::make_move_iterator(documents_.end()));
    documents_.erase(documents_.begin() + first, documents_.end());

    for (int index = first; index < length_of(sources); ++index) {
        const SourceFile& source = sources[index];
        const auto same = std::ranges::find(before, source.name(), &Document::path);
        if (same == before.end()) {
            std::error_code ignored;
            const bool is_on_disk =
                !image_ && std::filesystem::is_regular_file(source.name(), ignored);
            documents_.emplace_back(source,
                                    is_on_disk ? Document::Kind::Included : Document::Kind::Stored);
            continue;
        }
        TextBuffer& text = documents_.emplace_back(std::move(*same)).text();
        before.erase(same);
        if (text.contents() != source.text()) text.reload(source.text());
    }
    // A build that failed may not have got to them, and their breakpoints should outlast a typo.
    if (!compilation.program) std::ranges::move(before, std::back_inserter(documents_));
    if (shown_ >= length_of(documents_)) shown_ = 0;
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
    return image_ &&
           std::ranges::any_of(image_->program->debug.placements, [&](const Placement& p) {
               return p.origin.file == index && !p.in_library;
           });
}

std::vector<int> Project::unsaved() const {
    std::vector<int> indexes;
    for (int index = 0; index < length_of(documents_); ++index) {
        if (documents_[index].is_unsaved()) indexes.push_back(index);
    }
    return indexes;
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
    bool has_reloaded = poll_image();
    for (Document& document : documents_) has_reloaded |= document.poll();
    if (has_reloaded) ++changes_;
    return has_reloaded;
}

bool Project::poll_image() {
    bool has_changed = false;
    for (WatchedFile& file : image_files_) has_changed |= file.poll() && file.known();
    if (!has_changed) return false;
    Result<ognivo::Compilation> loaded = driver::load(disk(), std::array{path()}, {});
    if (loaded) image_ = std::move(*loaded);
    return static_cast<bool>(loaded);
}

}  // namespace iskra::workbench
