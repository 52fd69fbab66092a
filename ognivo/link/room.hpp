// What takes a program's room: by part, and by source line.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/memory_map.hpp"
#include "common/source.hpp"

namespace ognivo::link {

struct Footprint {
    int size = 0;   // Of code and data, linked routines included.
    int stack = 0;  // See stack_need.hpp.

    [[nodiscard]] int total() const { return size + stack; }
    [[nodiscard]] bool fits() const { return total() <= iskra::kRamSize; }
};

struct Part {
    enum class Kind : std::uint8_t {
        // Code:
        TopLevel,
        Function,
        Routine,
        UnlabelledCode,
        // Data:
        Variables,
        List,
        Text,
        Tables,  // That the optimiser made to save work.
        LabelledData,
        UnlabelledData,
        Gaps,
    };

    Kind kind = Kind::TopLevel;
    std::string name{};  // Of a function, a routine, a list or a label.
    int size = 0;

    [[nodiscard]] bool is_code() const { return kind < Kind::Variables; }
};

/// The bytes that are there because of one line.
struct LineBytes {
    iskra::SourceLine line{};
    int code = 0;      // Its instructions, in every copy if its function was inlined.
    int data = 0;      // What it is first to assign, and the texts and cells that it alone uses.
    int routines = 0;  // Those of the library that it alone calls.
    int address = 0;   // Of the first of those bytes.

    [[nodiscard]] int total() const { return code + data + routines; }

    /// Counts something that has no line of its own.
    void add_used(const Part& part);

    bool operator==(const LineBytes&) const = default;
};

/// A routine, a text or a cell that several lines use, so that removing one would not free it.
/// Also what no line uses, such as a gap.
struct SharedBytes {
    Part part{};
    int address = 0;
    std::vector<iskra::SourceLine> users{};  // In order.
};

struct Room {
    std::vector<Part> parts{};  // By address. They add up to the size.

    // So do these two together.
    std::vector<LineBytes> lines{};     // By file and line.
    std::vector<SharedBytes> shared{};  // By address.
};

/// `room.lines`, after one for line 0 with all that is shared, if anything is.
[[nodiscard]] std::vector<LineBytes> bytes_by_line(const Room& room);

}  // namespace ognivo::link
