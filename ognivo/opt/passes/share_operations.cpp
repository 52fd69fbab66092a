// The opposite of inlining: an operation that takes many bytes, and occurs more than once, may
// become calls of one library routine.
#include <utility>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/library.hpp"

namespace ognivo::opt {

bool share_operations(Context& context) {
    Module& module = context.module;
    bool changed = false;
    for (const auto& [op, routine] :
         {std::pair{Op::Mul, Routine::Multiply}, {Op::Column, Routine::Column}}) {
        const std::vector<Site> sites = find_sites(module, [op = op](const Instruction& candidate) {
            return candidate.op == op && !candidate.b().is_number();
        });
        const Question question{Topic::ShareOperation, static_cast<int>(op)};
        if (sites.size() < 2 || !context.choices.agree(question, false, true)) continue;

        const FunctionId shared = library_routine(module, routine, sites[0].in(module).origin);
        for (const Site& site : sites) {
            site.in(module).op = Op::Call;
            site.in(module).subject = shared;
        }
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
