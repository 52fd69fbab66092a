#include "intake/roster.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "common/paths.hpp"
#include "common/std_path.hpp"
#include "common/text.hpp"
#include "host/files.hpp"
#include "host/system_error.hpp"
#include "intake/names.hpp"
#include "intake/owners.hpp"

namespace iskra::intake {
namespace {

// An item's path below some folder: the first part, and the rest.
struct Split {
    std::string top;
    std::string below;
    bool is_folder;  // Whether `top` is.
};

Split split(const Item& item, std::size_t prefix_size) {
    const std::size_t slash = item.path.find('/', prefix_size);
    if (slash == item.path.npos) return {item.path.substr(prefix_size), "", item.is_folder};
    return {item.path.substr(prefix_size, slash - prefix_size), item.path.substr(slash + 1), true};
}

// The folder below `prefix`, with its slash, in which all the students could lie. Beside it there
// may be only files that are no programs, such as a list of the group.
std::optional<std::string> only_folder(std::span<const Item> items, const std::string& prefix) {
    std::optional<std::string> only;
    for (const Item& item : items) {
        if (!item.path.starts_with(prefix)) continue;
        const auto [top, below, is_folder] = split(item, prefix.size());
        if (!owner_of(top, is_folder).id.empty()) return std::nullopt;
        if (!is_folder && !could_hold_program(top)) continue;
        if (!is_folder || (only && top != *only)) return std::nullopt;
        only = top;
    }
    return only ? std::optional(*only + '/') : std::nullopt;
}

// As opposed to the work of one student, who may well have two sources. A class of one is rare, so
// in doubt it is a class.
bool looks_like_class(std::span<const Item> items, const std::string& prefix,
                      const std::string& wanted) {
    std::set<std::string> folders;  // Archives too.
    std::set<std::string> with_program;
    std::set<std::string> with_wanted;
    bool has_wanted_itself = false;
    const std::string key = folded(wanted);
    for (const Item& item : items) {
        if (!item.path.starts_with(prefix)) continue;
        const auto [top, below, is_folder] = split(item, prefix.size());
        if (!owner_of(top, is_folder).id.empty()) return true;
        const bool is_wanted = folded(file_name_of(item.path)) == key;
        if (is_folder || is_named_like_archive(top)) folders.insert(top);
        if (could_hold_program(item.path)) with_program.insert(top);
        if (is_wanted && is_folder) with_wanted.insert(top);
        has_wanted_itself = has_wanted_itself || (is_wanted && !is_folder);
    }
    if (has_wanted_itself) return with_wanted.size() > 1;
    return with_program.size() > 2 || (folders.size() > 1 && !with_program.empty());
}

// Zipping a folder, or unpacking an archive, often puts one more folder around the students.
std::string wrapping_of(std::span<const Item> items, const std::string& wanted) {
    constexpr int kMostFolders = 8;
    std::string prefix;
    for (int depth = 0; depth < kMostFolders; ++depth) {
        const std::optional<std::string> folder = only_folder(items, prefix);
        if (!folder) break;
        prefix += *folder;
        if (looks_like_class(items, prefix, wanted)) return prefix;
    }
    return {};
}

Result<Listing> list_class(const std::string& path, std::span<const std::string> teachers) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(to_path(path), error);
    if (error) return Failure{describe_error(error)};
    if (std::filesystem::is_directory(status)) return list_folder(path, teachers);
    if (disk().is_special(path)) return Failure{say("it is not a regular file")};
    return list_zip(path, kMostEntries);
}

// In the order of the alphabet, in which Unicode puts "ё" last.
std::u32string sorting_key(const std::string& name) {
    std::u32string key = to_code_points(folded(name));
    std::ranges::replace(key, U'ё', U'е');
    return key;
}

class Gathering {
public:
    Gathering(const std::string& path, std::span<const Item> items, const std::string& wanted)
        : root_(path.substr(0, path.find_last_not_of("/\\") + 1) + '/'),
          wrapping_(wrapping_of(items, wanted)) {
        for (const Item& item : items) {
            const Split parts = split(item, prefix_size_of(item));
            if (!parts.is_folder) owners_.note_file(parts.top);
        }
    }

    std::optional<Failure> add(Item item) {
        if (wrapping_.starts_with(item.path + '/')) return std::nullopt;
        const std::size_t prefix_size = prefix_size_of(item);
        const auto [top, below, is_folder] = split(item, prefix_size);
        const Owner owner = owners_.of(top, is_folder);
        Student& student = students_[{sorting_key(owner.name), owner.name, owner.id}];
        if (student.place.empty()) student.place = root_ + item.path.substr(0, prefix_size) + top;
        student.may_be_numbered = student.may_be_numbered || !owner.file_number.empty();

        Work& work = *student.work;
        files_ -= work.file_count();
        archive_bytes_ -= work.archive_bytes();
        const std::string place = root_ + item.path;
        item.path =
            owner.rest.empty() || below.empty() ? owner.rest + below : owner.rest + '/' + below;
        work.add(std::move(item), place);
        files_ += work.file_count();
        archive_bytes_ += work.archive_bytes();

        if (archive_bytes_ > kMostClassArchiveBytes) {
            return Failure{say("the students' archives take more than the limit of {size} MiB",
                               kMostClassArchiveBytes / limits::kMebibyte)};
        }
        return files_ > kMostFiles ? std::optional(too_many_files(kMostFiles)) : std::nullopt;
    }

    Roster finish(const std::string& wanted) && {
        std::map<std::string, int> namesakes;
        for (const auto& [key, student] : students_) ++namesakes[std::get<1>(key)];
        Roster roster{.wrapping = wrapping_};
        for (auto& [key, student] : students_) {
            const auto& [order, name, id] = key;
            grader::Entrant entrant = student.work->choose(wanted, student.may_be_numbered);
            entrant.student =
                namesakes[name] > 1 && !id.empty() ? fmt::format("{} ({})", name, id) : name;
            if (entrant.path.empty()) entrant.path = student.place;
            roster.entrants.push_back(std::move(entrant));
            roster.works.push_back(std::move(student.work));
        }
        return roster;
    }

private:
    struct Student {
        std::unique_ptr<Work> work = std::make_unique<Work>();
        std::string place{};
        bool may_be_numbered = false;
    };

    // A file that lies beside the wrapping may be a student's too.
    [[nodiscard]] std::size_t prefix_size_of(const Item& item) const {
        return item.path.starts_with(wrapping_) ? wrapping_.size() : item.path.rfind('/') + 1;
    }

    std::string root_;
    std::string wrapping_;
    Owners owners_;
    std::map<std::tuple<std::u32string, std::string, std::string>, Student>
        students_;  // Order, name, id.
    std::size_t files_ = 0;
    std::uint64_t archive_bytes_ = 0;
};

Result<Roster> gather(const std::string& path, const std::string& wanted,
                      std::span<const std::string> teachers) {
    Result<Listing> listing = list_class(path, teachers);
    if (!listing) return listing.failure();
    if (listing->is_full()) return too_many_files(kMostFiles);
    if (listing->items.empty()) return Failure{say("there is no student in it")};

    Gathering gathering(path, listing->items, wanted);
    for (Item& item : listing->items) {
        if (const std::optional<Failure> excess = gathering.add(std::move(item))) return *excess;
    }
    Roster roster = std::move(gathering).finish(wanted);
    roster.strays = std::move(listing->strays);
    return roster;
}

}  // namespace

Result<Roster> read_class(const std::string& path, const std::string& wanted,
                          std::span<const std::string> teachers) {
    Result<Roster> roster = gather(path, wanted, teachers);
    if (roster) return roster;
    return Failure{
        say("cannot take '{path}' as a class: {reason}", path, roster.failure().message)};
}

}  // namespace iskra::intake
