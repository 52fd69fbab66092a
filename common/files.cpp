#include "common/files.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>
#include <vector>

#include <fmt/core.h>

#include "common/limits.hpp"

namespace iskra {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Failure cannot(std::string_view verb, const std::string& path, std::error_code error) {
    return {fmt::format("cannot {} '{}': {}", verb, path, error.message())};
}

// Absolute, with symbolic links followed, even to a file that does not exist yet.
fs::path resolved(const std::string& path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    fs::path target = fs::absolute(path, ignored);
    for (int links = 0; links < kMostLinks && fs::is_symlink(target, ignored); ++links) {
        target = target.parent_path() / fs::read_symlink(target, ignored);
    }
    const fs::path canonical = fs::weakly_canonical(target, ignored);
    return canonical.empty() ? target : canonical;
}

bool is_same_file(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return resolved(a) == resolved(b) || fs::equivalent(a, b, ignored);
}

bool is_named_like_source(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".py" || extension == ".asm" || extension == ".s" || extension == ".toml";
}

std::error_code write_whole(const fs::path& path, const std::string& contents, const char* mode) {
    const File file(std::fopen(path.c_str(), mode));
    if (!file || std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
        std::fflush(file.get()) != 0) {
        return last_error();
    }
    return {};
}

// New contents that wait beside their target, and are removed unless they replace it.
class Draft {
public:
    explicit Draft(const OutputFile& file)
        : file_(file),
          target_(resolved(file.path)),
          draft_(target_.parent_path() / fmt::format(".iskra-{:08x}", std::random_device{}())) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { std::remove(draft_.c_str()); }

    [[nodiscard]] const std::string& path() const { return file_.path; }

    [[nodiscard]] std::error_code write() const {
        std::error_code ignored;
        const fs::file_status old = fs::status(target_, ignored);
        // Renaming would replace even a file that is protected from writing.
        if (fs::exists(old) && !File(std::fopen(target_.c_str(), "ab"))) return last_error();
        const std::error_code error = write_whole(draft_, file_.contents, "wbx");
        if (!error && fs::exists(old)) fs::permissions(draft_, old.permissions(), ignored);
        return error;
    }

    [[nodiscard]] std::error_code replace_target() const {
        std::error_code error;
        fs::rename(draft_, target_, error);
        return error;
    }

private:
    const OutputFile& file_;
    fs::path target_;
    fs::path draft_;
};

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) return cannot("read", path, last_error());

    std::string contents;
    std::array<char, 4096> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        contents.append(chunk.data(), count);
        if (contents.size() > limit) {
            const std::string stated = limit % limits::kMebibyte == 0
                                           ? fmt::format("{} MiB", limit / limits::kMebibyte)
                                           : fmt::format("{} bytes", limit);
            return Failure{fmt::format("'{}' is longer than the limit of {}", path, stated)};
        }
    }
    if (std::ferror(file.get()) != 0) return cannot("read", path, last_error());
    return contents;
}

Result<SourceFile> read_source(const std::string& path) {
    Result<std::string> text = read_file(path, limits::kSourceBytes);
    if (!text) return text.failure();
    return SourceFile(path, std::move(*text));
}

std::string extension_of(const std::string& path) {
    std::string extension = fs::path(path).extension().string();
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return extension;
}

std::string with_extension(const std::string& path, const std::string& extension) {
    return fs::path(path).replace_extension(extension).string();
}

bool is_special_file(const std::string& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::exists(status) && !fs::is_regular_file(status);
}

std::optional<Failure> check_output_paths(std::span<const std::string> outputs,
                                          std::span<const std::string> inputs) {
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const std::string& output = outputs[i];
        const auto refusal = [&](std::string_view reason) {
            return Failure{fmt::format("will not write '{}': {}", output, reason)};
        };
        const auto is_output = [&](const std::string& other) {
            return is_same_file(output, other);
        };
        if (is_named_like_source(output)) return refusal("it is named like a source file");
        if (is_special_file(output)) continue;
        if (std::ranges::any_of(inputs, is_output)) return refusal("it is also an input");
        if (is_named_like_source(resolved(output).string())) {
            return refusal("it is a link to a source file");
        }
        if (std::ranges::any_of(outputs.first(i), is_output)) {
            return refusal("another output goes to the same file");
        }
    }
    return std::nullopt;
}

std::optional<Failure> write_files(std::span<const OutputFile> files) {
    std::vector<std::unique_ptr<Draft>> drafts;
    for (const OutputFile& file : files) {
        const std::error_code error =
            is_special_file(file.path)
                ? write_whole(file.path, file.contents, "wb")
                : drafts.emplace_back(std::make_unique<Draft>(file))->write();
        if (error) return cannot("write", file.path, error);
    }
    for (const std::unique_ptr<Draft>& draft : drafts) {
        if (const std::error_code error = draft->replace_target()) {
            return cannot("write", draft->path(), error);
        }
    }
    return std::nullopt;
}

}  // namespace iskra
