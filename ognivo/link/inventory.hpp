// Every statement of a linked program with what it belongs to, and the sums of those.
#pragma once

#include <string>
#include <vector>

#include "assembler/assembler.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/link/room.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

/// A label, an instruction or a piece of data.
struct Entry {
    Part part{};
    int address = 0;
    iskra::SourceLine line{};  // None if it is there for whichever lines use it.
    std::string defines{};     // A label.
    std::string uses{};        // Likewise.
};
using Inventory = std::vector<Entry>;

/// Of the generated code and data, which were made from `program`.
[[nodiscard]] Inventory take_inventory(const target::Assembly& assembly,
                                       const ir::Program& program);

/// Adds the statements of the assembly files and of the runtime library.
void add_assembled(Inventory& inventory, const iskra::assembler::Assembled& assembled);

/// What the entries leave of `size` counts as gaps.
[[nodiscard]] Room add_up(const Inventory& inventory, int size);

}  // namespace ognivo::link
