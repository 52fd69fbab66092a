// The writing half of files.hpp.
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <list>
#include <memory>
#include <random>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/files.hpp"
#include "host/system_error.hpp"

namespace iskra {
namespace {

namespace fs = std::filesystem;

std::error_code error_in_errno() {
    return {errno, std::generic_category()};
}

Failure cannot_write(const std::string& path, std::error_code error) {
    return {say("cannot write '{path}': {reason}", path, describe_errno(error.value()))};
}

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
fs::path target_of(const std::string& path) {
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
    const fs::path target = target_of(path);
    const std::string name = target.filename().string();
    const bool is_ours = target.parent_path() == "/dev/fd" ||
                         target.string().starts_with(fmt::format("/proc/{}/", getpid()));
    int number = 0;
    const char* end = name.data() + name.size();
    const std::from_chars_result parsed = std::from_chars(name.data(), end, number);
    const bool is_number = parsed.ec == std::errc() && parsed.ptr == end;
    return names_descriptor(target) && is_ours && is_number ? std::optional(number) : std::nullopt;
}

bool is_same_file(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return target_of(a) == target_of(b) || fs::equivalent(a, b, ignored);
}

bool is_named_like_source(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".py" || extension == ".asm" || extension == ".s" || extension == ".toml";
}

// Writes the contents to a descriptor, and closes it. -1 stands for the failure in `errno`.
std::error_code fill(int descriptor, const StreamedFile& contents, bool to_disk) {
    if (descriptor < 0) return error_in_errno();
    std::FILE* file = fdopen(descriptor, "wb");
    if (file == nullptr) {
        const std::error_code error = error_in_errno();
        close(descriptor);
        return error;
    }
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> owner(file, std::fclose);

    std::error_code error;
    contents.write([&](std::string_view piece) {
        if (error || piece.empty()) return;
        if (std::fwrite(piece.data(), piece.size(), 1, file) != 1) error = error_in_errno();
    });
    if (error) return error;
    if (std::fflush(file) != 0) return error_in_errno();
    // EINVAL comes from a file system that has no way to sync.
    if (to_disk && fsync(descriptor) != 0 && errno != EINVAL) return error_in_errno();
    return std::fclose(owner.release()) == 0 ? std::error_code() : error_in_errno();
}

// Opening one of our descriptors anew would give a second position in its file, and what is
// written at one would overwrite what was written at the other.
std::error_code write_in_place(const StreamedFile& file) {
    const std::optional<int> own = own_descriptor(file.path);
    return fill(own ? dup(*own) : open(file.path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY), file,
                false);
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

// New contents that wait beside their target, and are removed unless they replace it.
class Draft {
public:
    explicit Draft(const StreamedFile& file)
        : file_(file),
          target_(target_of(file.path)),
          draft_(target_.parent_path() / fmt::format(".iskra-{:08x}", std::random_device{}())) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { std::remove(draft_.c_str()); }

    [[nodiscard]] const std::string& path() const { return file_.path; }

    [[nodiscard]] std::error_code write() const {
        struct stat old {};
        const bool replaces = stat(target_.c_str(), &old) == 0;
        if (replaces && S_ISDIR(old.st_mode)) return make_error_code(std::errc::is_a_directory);
        // Renaming would replace even a file that is protected from writing.
        if (replaces && access(target_.c_str(), W_OK) != 0) return error_in_errno();

        const mode_t mode = replaces ? old.st_mode & 0777 : 0666;
        const int descriptor = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 && replaces) fchmod(descriptor, mode);  // Whatever the umask.
        return fill(descriptor, file_, true);
    }

    [[nodiscard]] std::error_code replace_target() const {
        if (std::rename(draft_.c_str(), target_.c_str()) != 0) return error_in_errno();
        // If the folder cannot be synced, a power cut brings back the old file, which is whole too.
        const int folder = open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
        if (folder >= 0) {
            fsync(folder);
            close(folder);
        }
        return {};
    }

private:
    const StreamedFile& file_;
    fs::path target_;
    fs::path draft_;
};

std::optional<Failure> replace_all(std::span<const StreamedFile* const> files) {
    const HeldSignals held;
    std::list<Draft> drafts;
    for (const StreamedFile* file : files) {
        const std::error_code error = drafts.emplace_back(*file).write();
        if (error) return cannot_write(file->path, error);
    }
    for (const Draft& draft : drafts) {
        const std::error_code error = draft.replace_target();
        if (error) return cannot_write(draft.path(), error);
    }
    return std::nullopt;
}

}  // namespace

bool is_written_in_place(const std::string& path) {
    std::error_code ignored;
    return names_descriptor(target_of(path)) || fs::is_other(path, ignored);
}

std::optional<Failure> check_output_paths(std::span<const std::string> outputs,
                                          std::span<const std::string> inputs) {
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const std::string& output = outputs[i];
        const auto refusal = [&](const Message& reason) {
            return Failure{say("will not write '{path}': {reason}", output, reason)};
        };
        const auto is_output = [&](const std::string& other) {
            return is_same_file(output, other);
        };
        const auto clashes = [&](const std::string& other) {
            return is_output(other) && !(is_written_in_place(output) && is_written_in_place(other));
        };
        if (is_named_like_source(output)) return refusal(say("it is named like a source file"));
        if (disk().is_special(output)) continue;
        if (std::ranges::any_of(inputs, is_output)) return refusal(say("it is also an input"));
        std::error_code ignored;
        if (is_named_like_source(fs::weakly_canonical(target_of(output), ignored).string())) {
            return refusal(say("it is a link to a source file"));
        }
        if (std::ranges::any_of(outputs.first(i), clashes)) {
            return refusal(say("another output goes to the same file"));
        }
    }
    return std::nullopt;
}

std::optional<Failure> stream_files(std::span<const StreamedFile> files) {
    std::vector<const StreamedFile*> replaced;
    std::vector<const StreamedFile*> in_place;
    for (const StreamedFile& file : files) {
        (is_written_in_place(file.path) ? in_place : replaced).push_back(&file);
    }
    if (std::optional<Failure> failure = replace_all(replaced)) return failure;
    // These come last, since a pipe's reader may keep us waiting, or leave and so end the process.
    for (const StreamedFile* file : in_place) {
        const std::error_code error = write_in_place(*file);
        if (error) return cannot_write(file->path, error);
    }
    return std::nullopt;
}

std::optional<Failure> write_files(std::span<const OutputFile> files) {
    std::vector<StreamedFile> streamed;
    streamed.reserve(files.size());
    for (const OutputFile& file : files) {
        streamed.push_back({file.path, [&file](const Sink& sink) { sink(file.contents); }});
    }
    return stream_files(streamed);
}

}  // namespace iskra
