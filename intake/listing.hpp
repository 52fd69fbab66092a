// What a folder or an archive holds. Nothing is unpacked to the disk, and no link is followed.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"

namespace iskra::intake {

inline constexpr std::size_t kMostFiles = 100'000;  // In a class, with those in its archives.
inline constexpr std::size_t kLongestPath = 1000;   // In bytes.

struct Item {
    std::string path{};  // Decoded, with '/' between its parts, none of which is "." or "..".
    bool is_folder = false;
    std::uint64_t size = 0;
    /// Gives at most `size` bytes. It shares nothing with other calls, even after a fork.
    std::function<Result<std::string>()> read{};
    std::optional<Message> trouble{};  // Why it cannot be read: a reason to follow a colon.
};

class Listing {
public:
    /// Takes the path as it is stored. What systems and editors leave behind, such as `__MACOSX`,
    /// only shows that its folder exists. So does a path that leads outside, or is too long.
    void add(Item item);

    /// Whether `add` would keep a file or folder of this name.
    [[nodiscard]] static bool is_wanted(std::string_view name);

    [[nodiscard]] bool is_full() const { return items.size() > kMostFiles; }

    std::vector<Item> items;
    std::vector<std::string> strays;  // The first few paths that lead outside or are too long.
};

/// A reason to follow a colon.
[[nodiscard]] Failure too_many_files(std::size_t limit);

/// Leaves out the files and folders that are really at one of the `ignored` paths. Stops once the
/// listing is full.
[[nodiscard]] Result<Listing> list_folder(const std::string& folder,
                                          std::span<const std::string> ignored);

/// These fail with a reason to follow a colon. Both stop once the listing is full.
[[nodiscard]] Result<Listing> list_zip(const std::string& path, std::size_t most_entries);
[[nodiscard]] Result<Listing> list_zip(const Item& archive, std::size_t most_entries);

}  // namespace iskra::intake
