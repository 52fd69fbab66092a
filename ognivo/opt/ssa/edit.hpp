// The tools that passes read and change a function with.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// Calls `visit(Value&)` on the operands of the exit, the arguments of its edges included.
template <typename ExitType, typename Visit>
void for_each_operand(ExitType& exit, Visit visit) {
    if (exit.kind == Exit::Kind::Branch) {
        visit(exit.condition.a);
        visit(exit.condition.b);
    }
    if (exit.kind == Exit::Kind::Return) visit(exit.result);
    for (auto& edge : exit.successors()) {
        for (auto& argument : edge.arguments) visit(argument);
    }
}

/// Pays for one look at every instruction, block and argument.
void pay_for_walk(const Function& fn);
void pay_for_walk(const Module& module);

/// Calls `visit(BlockId, InstructionId)` on the instructions of every block's body, in order.
template <typename Visit>
void for_each_instruction(const Function& fn, Visit visit) {
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        fn.meter.spend(1 + fn.blocks[block].body.size());
        for (const InstructionId id : fn.blocks[block].body) visit(block, id);
    }
}

/// For each instruction, how many operands name it. Markers do not count.
[[nodiscard]] std::vector<int> count_uses(const Function& fn);

/// For each instruction, the block that lists it.
[[nodiscard]] std::vector<BlockId> defining_blocks(const Function& fn);

/// Where in the block's body an instruction is.
[[nodiscard]] std::size_t position_of(const Block& block, InstructionId id);

/// `value` as it is on the way in along `edge`: for a parameter of the target, its argument.
[[nodiscard]] Value value_along(const Function& fn, const Edge& edge, Value value);

/// The instructions that are not markers.
[[nodiscard]] int code_size(const Function& fn, const Block& block);

/// Those and the branches, in all blocks.
[[nodiscard]] int code_size(const Function& fn);
[[nodiscard]] int code_size(const Module& module);

/// A value as another one plus a number.
struct Offset {
    Value root;
    Byte amount = 0;
};
[[nodiscard]] Offset split_offset(const Function& fn, Value value);

/// Values that stand for others. Collect them during a pass, and apply them at its end.
class Replacements {
public:
    void add(InstructionId old_value, Value new_value);
    [[nodiscard]] Value operator()(Value value) const;
    [[nodiscard]] bool has(InstructionId id) const {
        return id < count_of(values_) && values_[id].exists();
    }

    /// Rewrites every operand, and takes the replaced instructions out of the blocks' bodies.
    /// Returns whether there were any.
    bool apply(Function& fn) const;

private:
    std::vector<Value> values_;
};

/// Writes instructions at a place in a function.
class Writer {
public:
    /// At the end of `block`.
    Writer(Function& fn, BlockId block, OriginId origin);
    /// Before the instruction at `position` in the block's body.
    Writer(Function& fn, BlockId block, std::size_t position, OriginId origin);

    [[nodiscard]] BlockId block() const { return block_; }
    [[nodiscard]] std::size_t position() const { return position_; }
    void set_origin(OriginId origin) { origin_ = origin; }

    Value emit(Op op, Value a = {}, Value b = {}, int subject = kNone);
    Value call(FunctionId callee, std::span<const Value> arguments);

    [[nodiscard]] int new_variable(Value first = {});
    [[nodiscard]] Value get(int variable) { return emit(Op::Get, {}, {}, variable); }
    void set(int variable, Value value) { emit(Op::Set, value, {}, variable); }

    [[nodiscard]] BlockId new_block();
    /// Goes on at the end of another block.
    void enter(BlockId block);
    /// Ends the current block.
    void finish(Exit exit);
    void jump(BlockId target);
    void branch(Condition condition, BlockId yes, BlockId no, double chance = Exit::kUnknownChance);

private:
    Function& fn_;
    BlockId block_;
    std::size_t position_;
    OriginId origin_;
};

/// Adds a parameter, for which the caller must add an argument to every edge into the block.
Value add_parameter(Function& fn, BlockId block);

/// Keeps the parameters, and their arguments, for which `keep[id]` holds. Spares the entry's.
bool filter_parameters(Function& fn, const std::vector<bool>& keep);

/// Tells the markers what is left of a value that is going or changing: a constant, or nothing.
void retire_value(Function& fn, InstructionId id, Value remainder);

/// Makes a branch into a jump along one of its edges.
void take_edge(Exit& exit, int side);

/// Puts a new empty block on an edge, and returns it.
BlockId split_edge(Function& fn, BlockId from, int side);

/// Moves the body from `position` on, and the exit, to a new block. The old one needs a new exit.
BlockId split_block(Function& fn, BlockId block, std::size_t position);

/// Drops the blocks that cannot be reached, and numbers the rest in reverse postorder: each comes
/// before its successors, except along the edges that close loops.
void order_blocks(Function& fn);

}  // namespace ognivo::opt
