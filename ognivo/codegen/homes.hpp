// Tells the debugger where variables are, at -O0 and -O1.
#pragma once

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::codegen {

/// Globals and lists are always in their cells, and an argument is where the caller left it until
/// it is stored. A local's cell holds another call's value until this call stores to it, so as a
/// home it `needs_store` wherever some path has not done that.
/// `assembly` must have been generated from `program`.
[[nodiscard]] target::Assembly add_homes(target::Assembly assembly, const ir::Program& program);

}  // namespace ognivo::codegen
