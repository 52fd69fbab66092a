#include "pictures/lamps.hpp"

#include <algorithm>

namespace iskra::lamps {

std::vector<Byte> paint(const Screen& screen) {
    constexpr int kLampMargin = 2;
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

}  // namespace iskra::lamps
