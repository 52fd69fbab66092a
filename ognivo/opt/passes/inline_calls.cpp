// Inlining: a call becomes a copy of the function's body, which later passes fit to its arguments
// and hoist parts of. A function with one call is always inlined; a recursive one never is.
#include <algorithm>
#include <utility>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

enum Extent : std::uint8_t { kNowhere, kInDeepestLoops, kEverywhere, kExtentCount };

// Gives the origins of an inlined body their place under the call.
class OriginCopier {
public:
    OriginCopier(Module& module, OriginId call)
        : module_(module), call_(call), copies_(module.origins.size(), kNone) {}

    OriginId operator()(OriginId original) {
        if (module_.origins[original].in_library) return call_;
        if (copies_[original] == kNone) {
            module_.functions[kMain].meter.spend(kStepsToKeep);
            Origin copy = module_.origins[original];
            copy.call = copy.call == kNone ? call_ : (*this)(copy.call);
            copies_[original] = count_of(module_.origins);
            module_.origins.push_back(std::move(copy));
        }
        return copies_[original];
    }

private:
    Module& module_;
    OriginId call_;
    std::vector<OriginId> copies_;
};

// Appends the callee's blocks to the caller's, and returns the first.
BlockId append_body(Function& caller, const Function& callee, OriginCopier copy_origin) {
    const auto first_block = next_id<BlockId>(caller.blocks);
    const auto first_id = next_id<InstructionId>(caller.instructions);
    const auto shift = [&](Value& value) {
        if (value.is_result()) value.id += first_id;
    };
    caller.instructions.insert(caller.instructions.end(), callee.instructions.begin(),
                               callee.instructions.end());
    for (Block block : callee.blocks) {
        for (InstructionId& id : block.parameters) {
            id += first_id;
            caller[id] = {};
        }
        for (InstructionId& id : block.body) {
            id += first_id;
            std::ranges::for_each(caller[id].operands, shift);
            caller[id].origin = copy_origin(caller[id].origin);
        }
        for_each_operand(block.exit, shift);
        for (Edge& edge : block.exit.successors()) edge.target += first_block;
        block.exit.origin = copy_origin(block.exit.origin);
        caller.blocks.push_back(std::move(block));
    }
    return first_block;
}

void inline_call(Module& module, const Site& site) {
    Function& caller = module.functions[site.function];
    const Instruction call = site.in(module);
    const Function& callee = module.functions[call.subject];

    // The call's own number becomes that of the parameter which receives the result.
    const BlockId before = defining_blocks(caller)[site.instruction];
    const BlockId after =
        split_block(caller, before, position_of(caller.blocks[before], site.instruction) + 1);
    caller.blocks[before].body.pop_back();
    caller[site.instruction] = {};
    if (callee.returns_value) caller.blocks[after].parameters = {site.instruction};

    caller.meter.spend(callee.instructions.size() + callee.blocks.size(), kStepsToKeep);
    caller.meter.spend(module.origins.size());
    const BlockId entry = append_body(caller, callee, OriginCopier(module, call.origin));
    Writer(caller, before, call.origin).jump(entry);
    caller.blocks[before].exit.edges[0].arguments.assign(
        call.operands.begin(), call.operands.begin() + count_of(callee.blocks[kEntry].parameters));
    for (Block& block : std::span(caller.blocks).subspan(entry)) {
        if (block.exit.kind != Exit::Kind::Return) continue;
        Edge edge{after};
        if (callee.returns_value) edge.arguments = {block.exit.result};
        block.exit = {
            .kind = Exit::Kind::Jump, .origin = block.exit.origin, .edges = {edge, Edge{}}};
    }
}

// How many loops lie round each call.
std::vector<int> loop_depths(const Module& module, const std::vector<Site>& calls) {
    std::vector<int> depths;
    std::optional<Flow> flow;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        if (i == 0 || calls[i].function != calls[i - 1].function) {
            flow.emplace(module.functions[calls[i].function]);
        }
        const auto surrounds = [&](const Loop& loop) { return loop.contains(calls[i].block); };
        depths.push_back(static_cast<int>(std::ranges::count_if(flow->loops(), surrounds)));
    }
    return depths;
}

void keep_worth_inlining(Context& context, FunctionId id, std::vector<Site>& calls) {
    constexpr int kSomeGrowth = 24;  // In instructions.
    constexpr int kMostGrowth = 120;
    const int growth = code_size(context.module.functions[id]) * (count_of(calls) - 1);
    const int extent =
        growth > kMostGrowth
            ? kNowhere
            : context.choices.pick({Topic::Inline, id}, kExtentCount,
                                   growth <= kSomeGrowth ? kEverywhere : kNowhere, kNowhere);
    if (extent == kNowhere) calls.clear();
    if (extent != kInDeepestLoops) return;

    const std::vector<int> depths = loop_depths(context.module, calls);
    const int deepest = std::max(*std::ranges::max_element(depths), 1);
    std::vector<Site> hottest;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        if (depths[i] == deepest) hottest.push_back(calls[i]);
    }
    if (hottest.size() + 1 < calls.size()) calls = hottest;
}

std::vector<Site> choose_calls(Context& context, FunctionId id) {
    constexpr int kTiny = 1;  // No bigger than its call.
    constexpr int kMostMarkers = 200;

    Module& module = context.module;
    std::vector<Site> calls = calls_of(module, id);
    const Function& callee = module.functions[id];

    if (calls.size() <= 1) return calls;
    // Markers make no code, but their number would double with each level of calls.
    int markers = 0;
    for_each_instruction(
        callee, [&](BlockId, InstructionId at) { markers += is_marker(callee[at].op) ? 1 : 0; });
    if (markers > kMostMarkers) return {};
    if (code_size(callee) <= kTiny && callee.kind == Function::Kind::User) return calls;

    // With constant arguments, a library routine folds to a load, an operation and a store at most.
    std::vector<Site> chosen;
    std::erase_if(calls, [&](const Site& call) {
        const bool folds = callee.kind == Function::Kind::Library &&
                           call.in(module).a().is_number() && call.in(module).b().is_number() &&
                           context.choices.agree({Topic::InlineConstant, id}, true, true);
        if (folds) chosen.push_back(call);
        return folds;
    });
    if (calls.size() > 1) keep_worth_inlining(context, id, calls);
    chosen.insert(chosen.end(), calls.begin(), calls.end());
    return chosen;
}

}  // namespace

bool inline_calls(Context& context) {
    Module& module = context.module;
    bool changed = false;
    for (const FunctionId id : module.callees_first) {
        if (id == kMain || module.functions[id].cycle != kNone) continue;
        const std::vector<Site> calls = choose_calls(context, id);
        for (const Site& call : calls) inline_call(module, call);
        for (std::size_t i = 0; i < calls.size(); ++i) {
            if (i > 0 && calls[i].function == calls[i - 1].function) continue;
            order_blocks(module.functions[calls[i].function]);
            drop_trivial_parameters(module.functions[calls[i].function]);
        }
        changed = changed || !calls.empty();
    }
    return drop_unused_functions(context) || changed;
}

}  // namespace ognivo::opt
