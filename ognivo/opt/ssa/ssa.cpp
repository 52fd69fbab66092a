#include "ognivo/opt/ssa/ssa.hpp"

#include <cassert>

#include "common/memory_map.hpp"
#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::opt {

Byte evaluate(Op op, Byte a, Byte b) {
    assert(is_pure(op));
    switch (op) {
        case Op::Add: return ir::evaluate(ir::Opcode::Add, a, b);
        case Op::Sub: return ir::evaluate(ir::Opcode::Sub, a, b);
        case Op::And: return ir::evaluate(ir::Opcode::And, a, b);
        case Op::Or: return ir::evaluate(ir::Opcode::Or, a, b);
        case Op::Xor: return ir::evaluate(ir::Opcode::Xor, a, b);
        case Op::Shl: return ir::evaluate(ir::Opcode::Shl, a, b);
        case Op::Shr: return ir::evaluate(ir::Opcode::Shr, a, b);
        case Op::Mul: return ir::evaluate(ir::Opcode::Mul, a, b);
        case Op::Div: return ir::evaluate(ir::Opcode::Div, a, b);
        case Op::Mod: return ir::evaluate(ir::Opcode::Mod, a, b);
        case Op::Min: return ir::evaluate(ir::Opcode::Min, a, b);
        case Op::Max: return ir::evaluate(ir::Opcode::Max, a, b);
        case Op::Slide: return to_byte(b < 0x80 ? a >> 1 : a << 1);
        case Op::Column: return to_byte(0x80 >> a % iskra::kScreenSize);
        case Op::NextColumn: return to_byte(a > 1 ? a >> 1 : 0x80);
        default: return to_byte(iskra::kScreen + a % iskra::kScreenSize);
    }
}

}  // namespace ognivo::opt
