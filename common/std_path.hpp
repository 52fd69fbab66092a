// Between our names of files, which are UTF-8, and the standard library's. On Windows it would take
// a plain string to be in the system's code page.
#pragma once

#include <filesystem>
#include <string>

#include "common/text.hpp"

namespace iskra {

inline constexpr bool kHasWindowsPaths = std::filesystem::path::preferred_separator == '\\';

/// Elsewhere a name may be any bytes, but on Windows those that are not UTF-8 would throw.
[[nodiscard]] inline std::filesystem::path to_path(const std::string& name) {
    const std::string text = kHasWindowsPaths ? to_valid_utf8(name) : name;
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string from_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace iskra
