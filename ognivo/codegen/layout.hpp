// Where a program keeps its data at -O0 and -O1, and how its functions call each other.
//
// Every variable has one cell, a byte after the code. A call passes its first arguments in R0 to
// R2 and the others in memory, and gets its result in R0. A recursive function, and no other,
// pushes what its cells hold when it starts, and puts that back before it returns.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ognivo/call_graph.hpp"
#include "ognivo/codegen/emitter.hpp"
#include "ognivo/target/labels.hpp"

namespace ognivo::codegen {

inline constexpr int kRegisterArguments = 3;

/// Cells are saved and restored through this register. No assignment stores from it.
inline constexpr Byte kSavingRegister = kR3;

class Layout {
public:
    explicit Layout(const ir::Program& source);

    /// Whether it is a routine that the runtime library has, whose code is used in its place.
    [[nodiscard]] bool is_in_library(int function) const;

    /// The variables of `function` that have a cell: those that its code or another's uses.
    [[nodiscard]] const std::vector<int>& cells(int function) const { return cells_[function]; }

    /// Where a caller puts the argument for a parameter that has no register. That is the
    /// parameter's own cell, unless the function is recursive and has yet to save it.
    [[nodiscard]] const std::string& inbox(int parameter) const;

    /// The label of a text, which from now on has a place in the image.
    [[nodiscard]] const std::string& text(int index);

    void emit_data(Emitter& out) const;

    const ir::Program& program;
    const CallGraph calls;
    target::Labels labels;

private:
    std::vector<std::vector<int>> cells_;
    std::map<int, std::string> inboxes_;
    std::map<int, std::string> texts_;
};

}  // namespace ognivo::codegen
