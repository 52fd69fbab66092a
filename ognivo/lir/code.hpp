// The low-level IR: the optimised program as real instructions in real registers, but still in
// blocks and without addresses. The register allocator makes it, and the passes here finish it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ognivo/opt/ssa/ssa.hpp"
#include "ognivo/target/convention.hpp"

namespace ognivo::lir {

using iskra::Byte;
using iskra::kRegisterCount;
using iskra::Op;
using iskra::to_byte;
using opt::BlockId;
using opt::count_of;
using opt::FunctionId;
using opt::kNone;
using opt::OriginId;
using opt::Value;
using target::has;
using target::kAllRegisters;
using target::only;
using target::RegisterSet;

/// What a cycle and a byte are worth. Every search below the SSA form minimises their sum.
struct Prices {
    double cycle = 1;
    double byte = 1;

    [[nodiscard]] double of(Op op, double frequency) const {
        return frequency * cycle + iskra::size_of(op) * byte;
    }
};

/// For the debugger: the user's variable, plus `bias`, is in this place.
struct Claim {
    enum class Place : std::uint8_t { Register, Slot, Stack, Object, Constant, Nowhere };

    int variable = kNone;
    Place place = Place::Nowhere;
    int index = 0;  // Of the register, slot or object. A constant is 0, so it is all in the bias.
    Value bias = opt::number(0);

    auto operator<=>(const Claim&) const = default;
};
using Claims = std::vector<Claim>;  // Sorted.

struct Instruction {
    Op op = Op::Nop;
    Byte a = 0;
    Byte b = 0;
    Value operand{};  // A constant; or instead one of the next three.
    int slot =
        kNone;  // The byte that a spilled value is in. PUSH and POP name the one they replace.
    FunctionId callee = kNone;
    BlockId target = kNone;
    OriginId origin = 0;
    bool is_shared = false;  // With other code, for which `origin` is wrong.
    /// What holds just before it runs. Until `track_variables` only markers have one: they are NOPs
    /// that add it, or that withdraw all claims about a variable if it is `Nowhere`.
    Claims claims{};

    [[nodiscard]] bool is_marker() const { return op == Op::Nop; }
    [[nodiscard]] bool writes_a() const { return iskra::writes_register_a(op); }
};

struct Block {
    std::vector<Instruction> code{};
    /// How it ends: JMP to `next[0]`; JZ or JC to `next[0]`, or else on to `next[1]`; or RET, HLT
    /// or TRAP. The layout adds the instructions for that to `code`.
    Instruction exit{};
    std::array<BlockId, 2> next{kNone, kNone};
    double chance = 1;  // Of `next[0]`.
    double frequency = 0;
    std::string_view cause{};  // Of a TRAP.

    [[nodiscard]] std::span<const BlockId> successors() const {
        return {next.data(), next[1] != kNone ? 2U : next[0] != kNone ? 1U : 0U};
    }
};

struct Slot {
    std::optional<Byte> preset{};  // Its first value, if the image holds that.
    int stack_address = kNone;     // If it has moved to the stack, and is always at the same depth.
};

struct Function {
    std::vector<Block> blocks{};
    BlockId entry = 0;
    std::vector<BlockId> order{};  // The blocks as laid out.
    std::vector<Slot> slots{};
    RegisterSet clobbers = kAllRegisters;  // By a call of it.
    int result_register = 0;               // Arguments are in R0, R1 and so on.
    std::vector<bool> cells_written{};     // By a call of it.
    opt::Meter meter{};
};

struct Program {
    std::vector<Function> functions{};  // Numbered as in the module.
    /// The bytes that the slots of all functions share. After `share_slots`, the `slot` of an LD or
    /// ST is an index here.
    std::vector<Slot> cells{};
};

/// The blocks that the entry leads to, itself first.
[[nodiscard]] std::vector<BlockId> reachable_blocks(const Function& fn);

/// Solves a forward dataflow problem and returns each block's state on entry; nothing if it cannot
/// be reached. `through(block, state, side)` gives the state on the way out, and `meet(into,
/// other)` combines two and says whether `into` changed.
template <typename State, typename Through, typename Meet>
[[nodiscard]] std::vector<std::optional<State>> solve_forwards(const Function& fn, State first,
                                                               Through through, Meet meet) {
    std::vector<std::optional<State>> entering(fn.blocks.size());
    entering[fn.entry] = std::move(first);
    std::vector<bool> is_pending(fn.blocks.size());
    is_pending[fn.entry] = true;
    for (bool is_done = false; !std::exchange(is_done, true);) {
        for (BlockId id = 0; id < count_of(fn.blocks); ++id) {
            if (!is_pending[id]) continue;
            is_pending[id] = false;
            const Block& block = fn.blocks[id];
            fn.meter.spend(1 + block.code.size(), opt::kStepsToCopy);
            for (int side = 0; side < count_of(block.successors()); ++side) {
                State leaving = through(block, *entering[id], side);
                std::optional<State>& known = entering[block.next[side]];
                if (known && !meet(*known, leaving)) continue;
                if (!known) known = std::move(leaving);
                is_pending[block.next[side]] = true;
                is_done = false;
            }
        }
    }
    return entering;
}

}  // namespace ognivo::lir
