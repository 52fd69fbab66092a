// Debian has no cgif for Windows. The page, which comes with those commands, has its own encoder.
#include "pictures/pictures.hpp"

namespace iskra {

Result<std::string> to_gif(const Animation& /*animation*/) {
    return Failure{say(
        "this build has no GIF library; open the program in the page, and download the GIF there")};
}

}  // namespace iskra
