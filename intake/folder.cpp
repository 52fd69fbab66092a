// Lists a folder on the disk.
#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>

#include <fmt/core.h>

#include "common/std_path.hpp"
#include "host/files.hpp"
#include "host/system_error.hpp"
#include "intake/listing.hpp"

namespace iskra::intake {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
public:
    explicit FolderWalk(std::span<const std::string> ignored) {
        for (const std::string& path : ignored) ignored_.insert(disk().real_path(path));
    }

    // `folder` is a real path. `prefix` is its path in the listing, with a slash after it.
    std::error_code walk(const std::string& folder, const std::string& prefix) {
        std::error_code error;
        std::vector<std::string> names;
        for (fs::directory_iterator entry(to_path(folder), error), end;
             !error && entry != end && names.size() <= kMostFiles; entry.increment(error)) {
            names.push_back(from_path(entry->path().filename()));
        }
        std::ranges::sort(names);
        for (const std::string& name : names) {
            if (listing.is_full()) break;
            if (Listing::is_wanted(name)) add(fmt::format("{}/{}", folder, name), prefix + name);
        }
        return error;
    }

    Listing listing;

private:
    void add(const std::string& place, const std::string& path) {
        if (ignored_.contains(place)) return;
        Item item{.path = path};
        std::error_code error;
        if (disk().is_link(place)) {
            item.trouble = say("it is a link, which is not followed");
        } else if (fs::is_directory(to_path(place), error)) {
            item.is_folder = true;
            if (path.size() < kLongestPath) error = walk(place, path + '/');
        } else if (disk().is_special(place)) {
            item.trouble = say("it is not a regular file");
        } else {
            item.size = fs::file_size(to_path(place), error);
            item.read = [place, size = item.size] { return disk().read(place, size); };
        }
        if (error) item = {.path = path, .trouble = describe_error(error)};
        listing.add(std::move(item));
    }

    std::set<std::string> ignored_;
};

}  // namespace

Result<Listing> list_folder(const std::string& folder, std::span<const std::string> ignored) {
    FolderWalk walk(ignored);
    const std::error_code error = walk.walk(disk().real_path(folder), "");
    if (error) return Failure{describe_error(error)};
    return std::move(walk.listing);
}

}  // namespace iskra::intake
