#include "common/image.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace iskra {

Result<Image> parse_image(std::string_view contents) {
    if (contents.size() != kMemorySize) {
        return Failure{fmt::format("not an Iskra-8 image: it has {} bytes, and an image has 256",
                                   contents.size())};
    }
    Image image;
    std::ranges::copy(contents, image.bytes.begin());
    if (image.floor() > kRamSize) {
        return Failure{fmt::format(
            "not an Iskra-8 image: its stack floor (byte F8) is {:02X}, above F0", image.floor())};
    }
    if (contents.find_first_not_of('\0', Image::kFloorAddress + 1) != std::string_view::npos) {
        return Failure{"not an Iskra-8 image: bytes F9 to FF are not all 0"};
    }
    return image;
}

std::string to_file_contents(const Image& image) {
    return {image.bytes.begin(), image.bytes.end()};
}

}  // namespace iskra
