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

// With its slash, if all the items below `prefix_size` lie in one folder that could be anyone's.
std::optional<std::string> only_folder(std::span<const Item> items, std::size_t prefix_size) {
    std::optional<std::string> only;
    for (const Item& item : items) {
        if (item.path.size() < prefix_size) continue;
        const auto [top, below, is_folder] = split(item, prefix_size);
        if (!is_folder || (only && top != *only)) return std::nullopt;
        only = top;
    }
    return only && owner_of(*only, true).id.empty() ? std::optional(*only + '/') : std::nullopt;
}

// As opposed to the work of one student, who may well have two sources.
bool looks_like_class(std::span<const Item> items, std::size_t prefix_size,
                      const std::string& wanted) {
    std::set<std::string> folders;
    int sources = 0;
    for (const Item& item : items) {
        if (item.path.size() < prefix_size) continue;
        const auto [top, below, is_folder] = split(item, prefix_size);
        if (!owner_of(top, is_folder).id.empty()) return true;
        if (folded(top) == folded(wanted)) return false;
        const bool is_program = is_named_like_program(item.path);
        if (is_named_like_archive(item.path) || (is_program && is_folder)) folders.insert(top);
        if (is_program && !is_folder) ++sources;
    }
    return folders.size() > 1 || folders.size() + sources > 2;
}

// Zipping a folder, or unpacking an archive, often puts one more folder around the students.
std::string wrapping_of(std::span<const Item> items, const std::string& wanted) {
    constexpr int kMostFolders = 8;
    std::string prefix;
    for (int depth = 0; depth < kMostFolders; ++depth) {
        const std::optional<std::string> folder = only_folder(items, prefix.size());
        if (!folder) break;
        prefix += *folder;
    }
    return looks_like_class(items, prefix.size(), wanted) ? prefix : "";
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
    Gathering(const std::string& path, const std::string& wrapping)
        : root_(path.substr(0, path.find_last_not_of("/\\") + 1) + '/'), wrapping_(wrapping) {}

    std::optional<Failure> add(Item item) {
        if (item.path.size() < wrapping_.size()) return std::nullopt;
        const auto [top, below, is_folder] = split(item, wrapping_.size());
        const Owner owner = owner_of(top, is_folder);
        Student& student = students_[{sorting_key(owner.name), owner.name, owner.id}];
        if (student.place.empty()) student.place = root_ + wrapping_ + top;
        student.may_be_numbered = student.may_be_numbered || owner.may_be_numbered;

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
        return files_ > kMostFiles ? std::optional(too_many_files()) : std::nullopt;
    }

    Roster finish(const std::string& wanted) && {
        std::map<std::string, int> namesakes;
        for (const auto& [key, student] : students_) ++namesakes[std::get<1>(key)];
        Roster roster;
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

    static Failure too_many_files() {
        return {say_plural("it has more than the limit of {count} file",
                           "it has more than the limit of {count} files", kMostFiles)};
    }

private:
    struct Student {
        std::unique_ptr<Work> work = std::make_unique<Work>();
        std::string place{};
        bool may_be_numbered = false;
    };

    std::string root_;
    std::string wrapping_;
    std::map<std::tuple<std::u32string, std::string, std::string>, Student>
        students_;  // Order, name, id.
    std::size_t files_ = 0;
    std::uint64_t archive_bytes_ = 0;
};

Result<Roster> gather(const std::string& path, const std::string& wanted,
                      std::span<const std::string> teachers) {
    Result<Listing> listing = list_class(path, teachers);
    if (!listing) return listing.failure();
    if (listing->is_full()) return Gathering::too_many_files();
    if (listing->items.empty()) return Failure{say("there is no student in it")};

    Gathering gathering(path, wrapping_of(listing->items, wanted));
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
