#include "ognivo/opt/ssa/verify.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

std::string check_graph(const Function& fn) {
    const Arrivals arrivals(fn);
    if (!arrivals[kEntry].empty()) return "an edge leads to the entry";
    for (BlockId block{1}; block < count_of(fn.blocks); ++block) {
        if (arrivals[block].empty() || arrivals[block].front().from >= block) {
            return fmt::format("block {} is out of order or cannot be reached", block);
        }
        for (const Arrival& arrival : arrivals[block]) {
            if (arrival.edge(fn).arguments.size() != fn.blocks[block].parameters.size()) {
                return fmt::format("an edge to block {} has the wrong number of arguments", block);
            }
        }
    }
    const Flow flow(fn);
    for (const Loop& loop : flow.loops()) {
        if (loop.blocks.front() != loop.header) return "a loop has a second way in";
    }
    return {};
}

std::string check_instruction(const Module& module, const Instruction& instruction) {
    if (instruction.op == Op::Phi || instruction.op == Op::Get || instruction.op == Op::Set) {
        return "a body holds a phi or a variable";
    }
    if (instruction.op != Op::Call) return {};
    const Function& callee = module.functions[instruction.subject];
    if (callee.kind == Function::Kind::Assembly) return {};
    if (callee.blocks.empty()) return "a call of a function that was dropped";
    const auto count = std::ranges::count_if(instruction.operands, &Value::exists);
    return count == count_of(callee.blocks[kEntry].parameters) ? ""
                                                               : "a call has the wrong arguments";
}

std::string check_values(const Module& module, const Function& fn) {
    const Flow flow(fn);
    std::vector<BlockId> defined_in(fn.instructions.size(), kNone);
    std::string violation;
    for (BlockId at{0}; at < count_of(fn.blocks) && violation.empty(); ++at) {
        const auto define = [&](InstructionId id) {
            if (defined_in[id] != kNone) violation = fmt::format("%{} is defined twice", id);
            defined_in[id] = at;
        };
        const auto use = [&](Value value) {
            if (value.is_result() &&
                (defined_in[value.id] == kNone || !flow.dominates(defined_in[value.id], at))) {
                violation =
                    fmt::format("%{} is used in block {} before it is defined", value.id, at);
            }
        };
        const Block& block = fn.blocks[at];
        std::ranges::for_each(block.parameters, define);
        for (const InstructionId id : block.body) {
            if (violation.empty()) violation = check_instruction(module, fn[id]);
            std::ranges::for_each(fn[id].operands, use);
            define(id);
        }
        for_each_operand(block.exit, use);
        if (block.exit.kind == Exit::Kind::Return &&
            block.exit.result.exists() != fn.returns_value) {
            violation = "a return does not match its function";
        }
        if (block.exit.kind == Exit::Kind::Branch &&
            (block.exit.chance < 0 || block.exit.chance > 1)) {
            violation = "a branch has no chance";
        }
    }
    return violation;
}

}  // namespace

std::string find_violation(const Module& module) {
    for (const FunctionId id : module.callees_first) {
        const Function& fn = module.functions[id];
        std::string violation = check_graph(fn);
        if (violation.empty()) violation = check_values(module, fn);
        if (!violation.empty()) return fmt::format("in '{}': {}", fn.name, violation);
    }
    return {};
}

}  // namespace ognivo::opt
