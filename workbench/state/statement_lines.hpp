// Which statement each line of a source belongs to. That decides where a breakpoint goes, whatever
// code a level has made: it never leaves the function or the branch in which it was asked for.
#pragma once

#include <cstdint>
#include <vector>

#include "common/source.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace iskra::workbench {

class StatementLines {
public:
    /// What a line would do, if it were translated literally.
    enum class Role : std::uint8_t {
        NoStatement,
        Inert,     // As `pass`, `global` and a docstring are.
        Uncalled,  // It is in a function that nothing calls.
        Acts,
    };

    StatementLines() = default;

    /// `program` is the source's IR, or null.
    StatementLines(const SourceFile& source, const ognivo::ir::Program* program);

    /// A line inside a statement gives its first line; `def`, `else:` and `while True:` give the
    /// first statement of their block; a comment or a blank line gives the next statement of the
    /// block that it is in. Any other line gives itself.
    [[nodiscard]] int anchor_of(int line) const;

    [[nodiscard]] Role role_of(int line) const;

private:
    // By line number.
    std::vector<int> anchors_;
    std::vector<Role> roles_;
};

/// The same for assembly, where a label or a comment gives the instruction below it.
[[nodiscard]] int anchor_in_assembly(const SourceFile& source, int line);

}  // namespace iskra::workbench
