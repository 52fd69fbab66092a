// The course's third optimisation: looks at neighbouring lines of assembly, and removes those that
// undo each other or do nothing.
#pragma once

#include "ognivo/target/assembly.hpp"

namespace ognivo::peephole {

/// A PUSH followed by a POP becomes a MOV, or nothing if the register is the same. A jump to the
/// next line goes.
[[nodiscard]] target::Assembly optimise(target::Assembly assembly);

}  // namespace ognivo::peephole
