// A global that only the top level uses needs no place in memory, and becomes a value like a local.
// So does an argument that is passed in memory, once its function has been inlined there.
#include <algorithm>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {

bool localise_globals(Context& context) {
    Module& module = context.module;
    Function& main = module.functions[kMain];
    const std::vector<std::vector<Site>> accesses = find_accesses(module);

    std::vector<int> variable_of(module.objects.size(), kNone);
    Writer start(main, kEntry, 0, main.blocks[kEntry].exit.origin);
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        Object& object = module.objects[id];
        const bool is_byte =
            object.kind == Object::Kind::Global || object.kind == Object::Kind::Argument;
        const auto is_in_main = [](const Site& site) { return site.function == kMain; };
        if (!is_byte || object.initial.empty() || !std::ranges::all_of(accesses[id], is_in_main)) {
            continue;
        }
        variable_of[id] = start.new_variable(number(object.initial[0]));
    }
    if (main.variable_count == 0) return false;

    for (BlockId block{0}; block < count_of(main.blocks); ++block) {
        for (std::size_t at = 0; at < main.blocks[block].body.size(); ++at) {
            Instruction& access = main[main.blocks[block].body[at]];
            const Op op = access.op;
            if (op != Op::Load && op != Op::Store && op != Op::Settle) continue;
            const int variable = variable_of[access.subject];
            if (variable == kNone) continue;

            const Object& object = module.objects[access.subject];
            const Value stored = op == Op::Settle ? number(object.initial[0]) : access.b();
            access = {op == Op::Load ? Op::Get : Op::Set, {stored}, variable, access.origin};
            if (op != Op::Load && object.kind == Object::Kind::Global) {
                Writer(main, block, at + 1, access.origin)
                    .emit(Op::Assign, stored, number(0), object.source);
            }
        }
    }
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        if (variable_of[id] != kNone) module.objects[id].initial.clear();
    }
    promote_variables(main);
    return true;
}

}  // namespace ognivo::opt
