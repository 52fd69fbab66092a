#include "pictures/pictures.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <cgif.h>

// stb is one header, which most systems ship without a library.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace iskra {
namespace {

constexpr int kLampPitch = 32;  // In pixels, as are the next two.
constexpr int kLampMargin = 2;
constexpr int kSide = kLampPitch * kScreenSize;

enum Ink : Byte { kBoard, kDarkLamp, kLitLamp, kInkCount };

constexpr int kChannels = 3;
using Palette = std::array<Byte, std::size_t{kInkCount} * kChannels>;
constexpr Palette kPalette{0x14, 0x14, 0x18, 0x2C, 0x2A, 0x2E, 0xFF, 0xB0, 0x30};

/// An ink for each pixel, row by row.
std::vector<Byte> paint(const Screen& screen) {
    std::vector<Byte> inks(std::size_t{kSide} * kSide, kBoard);
    for (int y = 0; y < kScreenSize; ++y) {
        for (int row = kLampMargin; row < kLampPitch - kLampMargin; ++row) {
            for (int x = 0; x < kScreenSize; ++x) {
                const int start = (y * kLampPitch + row) * kSide + x * kLampPitch + kLampMargin;
                std::fill_n(inks.begin() + start, kLampPitch - 2 * kLampMargin,
                            is_lit(screen, x, y) ? kLitLamp : kDarkLamp);
            }
        }
    }
    return inks;
}

}  // namespace

Result<std::string> to_png(const Screen& screen) {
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

Result<std::string> to_gif(const Animation& animation) {
    std::string file;
    Palette palette = kPalette;
    CGIF_Config config{};
    config.pGlobalPalette = palette.data();
    config.numGlobalPaletteEntries = kInkCount;
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = config.height = kSide;
    config.pContext = &file;
    config.pWriteFn = [](void* target, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(target)->append(data, data + size);
        return 0;
    };

    const Failure failure{say("cannot make the GIF")};
    CGIF* gif = cgif_newgif(&config);
    if (gif == nullptr) return failure;
    for (const GifFrame& frame : gif_frames(animation.pictures())) {
        std::vector<Byte> inks = paint(frame.screen);
        CGIF_FrameConfig frame_config{};
        frame_config.pImageData = inks.data();
        frame_config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame_config.delay = static_cast<std::uint16_t>(frame.delay);
        if (cgif_addframe(gif, &frame_config) != CGIF_OK) break;  // Closing reports it.
    }
    if (cgif_close(gif) != CGIF_OK) return failure;
    return file;
}

}  // namespace iskra
