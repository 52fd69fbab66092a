// All that one student handed in, and which of it is the program.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/file_system.hpp"
#include "common/limits.hpp"
#include "grader/entrant.hpp"
#include "intake/listing.hpp"

namespace iskra::intake {

// For the archives of one student together.
inline constexpr std::uint64_t kMostArchiveBytes = 32 * limits::kMebibyte;
inline constexpr std::size_t kMostArchiveEntries = 10'000;
inline constexpr int kDeepestArchive = 3;

/// As a file system, it ignores letter case and takes either slash, as the student's did.
class Work final : public FileSystem {
public:
    /// `item.path` is the student's own name for it, and `place` is where it lies in the class.
    /// An archive stands for its files.
    void add(Item item, const std::string& place, int depth = 0);

    /// The program is the one file that is called `wanted`, or else the only source.
    [[nodiscard]] grader::Entrant choose(const std::string& wanted, bool may_be_numbered) const;

    [[nodiscard]] std::size_t file_count() const { return files_.size(); }
    [[nodiscard]] std::uint64_t archive_bytes() const { return archive_bytes_; }

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t limit) const override;
    [[nodiscard]] bool is_special(const std::string&) const override { return false; }
    [[nodiscard]] bool is_link(const std::string&) const override { return false; }
    [[nodiscard]] std::string real_path(const std::string& path) const override;
    [[nodiscard]] std::string identity(const std::string& path) const override;

private:
    struct File {
        Item item;
        std::string place;
    };

    [[nodiscard]] Result<Listing> open_archive(const Item& archive, int depth);
    [[nodiscard]] const File* find(std::string path) const;
    /// Nothing if no file's name fits.
    [[nodiscard]] std::optional<grader::Entrant> pick(
        const std::function<bool(const std::string&)>& fits) const;
    [[nodiscard]] grader::Refusal explain_absence() const;

    std::vector<File> files_;
    std::uint64_t archive_bytes_ = 0;
    std::size_t archive_entries_ = 0;
};

}  // namespace iskra::intake
