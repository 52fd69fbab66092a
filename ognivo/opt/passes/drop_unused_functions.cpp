// Drops the functions that no chain of calls reaches any more, and notices when a function that
// called only itself has stopped being recursive.
#include <algorithm>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

bool drop_unused_functions(Context& context) {
    Module& module = context.module;
    std::vector<bool> is_used(module.functions.size());
    std::vector<bool> is_closed(module.functions.size());  // By cycle: a call stays within it.
    std::vector<FunctionId> pending{kMain};
    while (!pending.empty()) {
        const Function& fn = module.functions[pending.back()];
        pending.pop_back();
        for_each_instruction(fn, [&](BlockId, InstructionId id) {
            if (fn[id].op != Op::Call) return;
            const FunctionId callee = fn[id].callee();
            if (fn.cycle != kNone && module.functions[callee].cycle == fn.cycle) {
                is_closed[fn.cycle] = true;
            }
            if (!is_used[callee]) pending.push_back(callee);
            is_used[callee] = true;
        });
    }

    is_used[kMain] = true;
    for (const FunctionId id : module.callees_first) {
        Function& fn = module.functions[id];
        if (fn.cycle != kNone && !is_closed[fn.cycle]) fn.cycle = kNone;
        if (is_used[id]) continue;
        fn.blocks.clear();
        fn.instructions.clear();
    }
    return std::erase_if(module.callees_first, [&](FunctionId id) { return !is_used[id]; }) > 0;
}

}  // namespace ognivo::opt
