// What takes a program's room, and what to say when there is too little.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/diagnostic.hpp"
#include "common/memory_map.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/options.hpp"

namespace ognivo::link {

struct Footprint {
    int size = 0;   // Of code and data, linked routines included.
    int stack = 0;  // See stack_need.hpp.

    [[nodiscard]] bool fits() const { return size + stack <= iskra::kRamSize; }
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
        LabelledData,
        UnlabelledData,
        Gaps,
    };

    Kind kind = Kind::TopLevel;
    std::string name{};  // Of a function, a routine, a list or a label.
    int size = 0;
    iskra::Span span{};  // Where it is defined; no line for a part that is not in one place.

    [[nodiscard]] bool is_code() const { return kind < Kind::Variables; }
};

/// The table that `--stats` prints.
[[nodiscard]] std::string format_room(const Footprint& footprint, const std::vector<Part>& parts,
                                      iskra::Language language);

/// Says by how much the program does not fit, names its largest parts, and suggests the options
/// that have not been tried.
void report_misfit(const Footprint& footprint, std::vector<Part> parts, const Options& options,
                   iskra::Diagnostics& diagnostics);

/// False, with an error, for a program so many times too big that making its code just to measure
/// it would be slow.
[[nodiscard]] bool check_is_worth_generating(const ir::Program& program,
                                             iskra::Diagnostics& diagnostics);

/// The hint for any program that cannot be built because of its size.
inline constexpr iskra::Phrase kInterpretHint =
    iskra::phrase("'ognivo --interpret' runs a program of any size, without the machine");

}  // namespace ognivo::link
