// Fits each function to the calls that there are: it learns the range of every argument, and loses
// the parameters that it does not use and a result that nobody does.
#include <algorithm>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

using ArgumentRanges = std::array<Range, kMostArguments>;

struct Usage {
    ArgumentRanges arguments{Range::nothing(), Range::nothing(), Range::nothing(),
                             Range::nothing()};
    bool result_is_used = false;
    std::vector<Site> calls{};
};

std::vector<Usage> find_usage(const Module& module) {
    std::vector<Usage> usage(module.functions.size());
    for (const FunctionId caller : module.callees_first) {
        const Function& fn = module.functions[caller];
        std::optional<Ranges> ranges;
        const std::vector<int> uses = count_uses(fn);
        for_each_instruction(fn, [&](BlockId block, InstructionId id) {
            if (fn[id].op != Op::Call) return;
            if (!ranges) ranges.emplace(fn, Flow(fn));
            Usage& callee = usage[fn[id].subject];
            for (int i = 0; i < kMostArguments; ++i) {
                callee.arguments[i] =
                    either(callee.arguments[i], ranges->at(block, fn[id].operands[i]));
            }
            callee.result_is_used = callee.result_is_used || uses[id] > 0;
            callee.calls.push_back({caller, block, id});
        });
    }
    return usage;
}

bool narrow_parameters(Function& fn, const ArgumentRanges& arguments) {
    bool changed = false;
    for (int i = 0; i < count_of(fn.blocks[kEntry].parameters); ++i) {
        Instruction& parameter = fn[fn.blocks[kEntry].parameters[i]];
        changed |= narrow_bounds(parameter, range_of(parameter.bounds), arguments[i]);
    }
    return changed;
}

bool drop_unused_parameters(Module& module, Function& fn, const std::vector<Site>& calls) {
    const std::vector<int> uses = count_uses(fn);
    std::vector<InstructionId>& parameters = fn.blocks[kEntry].parameters;
    const std::size_t count = parameters.size();
    for (int i = count_of(parameters) - 1; i >= 0; --i) {
        if (uses[parameters[i]] > 0) continue;
        const auto [low, high] = fn[parameters[i]].bounds;
        retire_value(fn, parameters[i], low == high ? number(low) : Value{});
        parameters.erase(parameters.begin() + i);
        for (const Site& call : calls) {
            std::array<Value, kMostArguments>& arguments = call.in(module).operands;
            std::shift_left(arguments.begin() + i, arguments.end(), 1);
            arguments.back() = {};
        }
    }
    return parameters.size() != count;
}

bool drop_unused_result(Module& module, Function& fn, const Usage& usage) {
    if (!fn.returns_value || usage.result_is_used) return false;
    fn.returns_value = false;
    for (Block& block : fn.blocks) block.exit.result = {};
    for (const Site& call : usage.calls) {
        retire_value(module.functions[call.function], call.instruction, {});
    }
    return true;
}

}  // namespace

bool fit_signatures(Context& context) {
    Module& module = context.module;
    if (module.callees_first.size() == 1) return false;
    const std::vector<Usage> usage = find_usage(module);
    bool changed = false;
    for (const FunctionId id : module.callees_first) {
        Function& fn = module.functions[id];
        changed |= narrow_parameters(fn, usage[id].arguments);
        if (fn.kind == Function::Kind::Library && !context.may_fit_library) continue;
        changed |= drop_unused_parameters(module, fn, usage[id].calls);
        changed |= drop_unused_result(module, fn, usage[id]);
    }
    return changed;
}

}  // namespace ognivo::opt
