// `if a < b: a += m` and then `a -= b` is how a program borrows, from a clock's minutes or from a
// line's error term. With the subtraction first, its carry is the test.
#include <algorithm>

#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

// Whether the edge passes `a` for the parameter, or a sum with `a` that its arm makes for no other
// use.
bool passes_sum_with(const Function& fn, const std::vector<int>& uses, const Arrival& arrival,
                     Value parameter, Value a) {
    const Value value = value_along(fn, arrival.edge(fn), parameter);
    const Instruction* sum = fn.defined_by(value, Op::Add);
    const Block& arm = fn.blocks[arrival.from];
    return value == a || (sum != nullptr && uses[value.id] == 1 &&
                          (sum->a() == a) != (sum->b() == a) && arm.exit.kind == Exit::Kind::Jump &&
                          std::ranges::find(arm.body, value.id) != arm.body.end());
}

// `difference` is a parameter of `join`, less the b of the test in `branching`.
void subtract_in(Function& fn, const Flow& flow, BlockId branching, BlockId join,
                 InstructionId difference) {
    const Exit& test = fn.blocks[branching].exit;
    const Value a = test.condition.a;
    const Value joined = fn[difference].a();
    const Value less = Writer(fn, branching, test.origin).emit(Op::Sub, a, test.condition.b);
    for (const Arrival& arrival : flow.arrivals(join)) {
        Edge& edge = arrival.edge(fn);
        const Value old = value_along(fn, edge, joined);
        Value argument = less;
        if (old != a) {
            const Instruction sum = fn[old.id];
            Writer writer(fn, arrival.from, position_of(fn.blocks[arrival.from], old.id),
                          sum.origin);
            argument = writer.emit(Op::Add, less, sum.a() == a ? sum.b() : sum.a());
        }
        edge.arguments.push_back(argument);
    }
    const Value result = add_parameter(fn, join);
    become_copy(fn[difference], result);
}

bool subtract_one_first(Function& fn) {
    const Flow flow(fn);
    const std::vector<int> uses = count_uses(fn);
    for (BlockId join{1}; join < count_of(fn.blocks); ++join) {
        const Block& block = fn.blocks[join];
        const BlockId branching = flow.dominator(join);
        const Exit& test = fn.blocks[branching].exit;
        if (test.kind != Exit::Kind::Branch || test.condition.test != Test::Less ||
            flow.is_header(join)) {
            continue;
        }
        for (const InstructionId id : block.body) {
            const Value joined = fn[id].a();
            if (fn[id].op != Op::Sub || fn[id].b() != test.condition.b ||
                std::ranges::find(block.parameters, joined, result_of) == block.parameters.end()) {
                continue;
            }
            const auto brings_a = [&](const Arrival& arrival) {
                return passes_sum_with(fn, uses, arrival, joined, test.condition.a);
            };
            if (uses[joined.id] == 1 && std::ranges::all_of(flow.arrivals(join), brings_a)) {
                subtract_in(fn, flow, branching, join, id);
                return true;
            }
        }
    }
    return false;
}

}  // namespace

bool subtract_first(Function& fn, Context& /*context*/) {
    bool changed = false;
    while (subtract_one_first(fn)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
