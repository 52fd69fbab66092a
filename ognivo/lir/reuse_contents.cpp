// Where the registers' contents are known, as they are at reset, after a loop has counted down or
// after a store, a load is often needless, or one byte does its work. An LDI or an LD takes two.
//
// Every register and cell goes on holding what it did, so the debugger's claims stay true.
#include <algorithm>

#include "ognivo/lir/contents.hpp"
#include "ognivo/lir/liveness.hpp"
#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {
namespace {

bool changes_nothing(const Instruction& instruction, const Contents& known, RegisterSet live) {
    const Contents::Register& a = known[instruction.a];
    if (loads_slot(instruction) || stores_slot(instruction)) return a.cell == instruction.slot;
    switch (instruction.op) {
        case Op::Ldi: return a.constant == instruction.operand;
        case Op::Mov: return known.are_equal(instruction.a, instruction.b);
        case Op::Or:
            return instruction.a == instruction.b && known.zero_flag_tells(instruction.a) &&
                   (live & target::kCarryFlag) == 0;
        default: return false;
    }
}

void become(Instruction& instruction, Op op, int b) {
    instruction.op = op;
    instruction.b = to_byte(b);
    instruction.operand = {};
    instruction.slot = kNone;
}

void shorten_constant(Instruction& load, const Contents& known, bool may_set_flags) {
    for (const Op op : {Op::Mov, Op::Xor, Op::Inc, Op::Dec, Op::Shl, Op::Shr, Op::Add, Op::Sub,
                        Op::And, Op::Or}) {
        if (op != Op::Mov && !may_set_flags) return;
        const int choices = iskra::has_register_b(iskra::info(op).form) ? kRegisterCount : 1;
        for (int b = 0; b < choices; ++b) {
            if (known.result_of({.op = op, .a = load.a, .b = to_byte(b)}) == load.operand) {
                return become(load, op, b);
            }
        }
    }
}

void shorten_access(Instruction& access, const Contents& known) {
    for (int r = 0; r < kRegisterCount; ++r) {
        if (loads_slot(access) && known[r].cell == access.slot) return become(access, Op::Mov, r);
        // The linker goes by a store's operand to tell when a variable is half assigned.
        const bool may_lose_name = access.op == Op::Ld || access.operand.is_number();
        if (access.operand.exists() && known[r].constant == access.operand && may_lose_name &&
            !access.may_fault()) {
            return become(access, access.op == Op::Ld ? Op::LdIndirect : Op::StIndirect, r);
        }
    }
}

// Reading the original in place of a copy may leave the MOV with no reader.
void read_originals(Instruction& instruction, const Contents& known) {
    const auto to_original = [&](Byte& r) {
        if (has(instruction.reads(), r) && known[r].copy_of != kNone) r = to_byte(known[r].copy_of);
    };
    if (instruction.op == Op::Call || (instruction.writes_a() && instruction.a == instruction.b)) {
        return;
    }
    if (iskra::has_register_b(iskra::info(instruction.op).form)) to_original(instruction.b);
    if (!instruction.writes_a()) to_original(instruction.a);
}

}  // namespace

bool reuse_contents(Function& fn, bool is_main, const Program& program) {
    const std::vector<std::optional<Contents>> entering = contents_on_entry(fn, is_main, program);
    bool changed = false;
    const Liveness liveness(fn, program);

    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        Contents known = entering[id].value_or(Contents{});
        known.forget_flags();  // An LDI in an earlier block may just have come to set them.
        std::vector<Instruction>& code = fn.blocks[id].code;
        const std::vector<RegisterSet> live_after = liveness.after_each(fn.blocks[id]);
        for (std::size_t i = 0; i < code.size(); ++i) {
            Instruction& instruction = code[i];
            if (changes_nothing(instruction, known, live_after[i])) {
                instruction.op = Op::Nop;
                changed = true;
                continue;
            }
            const Op before = instruction.op;
            if (instruction.op == Op::Ldi) {
                shorten_constant(instruction, known, (live_after[i] & target::kFlags) == 0);
            } else if (instruction.op == Op::Ld || instruction.op == Op::St) {
                shorten_access(instruction, known);
            }
            changed |= instruction.op != before;
            read_originals(instruction, known);
            known.apply(instruction, program);
        }
        std::erase_if(code, [](const Instruction& old) { return old.op == Op::Nop; });
    }
    return changed;
}

}  // namespace ognivo::lir
