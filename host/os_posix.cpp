#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/os.hpp"

namespace iskra::os {
namespace {

namespace fs = std::filesystem;

// Absolute, with the links among its folders followed.
fs::path in_real_folder(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    const fs::path folder = fs::weakly_canonical(whole.parent_path(), ignored);
    return folder.empty() ? whole : folder / whole.filename();
}

// Whether an `in_real_folder` path stands for a file that a process has open. On Linux, /dev/stdout
// and /dev/fd/1 lead to /proc/PID/fd/1.
bool names_descriptor(const fs::path& path) {
    const fs::path folder = path.parent_path();
    return folder == "/dev/fd" ||
           (folder.filename() == "fd" && folder.string().starts_with("/proc/"));
}

// Follows symbolic links, even to a file that does not exist yet, but not past a descriptor.
fs::path followed(const std::string& path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    fs::path target = in_real_folder(path);
    for (int links = 0; links < kMostLinks; ++links) {
        if (names_descriptor(target) || !fs::is_symlink(target, ignored)) break;
        target = in_real_folder(target.parent_path() / fs::read_symlink(target, ignored));
    }
    return target;
}

// The descriptor of this very process that `path` stands for.
std::optional<int> own_descriptor(const std::string& path) {
    const fs::path target = followed(path);
    const std::string name = target.filename().string();
    const bool is_ours = target.parent_path() == "/dev/fd" ||
                         target.string().starts_with(fmt::format("/proc/{}/", getpid()));
    int number = 0;
    const char* end = name.data() + name.size();
    const std::from_chars_result parsed = std::from_chars(name.data(), end, number);
    const bool is_number = parsed.ec == std::errc() && parsed.ptr == end;
    return names_descriptor(target) && is_ours && is_number ? std::optional(number) : std::nullopt;
}

// The signals that ask a process to end wait while this lives. It changes no handler, and no other
// thread: a process that has threads must handle these signals itself.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ})
            sigaddset(&held, signal);
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

}  // namespace

std::FILE* open_to_read(const std::string& path) {
    return std::fopen(path.c_str(), "rb");
}

bool is_special(const std::string& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::exists(status) && !fs::is_regular_file(status);
}

bool is_link(const std::string& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

std::string real_path(const std::string& path) {
    std::error_code ignored;
    return fs::canonical(fs::absolute(path, ignored).lexically_normal(), ignored).string();
}

// Device and inode see through hard links, and through a disk that ignores letter case.
std::string identity(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    return fmt::format("{}:{}", status.st_dev, status.st_ino);
}

std::string target_of(const std::string& path) {
    return followed(path).string();
}

std::string comparable(const std::string& target) {
    return target;
}

bool is_written_in_place(const std::string& path) {
    std::error_code ignored;
    return names_descriptor(followed(path)) || fs::is_other(path, ignored);
}

// Opening one of our descriptors anew would give a second position in its file, and what is
// written at one would overwrite what was written at the other.
int open_in_place(const std::string& path) {
    const std::optional<int> own = own_descriptor(path);
    return own ? dup(*own) : open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY);
}

int create_draft(const std::string& draft, const std::string& target) {
    struct stat old {};
    const bool replaces = stat(target.c_str(), &old) == 0;
    if (replaces && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return -1;
    }
    // Renaming would replace even a file that is protected from writing.
    if (replaces && access(target.c_str(), W_OK) != 0) return -1;

    const mode_t mode = replaces ? old.st_mode & 0777 : 0666;
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0 && replaces) fchmod(descriptor, mode);  // Whatever the umask.
    return descriptor;
}

bool sync_file(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;  // From a file system that has no way to.
}

bool replace(const std::string& draft, const std::string& target) {
    return std::rename(draft.c_str(), target.c_str()) == 0;
}

// If it cannot be synced, a power cut brings back the old files, which are whole too.
void sync_folder(const std::string& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

void remove_file(const std::string& path) {
    std::remove(path.c_str());
}

int lock_file(const std::string& path) {
    const int lock = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
    const int reason = errno;
    close(lock);
    errno = reason;
    return -1;
}

std::string variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr ? value : "";
}

void hold_interruptions(const std::function<void()>& work) {
    const HeldSignals held;
    work();
}

std::string decode(std::string_view bytes, unsigned code_page) {
    std::string source(bytes);
    std::string text(3 * bytes.size(), '\0');
    char* from = source.data();
    char* to = text.data();
    std::size_t unread = source.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", fmt::format("CP{}", code_page).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return source;
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    return text.substr(0, text.size() - room);
}

}  // namespace iskra::os
