// Turns a function's last call of itself into a loop. For `return x + f(n - 1)` the function gains
// a parameter that carries the sum so far, so that nothing is left to do after the call.
//
// Only calls that are sure to make a parameter smaller are changed: endless recursion must still
// end in a stack overflow, which tells a student what is wrong.
#include <algorithm>
#include <utility>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

struct TailCall {
    BlockId block = kNone;
    InstructionId call = kNone;
    InstructionId combination = kNone;  // What is done with its result before that is returned.
};

// The value that changes nothing under the operation.
Value identity_of(Op op) {
    return number(op == Op::Mul ? 1 : op == Op::And || op == Op::Min ? 255 : 0);
}

// Copies each block that only returns into the blocks that jump to it.
void return_early(Function& fn) {
    for (BlockId id{count_of(fn.blocks) - 1}; id >= 0; --id) {
        Exit& exit = fn.blocks[id].exit;
        if (exit.kind != Exit::Kind::Jump) continue;
        const Block& target = fn.blocks[exit.edges[0].target];
        if (!target.body.empty() || target.exit.kind != Exit::Kind::Return) continue;
        Exit copy = target.exit;
        copy.result = value_along(fn, exit.edges[0], copy.result);
        exit = copy;
    }
    order_blocks(fn);
    drop_trivial_parameters(fn);
}

std::optional<TailCall> tail_call_in(const Function& fn, FunctionId self, BlockId id) {
    const Block& block = fn.blocks[id];
    if (block.exit.kind != Exit::Kind::Return || block.body.empty()) return std::nullopt;
    const auto calls_self = [&](InstructionId call) {
        return fn[call].op == Op::Call && fn[call].subject == self;
    };
    const InstructionId last = block.body.back();
    if (fn.returns_value && block.exit.result != result_of(last)) return std::nullopt;
    if (calls_self(last)) return TailCall{id, last};

    if (!fn.returns_value || block.body.size() < 2 || !is_commutative(fn[last].op)) {
        return std::nullopt;
    }
    const InstructionId call = block.body[block.body.size() - 2];
    const bool uses_once = std::ranges::count(fn[last].operands, result_of(call)) == 1;
    return calls_self(call) && uses_once ? std::optional(TailCall{id, call, last}) : std::nullopt;
}

bool is_smaller(const Function& fn, const Ranges& ranges, BlockId block, Value argument,
                Value parameter) {
    const Byte least = ranges.at(block, parameter).low;
    const auto [root, amount] = split_offset(fn, argument);
    if (root == parameter) return amount != 0 && 256 - amount <= least;
    if (!argument.is_result()) return false;
    const Instruction& source = fn[argument.id];
    const Byte by = ranges.at(block, source.b()).low;
    if (source.op == Op::Mod) return source.b() == parameter && least > 0;
    return source.a() == parameter && least > 0 &&
           ((source.op == Op::Shr && by > 0) || (source.op == Op::Div && by > 1));
}

// The tail calls that shrink one and the same parameter, and combine results in one way.
std::vector<TailCall> find_tail_calls(const Function& fn, FunctionId self) {
    const Ranges ranges(fn, Flow(fn));
    const std::vector<InstructionId>& parameters = fn.blocks[kEntry].parameters;
    for (int i = 0; i < count_of(parameters); ++i) {
        std::vector<TailCall> found;
        std::optional<Op> combining;
        for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
            const std::optional<TailCall> tail = tail_call_in(fn, self, block);
            if (!tail || !is_smaller(fn, ranges, block, fn[tail->call].operands[i],
                                     result_of(parameters[i]))) {
                continue;
            }
            if (tail->combination != kNone) {
                const Op op = fn[tail->combination].op;
                if (count_of(parameters) == kMostArguments || combining.value_or(op) != op) {
                    continue;
                }
                combining = op;
            }
            found.push_back(*tail);
        }
        if (!found.empty()) return found;
    }
    return {};
}

// Gives the function a last parameter, with which it combines whatever it returns.
void add_accumulator(Module& module, FunctionId self, Op op, const std::vector<TailCall>& tails) {
    Function& fn = module.functions[self];
    const int index = count_of(fn.blocks[kEntry].parameters);
    const std::vector<int> uses = count_uses(fn);
    const Value so_far = add_parameter(fn, kEntry);
    for (const Site& call : calls_of(module, self)) {
        call.in(module).operands[index] = identity_of(op);
    }

    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        Exit& exit = fn.blocks[block].exit;
        const auto tail = std::ranges::find(tails, block, &TailCall::block);
        if (tail == tails.end()) {
            if (exit.kind != Exit::Kind::Return) continue;
            exit.result = Writer(fn, block, exit.origin).emit(op, so_far, exit.result);
            continue;
        }
        Value total = so_far;
        if (tail->combination != kNone) {
            const Instruction combination = fn[tail->combination];
            const Value other =
                combination.a() == result_of(tail->call) ? combination.b() : combination.a();
            fn.blocks[block].body.pop_back();
            const Instruction* inner = fn.defined_by(other, Op::Call);
            const std::vector<InstructionId>& body = fn.blocks[block].body;
            if (inner != nullptr && inner->subject == self && uses[other.id] == 1) {
                fn[other.id].operands[index] = so_far;  // That call can do the combining itself.
                fn.gives_running_total = true;
                retire_value(fn, other.id, {});
                total = other;
            } else {
                total =
                    Writer(fn, block, body.size() - 1, combination.origin).emit(op, so_far, other);
            }
        }
        fn[tail->call].operands[index] = total;
    }
}

void make_loop(Function& fn, const std::vector<TailCall>& tails) {
    const BlockId header = split_block(fn, kEntry, 0);
    fn.blocks[header].parameters = std::exchange(fn.blocks[kEntry].parameters, {});
    Writer(fn, kEntry, fn.origin).jump(header);
    for (const InstructionId inner : fn.blocks[header].parameters) {
        const Value outer = add_parameter(fn, kEntry);
        fn[outer.id] = std::exchange(fn[inner], {});
        fn.blocks[kEntry].exit.edges[0].arguments.push_back(outer);
    }
    for (const TailCall& tail : tails) {
        const BlockId block = tail.block == kEntry ? header : tail.block;
        const Instruction call = fn[tail.call];
        fn.blocks[block].body.pop_back();
        Writer(fn, block, call.origin).jump(header);
        fn.blocks[block].exit.edges[0].arguments.assign(
            call.operands.begin(), call.operands.begin() + count_of(fn.blocks[header].parameters));
    }
    order_blocks(fn);
}

}  // namespace

bool loop_tail_calls(Context& context) {
    Module& module = context.module;
    bool changed = false;
    for (const FunctionId id : module.callees_first) {
        Function& fn = module.functions[id];
        if (fn.cycle == kNone) continue;
        return_early(fn);
        const std::vector<TailCall> tails = find_tail_calls(fn, id);
        if (tails.empty() || !context.choices.agree({Topic::TailCall, id}, true, true)) continue;

        const auto combines = [](const TailCall& tail) { return tail.combination != kNone; };
        if (const auto tail = std::ranges::find_if(tails, combines); tail != tails.end()) {
            add_accumulator(module, id, fn[tail->combination].op, tails);
        }
        make_loop(fn, tails);
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
