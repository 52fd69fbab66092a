#include "desktop/recovery/locker.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <functional>
#include <random>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "common/limits.hpp"
#include "common/std_path.hpp"
#include "desktop/files/user_folders.hpp"
#include "host/files.hpp"
#include "host/os.hpp"
#include "host/system_error.hpp"

namespace iskra::desktop {
namespace {

namespace fs = std::filesystem;

// Far above any source, since the editor takes a text that is too long to compile.
constexpr std::size_t kRecoveryFileBytes = 256 * limits::kMebibyte;

std::string text_file_in(const std::string& folder) {
    return folder + "/text.json";
}

bool holds_text(const std::string& folder) {
    std::error_code ignored;
    return fs::is_regular_file(to_path(text_file_in(folder)), ignored);
}

std::time_t time_of(fs::file_time_type time) {
    using std::chrono::system_clock;
    return system_clock::to_time_t(std::chrono::time_point_cast<system_clock::duration>(
        std::chrono::file_clock::to_sys(time)));
}

}  // namespace

Locker::Locker(std::string folder, int lock) : folder_(std::move(folder)), lock_(lock) {}

Locker::~Locker() {
    std::error_code ignored;
    const bool is_empty = fs::symlink_status(to_path(text_file_in(folder_)), ignored).type() ==
                          fs::file_type::not_found;
    close(lock_);  // First, as a network file system keeps a file that is open.
    if (is_empty) fs::remove_all(to_path(folder_), ignored);
}

Result<std::unique_ptr<Locker>> Locker::create(const std::string& recovery_folder) {
    if (recovery_folder.empty())
        return Failure{say("neither XDG_STATE_HOME nor HOME names a folder")};
    if (std::optional<Failure> failure = make_private_folder(recovery_folder)) return *failure;
    std::random_device random;
    const std::string folder = fmt::format("{}/{:08x}{:08x}", recovery_folder, random(), random());
    if (std::optional<Failure> failure = make_private_folder(folder)) return *failure;

    Result<std::unique_ptr<Locker>> locker = take(folder);
    if (!locker) {
        std::error_code ignored;
        fs::remove_all(to_path(folder), ignored);
    }
    return locker;
}

Result<std::unique_ptr<Locker>> Locker::take(const std::string& folder) {
    const std::string path = folder + "/lock";
    const int lock = os::lock_file(path);
    if (lock >= 0) return std::unique_ptr<Locker>(new Locker(folder, lock));
    if (errno == EWOULDBLOCK) return std::unique_ptr<Locker>();
    return Failure{say("cannot lock '{path}': {reason}", path, describe_errno(errno))};
}

bool Locker::has_text() const {
    return holds_text(folder_);
}

Result<KeptText> Locker::read() const {
    const std::string path = text_file_in(folder_);
    const Result<std::string> contents = disk().read(path, kRecoveryFileBytes);
    if (!contents) return contents.failure();
    return parse_recovery_file(*contents, path);
}

std::optional<Failure> Locker::write(const KeptText& kept) const {
    const std::string path = text_file_in(folder_);
    std::optional<Failure> failure =
        write_files(std::array{OutputFile{path, to_recovery_file(kept)}});
    std::error_code ignored;  // The folder is private already.
    fs::permissions(to_path(path), fs::perms::owner_read | fs::perms::owner_write, ignored);
    return failure;
}

std::optional<Failure> Locker::remove_text() const {
    const std::string path = text_file_in(folder_);
    std::error_code error;
    fs::remove(to_path(path), error);
    if (!error) return std::nullopt;
    return Failure{say("cannot remove '{path}': {reason}", path, describe_error(error))};
}

std::vector<Leftover> take_leftovers(const std::string& recovery_folder) {
    std::vector<std::pair<fs::file_time_type, std::string>> folders;
    std::error_code error;
    for (fs::directory_iterator entry(to_path(recovery_folder), error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        // One without text is left alone: its window may be just about to lock it.
        const std::string folder = from_path(entry->path());
        std::error_code no_text;
        const fs::file_time_type time = fs::last_write_time(to_path(text_file_in(folder)), no_text);
        if (!no_text) folders.emplace_back(time, folder);
    }
    std::ranges::sort(folders, std::greater());

    std::vector<Leftover> leftovers;
    for (const auto& [time, folder] : folders) {
        Result<std::unique_ptr<Locker>> locker = Locker::take(folder);
        if (!locker) {
            // Its window may have saved, and removed the folder, since the listing.
            if (holds_text(folder)) leftovers.push_back({nullptr, locker.failure(), time_of(time)});
        } else if (*locker && (*locker)->has_text()) {
            Result<KeptText> text = (*locker)->read();
            leftovers.push_back({std::move(*locker), std::move(text), time_of(time)});
        }
    }
    return leftovers;
}

}  // namespace iskra::desktop
