// The 256-byte file that the assembler writes and the machine loads (format 1).
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/memory_map.hpp"
#include "common/result.hpp"

namespace iskra {

struct Image {
    static constexpr int kFloorAddress = 0xF8;

    std::array<Byte, kMemorySize> bytes{};

    /// One past the highest RAM byte assembled: the program's size, and the limit of its stack.
    [[nodiscard]] constexpr Byte floor() const { return bytes[kFloorAddress]; }

    constexpr bool operator==(const Image&) const = default;
};

/// The image in a file's contents, or why they are not one: a reason to follow a colon.
[[nodiscard]] Result<Image> parse_image(std::string_view contents);

[[nodiscard]] std::string to_file_contents(const Image& image);

}  // namespace iskra
