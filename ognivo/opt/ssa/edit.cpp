#include "ognivo/opt/ssa/edit.hpp"

#include <algorithm>
#include <utility>

namespace ognivo::opt {

void pay_for_walk(const Function& fn) {
    std::size_t arguments = 0;
    for (const Block& block : fn.blocks) {
        arguments += block.exit.edges[0].arguments.size() + block.exit.edges[1].arguments.size();
    }
    fn.meter.spend(fn.instructions.size() + fn.blocks.size() + arguments);
}

void pay_for_walk(const Module& module) {
    module.functions[kMain].meter.spend(module.functions.size() + module.objects.size(),
                                        kStepsToCopy);
    for (const FunctionId id : module.callees_first) pay_for_walk(module.functions[id]);
}

std::vector<int> count_uses(const Function& fn) {
    pay_for_walk(fn);
    std::vector<int> uses(fn.instructions.size());
    const auto count = [&](Value value) {
        if (value.is_result()) ++uses[value.id];
    };
    for (const Block& block : fn.blocks) {
        for (const InstructionId id : block.body) {
            if (!is_marker(fn[id].op)) std::ranges::for_each(fn[id].operands, count);
        }
        for_each_operand(block.exit, count);
    }
    return uses;
}

std::vector<BlockId> defining_blocks(const Function& fn) {
    fn.meter.spend(fn.instructions.size() + fn.blocks.size());
    std::vector<BlockId> blocks(fn.instructions.size(), kNone);
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        for (const InstructionId id : fn.blocks[block].parameters) blocks[id] = block;
        for (const InstructionId id : fn.blocks[block].body) blocks[id] = block;
    }
    return blocks;
}

std::size_t position_of(const Block& block, InstructionId id) {
    return std::ranges::find(block.body, id) - block.body.begin();
}

Value value_along(const Function& fn, const Edge& edge, Value value) {
    const std::vector<InstructionId>& parameters = fn.blocks[edge.target].parameters;
    fn.meter.spend(parameters.size());
    const auto parameter = std::ranges::find(parameters, value, result_of);
    return parameter == parameters.end() ? value : edge.arguments[parameter - parameters.begin()];
}

int code_size(const Function& fn, const Block& block) {
    fn.meter.spend(1 + block.body.size());
    return static_cast<int>(
        std::ranges::count_if(block.body, [&](InstructionId id) { return !is_marker(fn[id].op); }));
}

int code_size(const Function& fn) {
    int size = 0;
    for (const Block& block : fn.blocks) {
        size += code_size(fn, block) + (block.exit.kind == Exit::Kind::Branch ? 1 : 0);
    }
    return size;
}

int code_size(const Module& module) {
    int size = 0;
    for (const Function& fn : module.functions) size += code_size(fn);
    return size;
}

Offset split_offset(const Function& fn, Value value) {
    Offset offset{value};
    while (const Instruction* sum = fn.defined_by(offset.root, Op::Add)) {
        if (!sum->b().is_number()) break;
        fn.meter.spend(1);
        offset = {sum->a(), to_byte(offset.amount + sum->b().number)};
    }
    if (!offset.root.is_constant()) return offset;
    return {offset.root.plus(-offset.root.number), to_byte(offset.amount + offset.root.number)};
}

void Replacements::add(InstructionId old_value, Value new_value) {
    if (old_value >= count_of(values_)) values_.resize(old_value + 1);
    values_[old_value] = new_value;
}

Value Replacements::operator()(Value value) const {
    while (value.is_result() && has(value.id)) value = values_[value.id];
    return value;
}

bool Replacements::apply(Function& fn) const {
    if (values_.empty()) return false;
    pay_for_walk(fn);
    const auto replace = [&](Value& value) { value = (*this)(value); };
    for (Block& block : fn.blocks) {
        std::erase_if(block.body, [&](InstructionId id) { return has(id); });
        for (const InstructionId id : block.body) std::ranges::for_each(fn[id].operands, replace);
        for_each_operand(block.exit, replace);
    }
    return true;
}

Writer::Writer(Function& fn, BlockId block, OriginId origin)
    : Writer(fn, block, fn.blocks[block].body.size(), origin) {}

Writer::Writer(Function& fn, BlockId block, std::size_t position, OriginId origin)
    : fn_(fn), block_(block), position_(position), origin_(origin) {}

Value Writer::emit(Op op, Value a, Value b, int subject) {
    fn_.meter.spend(kStepsToKeep);
    const auto id = next_id<InstructionId>(fn_.instructions);
    fn_.instructions.push_back({op, {a, b}, subject, origin_});
    std::vector<InstructionId>& body = fn_.blocks[block_].body;
    body.insert(body.begin() + static_cast<std::ptrdiff_t>(position_++), id);
    return result_of(id);
}

Value Writer::call(FunctionId callee, std::span<const Value> arguments) {
    const Value result = emit(Op::Call, {}, {}, callee);
    std::ranges::copy(arguments, fn_[result.id].operands.begin());
    return result;
}

int Writer::new_variable(Value first) {
    const int variable = fn_.variable_count++;
    if (first.exists()) set(variable, first);
    return variable;
}

BlockId Writer::new_block() {
    const auto block = next_id<BlockId>(fn_.blocks);
    fn_.blocks.emplace_back();
    return block;
}

void Writer::enter(BlockId block) {
    block_ = block;
    position_ = fn_.blocks[block].body.size();
}

void Writer::finish(Exit exit) {
    exit.origin = origin_;
    fn_.blocks[block_].exit = std::move(exit);
}

void Writer::jump(BlockId target) {
    finish({.kind = Exit::Kind::Jump, .edges = {Edge{target}, Edge{}}});
}

void Writer::branch(Condition condition, BlockId yes, BlockId no, double chance) {
    finish({.kind = Exit::Kind::Branch,
            .edges = {Edge{yes}, Edge{no}},
            .condition = condition,
            .chance = chance});
}

Value add_parameter(Function& fn, BlockId block) {
    fn.meter.spend(kStepsToKeep);
    fn.blocks[block].parameters.push_back(next_id<InstructionId>(fn.instructions));
    fn.instructions.emplace_back();
    return result_of(fn.blocks[block].parameters.back());
}

bool filter_parameters(Function& fn, const std::vector<bool>& keep) {
    for (Block& block : fn.blocks) {
        for (Edge& edge : block.exit.successors()) {
            const std::vector<InstructionId>& parameters = fn.blocks[edge.target].parameters;
            std::size_t kept = 0;
            for (std::size_t i = 0; i < parameters.size(); ++i) {
                if (keep[parameters[i]]) edge.arguments[kept++] = edge.arguments[i];
            }
            edge.arguments.resize(kept);
        }
    }
    std::size_t dropped = 0;
    for (Block& block : std::span(fn.blocks).subspan(1)) {
        dropped += std::erase_if(block.parameters, [&](InstructionId id) { return !keep[id]; });
    }
    return dropped > 0;
}

void retire_value(Function& fn, InstructionId id, Value remainder) {
    for_each_instruction(fn, [&](BlockId, InstructionId marker) {
        if (fn[marker].op == Op::Assign && fn[marker].a() == result_of(id)) {
            fn[marker].operands[0] = remainder;
        }
    });
}

void take_edge(Exit& exit, int side) {
    Edge taken = std::move(exit.edges[side]);
    exit = {.kind = Exit::Kind::Jump, .origin = exit.origin, .edges = {std::move(taken), Edge{}}};
}

BlockId split_edge(Function& fn, BlockId from, int side) {
    const auto middle = next_id<BlockId>(fn.blocks);
    Exit& exit = fn.blocks[from].exit;
    Block block{.exit = {.kind = Exit::Kind::Jump, .origin = exit.origin}};
    block.exit.edges[0] = std::exchange(exit.edges[side], Edge{middle});
    fn.blocks.push_back(std::move(block));
    return middle;
}

BlockId split_block(Function& fn, BlockId block, std::size_t position) {
    Block& first = fn.blocks[block];
    Block second{
        .body = {first.body.begin() + static_cast<std::ptrdiff_t>(position), first.body.end()},
        .exit = std::exchange(first.exit, {})};
    first.body.resize(position);
    fn.blocks.push_back(std::move(second));
    return BlockId(count_of(fn.blocks) - 1);
}

void order_blocks(Function& fn) {
    fn.meter.spend(fn.blocks.size(), kStepsToCopy);
    std::vector<BlockId> postorder;
    postorder.reserve(fn.blocks.size());
    std::vector<BlockId> new_id(fn.blocks.size(), kNone);
    // A block, and how many of its edges are yet to be followed.
    std::vector<std::pair<BlockId, std::size_t>> path;
    const auto visit = [&](BlockId block) {
        new_id[block] = kEntry;  // Until it has its own.
        path.emplace_back(block, fn.blocks[block].exit.edge_count());
    };
    visit(kEntry);
    while (!path.empty()) {
        auto& [block, left] = path.back();
        if (left == 0) {
            postorder.push_back(block);
            path.pop_back();
        } else if (const BlockId next = fn.blocks[block].exit.edges[--left].target;
                   new_id[next] == kNone) {
            visit(next);
        }
    }

    std::vector<Block> ordered;
    ordered.reserve(postorder.size());
    for (auto block = postorder.rbegin(); block != postorder.rend(); ++block) {
        new_id[*block] = next_id<BlockId>(ordered);
        ordered.push_back(std::move(fn.blocks[*block]));
    }
    for (Block& block : ordered) {
        for (Edge& edge : block.exit.successors()) edge.target = new_id[edge.target];
    }
    fn.blocks = std::move(ordered);
}

}  // namespace ognivo::opt
