// From the stack IR of whole numbers to byte IR, which is all that the back ends know.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/narrow/back_end.hpp"

namespace ognivo::narrow {

/// The variables of byte IR that hold a variable, or the lists that hold a list. Item i of a list
/// is at place i in both.
struct Bytes {
    int low = 0;
    std::optional<int> high{};  // None if every value fits in one byte, whatever the type says.
    bool is_signed = false;     // The one or two bytes are a number in two's complement.

    bool operator==(const Bytes&) const = default;
};

/// What a function hands over with Return: the low byte on the stack, and any high one in a global.
/// Those are the low bytes of a number from `least` to `most`.
struct Returned {
    int least = 0;
    int most = 0;
    std::optional<int> high{};  // A variable of byte IR.
};

struct Narrowed {
    /// Byte IR. Functions keep their indexes, and lists their lengths.
    ir::Program program{};
    /// By index in the whole program. Nothing for a temporary: those share their bytes.
    std::vector<std::optional<Bytes>> variables{};
    std::vector<Bytes> lists{};
    std::vector<Returned> results{};  // By function.

    /// Whether any variable or list takes two bytes for a number.
    [[nodiscard]] bool has_high_bytes() const;
};

/// One wide product becomes a loop of hundreds of instructions, so their number needs a limit.
inline constexpr int kMostInstructions = 50'000;
struct TooLong {};

/// The result prints, draws and traps just as `whole` does, unless --unchecked lets a fault
/// through. Throws TooLong past the limit.
[[nodiscard]] Narrowed narrow(const ir::Program& whole, BackEnd back_end);

}  // namespace ognivo::narrow
