#include "intake/work.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/paths.hpp"
#include "intake/names.hpp"
#include "intake/owners.hpp"

namespace iskra::intake {
namespace {

using grader::Verdict;

std::string first_few(const std::vector<std::string>& names) {
    constexpr std::size_t kMostShown = 4;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), kMostShown); ++i) {
        list += (i == 0 ? "'" : ", '") + names[i] + "'";
    }
    return names.size() > kMostShown ? list + ", ..." : list;
}

}  // namespace

void Work::add(Item item, const std::string& place, int depth) {
    if (item.is_folder) return;
    if (is_named_like_archive(item.path) && !item.trouble) {
        Result<Listing> inside = open_archive(item, depth);
        if (inside) {
            for (Item& part : inside->items) {
                const std::string name = std::exchange(part.path, item.path + '/' + part.path);
                add(std::move(part), fmt::format("{}/{}", place, name), depth + 1);
            }
            return;
        }
        item.trouble = inside.failure().message;
    }
    files_.push_back({std::move(item), place});
}

Result<Listing> Work::open_archive(const Item& archive, int depth) {
    if (depth == kDeepestArchive) {
        return Failure{say("archives lie in one another deeper than the limit of {depth}", depth)};
    }
    if (archive.size > kMostArchiveBytes - archive_bytes_) {
        return Failure{say("one student's archives may take at most {size} MiB",
                           kMostArchiveBytes / limits::kMebibyte)};
    }
    archive_bytes_ += archive.size;
    Result<Listing> listing = list_zip(archive, kMostArchiveEntries);
    if (listing) archive_entries_ += listing->items.size();
    if (archive_entries_ <= kMostArchiveEntries) return listing;
    return Failure{say_plural("one student's archives may hold at most {count} file",
                              "one student's archives may hold at most {count} files",
                              kMostArchiveEntries)};
}

grader::Entrant Work::choose(const std::string& wanted, bool may_be_numbered) const {
    const auto is_wanted = [key = folded(wanted)](const std::string& name) {
        return folded(name) == key;
    };
    const auto is_nearly_wanted = [&](const std::string& name) {
        const std::string source = grader::source_name_of(name);
        return is_wanted(may_be_numbered ? without_number(source) : source);
    };
    if (auto entrant = pick(is_wanted)) return *entrant;
    if (auto entrant = pick(is_nearly_wanted)) return *entrant;
    // The program may be in there, and another source only a scrap.
    for (const auto& [item, place] : files_) {
        if (!item.trouble || !is_named_like_archive(item.path)) continue;
        return {.own_files = this,
                .refusal = {{Verdict::Unreadable, cannot_read(item.path, *item.trouble)}}};
    }
    return pick(is_named_like_program)
        .value_or(grader::Entrant{.own_files = this, .refusal = explain_absence()});
}

std::optional<grader::Entrant> Work::pick(
    const std::function<bool(const std::string&)>& fits) const {
    std::vector<std::string> names;
    const File* last = nullptr;
    for (const File& file : files_) {
        if (!fits(file_name_of(file.item.path))) continue;
        names.push_back(file.item.path);
        last = &file;
    }
    if (last == nullptr) return std::nullopt;
    if (names.size() == 1) return {{.path = last->place, .own_files = this, .file = names[0]}};
    const Failure several{say("several files could be the program: {names}", first_few(names))};
    return {{.own_files = this, .refusal = {{Verdict::Ambiguous, several}}}};
}

grader::Refusal Work::explain_absence() const {
    std::vector<std::string> names;
    for (const auto& [item, place] : files_) {
        if (item.trouble) return {Verdict::Unreadable, cannot_read(item.path, *item.trouble)};
        names.push_back(item.path);
    }
    if (names.empty()) return {Verdict::Missing, {say("no file was handed in")}};
    return {Verdict::Missing,
            {say("there is no .py or .asm file, only {names}", first_few(names))}};
}

const Work::File* Work::find(std::string path) const {
    std::ranges::replace(path, '\\', '/');
    path = normalised(path);
    const auto path_of = [](const File& file) -> const std::string& { return file.item.path; };
    auto file = std::ranges::find(files_, path, path_of);
    if (file == files_.end()) {
        file = std::ranges::find(files_, folded(path),
                                 [&](const File& each) { return folded(path_of(each)); });
    }
    return file == files_.end() ? nullptr : &*file;
}

Result<std::string> Work::read(const std::string& path, std::size_t limit) const {
    const File* file = find(path);
    if (file == nullptr) return Failure{say("there is no file '{path}'", path)};
    if (file->item.trouble) return cannot_read(path, *file->item.trouble);
    if (file->item.size > limit) return too_long(path, limit);
    Result<std::string> bytes = file->item.read();
    return bytes ? std::move(bytes) : cannot_read(path, bytes.failure().message);
}

std::string Work::real_path(const std::string& path) const {
    return identity(path);
}

std::string Work::identity(const std::string& path) const {
    const File* file = find(path);
    return file == nullptr ? "" : file->item.path;
}

}  // namespace iskra::intake
