// Moves a global's first value into the image, where it costs no code. If nothing else writes to an
// object, what is loaded from a fixed place in it is then a constant: this is how `N = 8` reaches
// the functions that use N.
#include <algorithm>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

// Whether the store runs at most once, and before anything else can touch its object.
bool comes_first(const Module& module, const Flow& flow, const Site& store) {
    const Function& main = module.functions[kMain];
    bool is_first = flow.loop_of(store.block) == nullptr;
    bool has_passed = false;
    for_each_instruction(main, [&](BlockId block, InstructionId id) {
        const Instruction& other = main[id];
        const bool touches = other.op == Op::Call
                                 ? module.functions[other.subject].kind == Function::Kind::User
                                 : (other.op == Op::Load || other.op == Op::Store) &&
                                       other.subject == main[store.instruction].subject;
        has_passed = has_passed || id == store.instruction;
        if (touches && !(has_passed && flow.dominates(store.block, block))) is_first = false;
    });
    return is_first;
}

bool settle(Module& module, const Flow& flow, Object& object, const std::vector<Site>& accesses) {
    const auto first = std::ranges::find(accesses, kMain, &Site::function);
    if (object.kind != Object::Kind::Global || object.awaits_settling || first == accesses.end()) {
        return false;
    }
    Instruction& store = first->in(module);
    if (store.op != Op::Store || !store.b().is_number() || !comes_first(module, flow, *first)) {
        return false;
    }
    object.initial[0] = store.b().number;
    object.awaits_settling = true;
    store = {Op::Settle, {}, store.subject, store.origin};
    return true;
}

bool fold_loads(Module& module, const Object& object, const std::vector<Site>& accesses) {
    const auto writes = [&](const Site& site) { return site.in(module).op == Op::Store; };
    if (object.points_into != kNone || std::ranges::any_of(accesses, writes)) return false;
    bool changed = false;
    for (const Site& site : accesses) {
        Instruction& load = site.in(module);
        if (load.op != Op::Load || load.a().kind != Value::Kind::Address ||
            load.a().number >= object.initial.size()) {
            continue;
        }
        become_copy(load, number(object.initial[load.a().number]));
        changed = true;
    }
    return changed;
}

}  // namespace

bool settle_initial_values(Context& context) {
    Module& module = context.module;
    const Flow flow(module.functions[kMain]);
    const std::vector<std::vector<Site>> accesses = find_accesses(module);
    bool changed = false;
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        changed |= settle(module, flow, module.objects[id], accesses[id]);
        changed |= fold_loads(module, module.objects[id], accesses[id]);
    }
    return changed;
}

}  // namespace ognivo::opt
