// The writing half of files.hpp.
#include <cerrno>
#include <cstdio>
#include <list>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <system_error>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

#include "host/files.hpp"
#include "host/os.hpp"
#include "host/system_error.hpp"

namespace iskra {
namespace {

std::error_code error_in_errno() {
    return {errno, std::generic_category()};
}

// The same under every name of a file, even of one that does not exist yet.
std::string key_of(const std::string& path) {
    const std::string identity = os::identity(path);
    return identity.empty() ? os::comparable(os::target_of(path)) : identity;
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
    if (to_disk && !os::sync_file(descriptor)) return error_in_errno();
    return std::fclose(owner.release()) == 0 ? std::error_code() : error_in_errno();
}

// New contents that wait beside their target, and are removed unless they replace it.
class Draft {
public:
    explicit Draft(const StreamedFile& file)
        : file_(file),
          target_(os::target_of(file.path)),
          draft_(beside(target_, fmt::format(".iskra-{:08x}", std::random_device{}()))) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { os::remove_file(draft_); }

    [[nodiscard]] const std::string& path() const { return file_.path; }
    [[nodiscard]] std::string folder() const { return beside(target_, "."); }

    [[nodiscard]] std::error_code write() const {
        return fill(os::create_draft(draft_, target_), file_, true);
    }

    [[nodiscard]] std::error_code replace_target() const {
        return os::replace(draft_, target_) ? std::error_code() : error_in_errno();
    }

private:
    const StreamedFile& file_;
    std::string target_;
    std::string draft_;
};

std::optional<Failure> replace_all(std::span<const StreamedFile* const> files) {
    std::list<Draft> drafts;
    for (const StreamedFile* file : files) {
        const std::error_code error = drafts.emplace_back(*file).write();
        if (error) return cannot_write(file->path, error);
    }
    std::set<std::string> folders;
    for (const Draft& draft : drafts) {
        const std::error_code error = draft.replace_target();
        if (error) return cannot_write(draft.path(), error);
        folders.insert(draft.folder());
    }
    for (const std::string& folder : folders) os::sync_folder(folder);
    return std::nullopt;
}

}  // namespace

Failure cannot_write(const std::string& path, std::error_code error) {
    return {say("cannot write '{path}': {reason}", path, describe_error(error))};
}

Failure will_not_write(const std::string& path, const Message& reason) {
    return {say("will not write '{path}': {reason}", path, reason)};
}

bool is_written_in_place(const std::string& path) {
    return os::is_written_in_place(path);
}

std::optional<Failure> check_output_paths(std::span<const std::string> outputs,
                                          std::span<const std::string> inputs) {
    std::set<std::string> input_keys;
    for (const std::string& input : inputs) input_keys.insert(key_of(input));
    std::map<std::string, bool> is_in_place_by_key;
    for (const std::string& output : outputs) {
        if (is_named_like_source(output))
            return will_not_write(output, say("it is named like a source file"));
        if (disk().is_special(output)) continue;
        const std::string key = key_of(output);
        if (input_keys.contains(key)) return will_not_write(output, say("it is also an input"));
        if (is_named_like_source(os::target_of(output)) ||
            is_named_like_source(os::real_path(output))) {
            return will_not_write(output, say("it is a link to a source file"));
        }
        const bool is_in_place = is_written_in_place(output);
        const auto [earlier, is_first] = is_in_place_by_key.emplace(key, is_in_place);
        if (!is_first && !(is_in_place && earlier->second)) {
            return will_not_write(output, say("another output goes to the same file"));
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
    std::optional<Failure> failure;
    os::hold_interruptions([&] { failure = replace_all(replaced); });
    if (failure) return failure;
    // These come last, since a pipe's reader may keep us waiting, or leave and so end the process.
    for (const StreamedFile* file : in_place) {
        const std::error_code error = fill(os::open_in_place(file->path), *file, false);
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
