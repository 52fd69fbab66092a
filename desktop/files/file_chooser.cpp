#include "desktop/files/file_chooser.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>
#include <utility>

#include "common/std_path.hpp"
#include "host/files.hpp"
#include "host/os.hpp"
#include "host/system_error.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

namespace fs = std::filesystem;

fs::path with_home_expanded(const std::string& typed) {
    const std::string home = os::variable("HOME");
    const bool is_at_home = !home.empty() && (typed == "~" || typed.starts_with("~/"));
    return to_path(is_at_home ? home + typed.substr(1) : typed);
}

}  // namespace

std::string folder_of(const std::string& path) {
    std::error_code ignored;
    return from_path(fs::absolute(to_path(path), ignored).parent_path());
}

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(to_path(path), ignored);
}

FileChooser::FileChooser(const std::string& folder, std::vector<std::string> extensions,
                         const std::string& name)
    : extensions_(std::move(extensions)), is_saving_(!name.empty()), file_name_(name) {
    std::error_code ignored;
    enter(fs::is_directory(to_path(folder), ignored) ? folder : ".");
}

bool FileChooser::has_wanted_extension(const std::string& name) const {
    return std::ranges::find(extensions_, extension_of(name)) != extensions_.end();
}

void FileChooser::enter(const std::string& folder) {
    std::error_code error;
    const fs::path path = fs::weakly_canonical(fs::absolute(to_path(folder), error), error);
    folder_ = from_path(path);
    entries_.clear();
    for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = from_path(entry->path().filename());
        const bool is_folder = entry->is_directory(ignored);
        if (!name.starts_with('.') && (is_folder || has_wanted_extension(name))) {
            entries_.push_back({name, is_folder});
        }
    }
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
        return std::tie(b.is_folder, a.name) < std::tie(a.is_folder, b.name);
    });
    if (path.has_relative_path()) entries_.insert(entries_.begin(), {"..", true});
    problem_ = error ? say("cannot read this folder: {reason}", describe_error(error)) : Message();
    selected_ = -1;
    suggest(file_name_);
}

// It is selected, so that typing replaces it.
void FileChooser::suggest(const std::string& name) {
    name_ = TextBuffer(name);
    name_.select({}, name_.end());
}

void FileChooser::select(int index) {
    if (entries_.empty()) return;
    if (is_saving_ && selected_ < 0 && !name_.contents().empty()) file_name_ = name_.contents();
    selected_ = std::clamp(index, 0, length_of(entries_) - 1);
    suggest(entries_[selected_].name);
}

std::optional<std::string> FileChooser::accept() {
    if (name_.contents().empty()) return std::nullopt;
    std::error_code ignored;
    fs::path path = to_path(folder_) / with_home_expanded(name_.contents());
    if (fs::is_directory(path, ignored)) {
        enter(from_path(path));
        return std::nullopt;
    }
    if (is_saving_ && !has_wanted_extension(from_path(path))) path += extensions_.front();
    if (is_saving_ ? fs::is_directory(path.parent_path(), ignored) : fs::exists(path, ignored)) {
        return from_path(path);
    }
    problem_ = is_saving_ ? say("there is no such folder") : say("there is no such file");
    return std::nullopt;
}

}  // namespace iskra::desktop
