// The text of a window as a recovery file holds it (format 1, in docs/formats.md).
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"

namespace iskra::desktop {

struct KeptDocument {
    std::string path{};  // Absolute; for a draft, only its name.
    bool is_draft = false;
    std::string text{};

    /// What the edits began from. Nothing if the file is known to hold that no longer.
    std::optional<std::string> saved{};

    bool operator==(const KeptDocument&) const = default;
};

struct KeptText {
    std::vector<KeptDocument> documents{};  // All the program's sources, the main one first.
    int shown = 0;                          // The cursor's document, row and column, from 0.
    int row = 0;
    int column = 0;

    bool operator==(const KeptText&) const = default;
};

[[nodiscard]] std::string to_recovery_file(const KeptText& kept);

/// `path` is for the message.
Result<KeptText> parse_recovery_file(std::string_view json, const std::string& path);

}  // namespace iskra::desktop
