#include <vector>

#include "pictures/lamps.hpp"
#include "pictures/pictures.hpp"

// stb is one header, which most systems ship without a library.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace iskra {

Result<std::string> to_png(const Screen& screen) {
    using namespace lamps;
    std::vector<Byte> pixels;
    for (const Byte ink : paint(screen)) {
        for (int channel = 0; channel < kChannels; ++channel) {
            pixels.push_back(kPalette[ink * kChannels + channel]);
        }
    }
    std::string file;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &file, kSide, kSide, kChannels, pixels.data(), 0) == 0) {
        return Failure{say("cannot make the PNG")};
    }
    return file;
}

}  // namespace iskra
