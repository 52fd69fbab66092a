// Which registers and flags an instruction reads and writes. For a CALL or a RET that depends on
// the function's convention, which is not known here.
#pragma once

#include "common/isa.hpp"
#include "ognivo/target/convention.hpp"

namespace ognivo::target {

[[nodiscard]] constexpr RegisterSet read_by(iskra::Op op, int a, int b) {
    using iskra::Op;
    if (op == Op::Jz || op == Op::Jnz) return kZeroFlag;
    if (op == Op::Jc) return kCarryFlag;
    if (op == Op::Xor && a == b) return 0;  // This gives 0, whatever was there.
    const bool reads_a =
        iskra::sets_flags(op) || op == Op::St || op == Op::StIndirect || op == Op::Push;
    const bool reads_b = iskra::has_register_b(iskra::info(op).form);
    return (reads_a ? only(a) : 0) | (reads_b ? only(b) : 0);
}

[[nodiscard]] constexpr RegisterSet written_by(iskra::Op op, int a) {
    return (iskra::writes_register_a(op) ? only(a) : 0) | (iskra::sets_flags(op) ? kFlags : 0);
}

}  // namespace ognivo::target
