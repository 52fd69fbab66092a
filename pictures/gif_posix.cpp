#include <cstdint>
#include <vector>

#include <cgif.h>

#include "pictures/lamps.hpp"
#include "pictures/pictures.hpp"

namespace iskra {

Result<std::string> to_gif(const Animation& animation) {
    using namespace lamps;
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
