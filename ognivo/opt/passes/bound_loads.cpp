// What is loaded from a list or a global lies within the bounds of all that is ever put there.
#include <optional>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {

bool bound_loads(Context& context) {
    Module& module = context.module;
    std::vector<std::optional<Ranges>> ranges(module.functions.size());
    const auto stored_at = [&](const Site& site) {
        const Function& fn = module.functions[site.function];
        // A copy within the object adds nothing.
        const Instruction* copied = fn.defined_by(site.in(module).b(), Op::Load);
        if (copied != nullptr && copied->subject == site.in(module).subject)
            return Range::nothing();
        if (!ranges[site.function]) ranges[site.function].emplace(fn, Flow(fn));
        return ranges[site.function]->at(site.block, site.in(module).b());
    };

    bool changed = false;
    const std::vector<std::vector<Site>> accesses = find_accesses(module);
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        const Object& object = module.objects[id];
        if (object.kind != Object::Kind::List && object.kind != Object::Kind::Global) continue;
        module.functions[kMain].meter.spend(object.initial.size() + accesses[id].size());
        Range contents = Range::nothing();
        for (const Byte first : object.initial) contents = either(contents, Range::exactly(first));
        for (const Site& site : accesses[id]) {
            if (site.in(module).op == Op::Store) contents = either(contents, stored_at(site));
        }
        for (const Site& site : accesses[id]) {
            Instruction& load = site.in(module);
            if (load.op == Op::Load)
                changed |= narrow_bounds(load, range_of(load.bounds), contents);
        }
    }
    return changed;
}

}  // namespace ognivo::opt
