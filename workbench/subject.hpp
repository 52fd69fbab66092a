// Something in the machine that the user can point at, to change it, watch it or ask who wrote it.
#pragma once

#include <cstdint>

namespace iskra::workbench {

struct Subject {
    enum class Kind : std::uint8_t { Register, Pc, Sp, Flag, Memory, Variable, Pixel };

    Kind kind = Kind::Register;
    /// Which register, flag (Z, C, N), address, variable of the debug information, or screen row.
    int index = 0;
    /// Which pixel of the row; or which number, character or text of a variable, counted in the
    /// order of printing, with -1 for a whole table.
    int item = 0;

    bool operator==(const Subject&) const = default;
};

[[nodiscard]] constexpr Subject pixel_at(int x, int y) {
    return {Subject::Kind::Pixel, y, x};
}

[[nodiscard]] constexpr Subject byte_at(int address) {
    return {Subject::Kind::Memory, address};
}

}  // namespace iskra::workbench
