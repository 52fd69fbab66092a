#include "common/image.hpp"

#include <algorithm>

namespace iskra {

Result<Image> parse_image(std::string_view contents) {
    if (contents.size() != kMemorySize) {
        return Failure{say_plural("it has {count} byte, and an image has 256",
                                  "it has {count} bytes, and an image has 256", contents.size())};
    }
    Image image;
    std::ranges::copy(contents, image.bytes.begin());
    if (image.floor() > kRamSize) {
        return Failure{say("its stack floor (byte F8) is {floor:02X}, above F0", image.floor())};
    }
    if (contents.find_first_not_of('\0', Image::kFloorAddress + 1) != std::string_view::npos) {
        return Failure{say("bytes F9 to FF are not all 0")};
    }
    return image;
}

std::string to_file_contents(const Image& image) {
    return {image.bytes.begin(), image.bytes.end()};
}

}  // namespace iskra
