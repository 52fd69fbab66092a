// The low-level IR: the optimised program as real instructions in real registers, but still in
// blocks and without addresses. The register allocator makes it, and the passes here finish it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/memory_map.hpp"
#include "ognivo/opt/ssa/ssa.hpp"
#include "ognivo/target/effects.hpp"

namespace ognivo::lir {

using iskra::Byte;
using iskra::kRegisterCount;
using iskra::Op;
using iskra::to_byte;
using opt::BlockId;
using opt::count_of;
using opt::FunctionId;
using opt::kNone;
using opt::next_id;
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

/// Drops the claims about a place whose contents change.
void withdraw(Claims& claims, Claim::Place place, int index);

struct Instruction {
    Op op = Op::Nop;
    Byte a = 0;
    Byte b = 0;
    Value operand{};   // A constant; or instead one of the next three.
    int slot = kNone;  // Where a spilled value is. PUSH and POP name the one that they replace.
    FunctionId callee = kNone;
    BlockId target = kNone;
    RegisterSet takes = 0;  // The arguments of a CALL, or the result of a RET.
    OriginId origin = 0;
    OriginId ends_in = kNone;  // For a call of outlined code: where in the source that ends.
    bool is_shared = false;    // With other code, for which `origin` is wrong.
    /// What holds just before it runs. Until `track_variables` only markers have one: they are NOPs
    /// that add it, or that withdraw all claims about a variable if it is `Nowhere`.
    Claims claims{};

    [[nodiscard]] bool is_marker() const { return op == Op::Nop; }
    [[nodiscard]] bool writes_a() const { return iskra::writes_register_a(op); }
    [[nodiscard]] RegisterSet reads() const { return target::read_by(op, a, b) | takes; }

    /// Whether it sets register `a` and does nothing else, wherever it runs.
    [[nodiscard]] bool is_plain_move() const {
        return op == Op::Ldi || op == Op::Mov || (op == Op::Ld && slot != kNone);
    }
    /// A fault is reported with its instruction's line and the calls that led there.
    [[nodiscard]] bool may_fault() const {
        return op == Op::Trap || op == Op::Call || op == Op::Push ||
               (op == Op::Ld && operand == opt::number(iskra::port::kIn));
    }
    [[nodiscard]] bool does_same(const Instruction& other) const {
        return op == other.op && a == other.a && b == other.b && operand == other.operand &&
               slot == other.slot && callee == other.callee;
    }

    /// A JMP to stand in its place: to the debugger the two are alike.
    [[nodiscard]] Instruction as_jump() const {
        return {.op = Op::Jmp, .origin = origin, .is_shared = is_shared, .claims = claims};
    }
    void withdraw(Claim::Place place, int index) { lir::withdraw(claims, place, index); }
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

    [[nodiscard]] const Instruction& first() const { return code.empty() ? exit : code.front(); }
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
    BlockId entry{0};
    std::vector<BlockId> order{};  // The blocks as laid out.
    std::vector<Slot> slots{};
    RegisterSet takes = 0;                       // Arguments are in R0, R1 and so on.
    RegisterSet gives = 0;                       // What a call of it is sure to set.
    RegisterSet clobbers = target::kEverything;  // What it may change.
    int result_register = 0;
    std::vector<bool> cells_written{};  // By a call of it.
    opt::Meter meter{};
};

struct Program {
    /// Numbered as in the module; the routines that `outline` makes come after those.
    std::vector<Function> functions{};
    /// The bytes that the slots of all functions share. After `share_slots`, the `slot` of an LD or
    /// ST is an index here.
    std::vector<Slot> cells{};
    bool has_claims = false;  // `track_variables` has run.

    [[nodiscard]] RegisterSet written_by(const Instruction& instruction) const {
        return instruction.op == Op::Call ? functions[instruction.callee].clobbers
                                          : target::written_by(instruction.op, instruction.a);
    }
};

/// And in one inlined call.
[[nodiscard]] bool are_on_one_line(const opt::Module& module, const Instruction& first,
                                   const Instruction& second);

/// The blocks that the entry leads to, itself first.
[[nodiscard]] std::vector<BlockId> reachable_blocks(const Function& fn);

/// For each block, the edges to it from those. The entry has one more, for the call.
[[nodiscard]] std::vector<int> count_ways_in(const Function& fn);

/// Solves a forward dataflow problem and returns each block's state on entry; nothing if it cannot
/// be reached. `through(block, state, side)` gives the state on the way out, or nothing if that
/// way is not taken. `meet(into, other)` combines two and says whether `into` changed.
template <typename State, typename Through, typename Meet>
[[nodiscard]] std::vector<std::optional<State>> solve_forwards(const Function& fn, State first,
                                                               Through through, Meet meet) {
    std::vector<std::optional<State>> entering(fn.blocks.size());
    entering[fn.entry] = std::move(first);
    std::vector<bool> is_pending(fn.blocks.size());
    is_pending[fn.entry] = true;
    for (bool is_done = false; !std::exchange(is_done, true);) {
        for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
            if (!is_pending[id]) continue;
            is_pending[id] = false;
            const Block& block = fn.blocks[id];
            fn.meter.spend(1 + block.code.size(), opt::kStepsToCopy);
            for (int side = 0; side < count_of(block.successors()); ++side) {
                std::optional<State> leaving = through(block, *entering[id], side);
                std::optional<State>& known = entering[block.next[side]];
                if (!leaving || (known && !meet(*known, *leaving))) continue;
                if (!known) known = std::move(leaving);
                is_pending[block.next[side]] = true;
                is_done = false;
            }
        }
    }
    return entering;
}

}  // namespace ognivo::lir
