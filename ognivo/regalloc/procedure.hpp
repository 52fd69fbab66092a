// A function as the register allocator sees it: steps on variables, each with the recipes (the
// machine instructions) that could do it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ognivo/lir/code.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::regalloc {

using iskra::kRegisterCount;
using iskra::Op;
using iskra::to_byte;
using lir::Prices;
using opt::BlockId;
using opt::count_of;
using opt::FunctionId;
using opt::kNone;
using opt::OriginId;
using opt::Value;

/// What a register can hold: an SSA value, several of them that phis join, or a constant. Constants
/// compete for registers like the rest, but never need saving.
using Var = std::uint16_t;
inline constexpr Var kNothing = 0;

/// How the flags that a recipe leaves settle a block's branch.
struct Answer {
    BlockId block = kNone;
    Op jump = Op::Jz;    // JZ or JC
    int taken_side = 0;  // The edge to follow when that flag is set.
};

struct Recipe {
    enum class Kind : std::uint8_t {
        Reads,       // `op Ra, Rb`, leaving Ra as it is.
        Overwrites,  // `op Ra, Rb`, with the result in Ra. A copy does so 0 times.
        ToSlot,      // Stores `a` straight to the result's byte of memory.
        Preset,      // Has the image hold the constant `a` in that byte.
    };

    Kind kind = Kind::Overwrites;
    Op op = Op::Nop;
    Var a = kNothing;
    Var b = kNothing;
    int times = 1;
    Value address{};  // For an LD or ST with a fixed address.
    std::vector<Answer> answers{};
    double penalty = 0;  // For the JMP that it makes the layout need.
};

struct Step {
    enum class Kind : std::uint8_t { Operation, Call, Marker };

    Kind kind = Kind::Operation;
    OriginId origin = 0;
    Var result = kNothing;
    std::vector<Recipe> recipes{};  // They read the same variables, constants apart.

    FunctionId callee = kNone;
    std::array<Var, kRegisterCount> arguments{};

    /// A marker's claim. If there is a `holder`, its place is wherever that is at the time.
    lir::Claim claim{};
    Var holder = kNothing;
    const opt::Instruction* assignment = nullptr;  // The SSA marker, if it stands for one.

    [[nodiscard]] bool is_marker() const { return kind == Kind::Marker; }

    template <typename Visit>
    void for_each_use(Visit visit) const {
        for (const Recipe& recipe : recipes) {
            visit(recipe.a);
            visit(recipe.b);
        }
        for (const Var argument : arguments) visit(argument);
    }
};

struct Block {
    std::vector<Var> parameters{};
    std::vector<Step> steps{};
    std::vector<Var> arguments{};  // Only blocks that end in a jump have any.
    double frequency = 0;          // In a whole run.
    /// What it costs to put the first instruction in this empty block, which needs a JMP then.
    double detour = 0;

    [[nodiscard]] bool is_empty() const;
};

/// Its blocks are numbered as those of `source`, whose exits they keep. Every edge into a block
/// with several ways in is a jump, and at most one block returns.
struct Procedure {
    FunctionId id{0};
    const opt::Function& source;
    opt::Flow flow;
    std::vector<Block> blocks{};
    std::vector<Value> values{Value{}};  // By variable: the constant, or one of its SSA values.
    Var returned = kNothing;
    bool keeps_constants = true;  // In their registers, for later steps.

    [[nodiscard]] const opt::Meter& meter() const { return source.meter; }
    [[nodiscard]] const opt::Exit& exit(BlockId block) const { return source.blocks[block].exit; }
    [[nodiscard]] BlockId successor(BlockId block, int side = 0) const {
        return exit(block).edges[side].target;
    }
    [[nodiscard]] bool is_variable(Var var) const { return values[var].is_result(); }

    /// The variable for a constant, or a new one for an SSA value.
    [[nodiscard]] Var add(Value value);
};

}  // namespace ognivo::regalloc
