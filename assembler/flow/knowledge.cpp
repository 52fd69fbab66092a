#include "assembler/flow/knowledge.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

namespace iskra::assembler::flow {
namespace {

bool keep_common(std::span<Value> ours, std::span<const Value> theirs) {
    bool has_changed = false;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        if (!ours[i] || ours[i] == theirs[i]) continue;
        ours[i].reset();
        has_changed = true;
    }
    return has_changed;
}

}  // namespace

Knowledge::Knowledge(const Image& image) {
    std::copy_n(image.bytes.begin(), kRamSize, ram.begin());
}

bool Knowledge::merge(const Knowledge& other) {
    const bool lost_register = keep_common(reg, other.reg);
    return keep_common(ram, other.ram) || lost_register;
}

void Knowledge::forget_registers() {
    reg.fill(std::nullopt);
    flags.set();
}

Value Knowledge::load(Value address) const {
    return address && *address < kRamSize ? ram[*address] : std::nullopt;
}

// An unknown operand is tried with a few values, which between them give every pair of flags that
// any value would. If they all give one result, so does every value.
void Knowledge::compute(const Instruction& instruction) {
    const bool has_second = has_register_b(info(instruction.op).form);
    const Value first = reg[instruction.a];
    const Value second = has_second ? reg[instruction.b] : Byte{0};
    const Byte other = first.value_or(second.value_or(0));
    const std::array<Byte, 6> trials{0, 1, 128, 255, other, to_byte(-other)};

    Value result = alu(instruction.op, first.value_or(0), second.value_or(0)).value;
    flags.reset();
    for (const Byte a : first ? std::span(&*first, 1) : trials) {
        const Value known_b = has_second && instruction.a == instruction.b ? a : second;
        for (const Byte b : known_b ? std::span(&*known_b, 1) : trials) {
            const auto [value, carry] = alu(instruction.op, a, b);
            flags.set((value == 0 ? 2 : 0) + (carry ? 1 : 0));
            if (result != value) result.reset();
        }
    }
    if (instruction.op != Op::Cmp) reg[instruction.a] = result;
}

std::bitset<4> Knowledge::flags_that_take(Op jump) const {
    switch (jump) {
        case Op::Jz: return flags & std::bitset<4>(0b1100);
        case Op::Jnz: return flags & std::bitset<4>(0b0011);
        case Op::Jc: return flags & std::bitset<4>(0b1010);
        default: return flags;
    }
}

}  // namespace iskra::assembler::flow
