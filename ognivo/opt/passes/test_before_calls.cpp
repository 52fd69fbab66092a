// Most calls of a recursive function only find that they are a base case. So if it begins with a
// test that may return at once, its callers make that test, and call only if there is more to do.
// To the debugger, the test is then part of the caller's line.
#include <algorithm>
#include <array>
#include <optional>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

bool only_computes(const Function& fn, const Block& block) {
    constexpr int kLargest = 2;
    return code_size(fn, block) <= kLargest &&
           std::ranges::all_of(block.body, [&](InstructionId id) {
               return may_run_early(fn[id]) || fn[id].op == Op::Assign;
           });
}

std::optional<int> side_of_base_case(const Function& fn) {
    const Block& entry = fn.blocks[kEntry];
    if (entry.exit.kind != Exit::Kind::Branch || !only_computes(fn, entry)) return std::nullopt;
    for (const int side : {0, 1}) {
        const Block& last = fn.blocks[entry.exit.edges[side].target];
        if (last.exit.kind == Exit::Kind::Return && only_computes(fn, last)) return side;
    }
    return std::nullopt;
}

// Writes blocks of a function elsewhere, for one call of it.
class CallCopier {
public:
    CallCopier(const Function& callee, Writer& writer)
        : callee_(callee), writer_(writer), copies_(callee.instructions.size()) {}

    [[nodiscard]] Value operator()(Value value) const {
        return value.is_result() ? copies_[value.id] : value;
    }

    void copy(BlockId id, std::span<const Value> arguments) {
        const Block& block = callee_.blocks[id];
        for (std::size_t i = 0; i < block.parameters.size(); ++i) {
            copies_[block.parameters[i]] = arguments[i];
        }
        for (const InstructionId step : block.body) {
            const Instruction& original = callee_[step];
            if (is_marker(original.op)) continue;
            copies_[step] = writer_.emit(original.op, (*this)(original.a()), (*this)(original.b()));
        }
    }

private:
    const Function& callee_;
    Writer& writer_;
    std::vector<Value> copies_;
};

void test_before(Function& caller, InstructionId id, const Function& callee, int base_side) {
    caller.meter.spend(callee.instructions.size());
    const Instruction call = caller[id];
    const Exit& test = callee.blocks[kEntry].exit;
    Expansion expansion(caller, id);
    Writer& writer = expansion.writer();
    const int result = writer.new_variable();
    const std::array arms{writer.new_block(), writer.new_block()};
    const BlockId done = writer.new_block();

    CallCopier copier(callee, writer);
    copier.copy(kEntry, call.operands);
    writer.branch({test.condition.test, copier(test.condition.a), copier(test.condition.b)},
                  arms[0], arms[1], test.chance);

    writer.enter(arms[base_side]);
    Edge base = test.edges[base_side];
    for (Value& argument : base.arguments) argument = copier(argument);
    copier.copy(base.target, base.arguments);
    if (callee.returns_value) writer.set(result, copier(callee.blocks[base.target].exit.result));
    writer.jump(done);

    writer.enter(arms[1 - base_side]);
    const Value returned = writer.call(call.callee(), call.operands);
    if (callee.returns_value) writer.set(result, returned);
    writer.jump(done);

    writer.enter(done);
    expansion.finish(writer.get(result));
}

}  // namespace

bool test_before_calls(Context& context) {
    Module& module = context.module;
    bool changed = false;
    for (const FunctionId id : module.callees_first) {
        Function& fn = module.functions[id];
        const std::optional<int> side = fn.cycle == kNone ? std::nullopt : side_of_base_case(fn);
        if (!side || !context.choices.agree({Topic::TestBeforeCall, id}, true, false)) continue;

        fn.meter.spend(fn.instructions.size(), kStepsToCopy);
        const Function whole = fn;
        constexpr double kLeastShare = 0.1;  // Estimates divide by it.
        fn.share_of_calls_made = std::max(fn.blocks[kEntry].exit.chance_of(1 - *side), kLeastShare);
        take_edge(fn.blocks[kEntry].exit, 1 - *side);
        for (const Site& call : calls_of(module, id)) {
            test_before(module.functions[call.function], call.instruction, whole, *side);
        }
        for (const FunctionId caller : module.callees_first) {
            promote_variables(module.functions[caller]);
        }
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
