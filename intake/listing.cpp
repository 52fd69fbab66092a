#include "intake/listing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "intake/names.hpp"

namespace iskra::intake {
namespace {

constexpr auto kLitter = std::to_array<std::string_view>(
    {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".directory", ".git", ".gitignore",
     ".gitkeep", ".idea", ".vscode", ".ipynb_checkpoints", "__pycache__", ".venv", "venv"});

bool starts_at_root(std::string_view path) {
    return path.starts_with('/') || (path.size() > 2 && path.substr(1, 2) == ":/");
}

}  // namespace

Failure too_many_files(std::size_t limit) {
    return {say_plural("it has more than the limit of {count} file",
                       "it has more than the limit of {count} files", limit)};
}

bool Listing::is_wanted(std::string_view name) {
    return !name.starts_with("._") && !name.starts_with(".iskra-") &&
           std::ranges::find(kLitter, name) == kLitter.end();
}

void Listing::add(Item item) {
    constexpr std::size_t kMostStrays = 5;
    const bool is_too_long = item.path.size() > kLongestPath;
    std::string stored = decoded(item.path.substr(0, kLongestPath));
    std::ranges::replace(stored, '\\', '/');  // As PowerShell writes them.

    bool is_stray = starts_at_root(stored);
    bool is_litter = false;
    std::string path;
    for (std::size_t start = 0; start < stored.size() && !is_stray && !is_litter;) {
        const std::size_t end = std::min(stored.find('/', start), stored.size());
        const std::string part = stored.substr(start, end - start);
        start = end + 1;
        is_stray = part == ".." || (is_too_long && end == stored.size());
        is_litter = !is_wanted(part);
        if (is_stray || is_litter || part.empty() || part == ".") continue;
        path += path.empty() ? part : '/' + part;
    }
    if (is_stray && strays.size() < kMostStrays) strays.push_back(stored);
    if (path.empty()) return;

    if (is_stray || is_litter || is_too_long || stored.ends_with('/')) item = {.is_folder = true};
    item.path = std::move(path);
    const bool is_known = item.is_folder && !items.empty() && items.back().path == item.path;
    if (!is_known) items.push_back(std::move(item));
}

}  // namespace iskra::intake
