// A constant table whose items serve as indexes into a list holds their addresses instead.
#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

// `index + &list`, where the index is the loaded item, or a sum with it as for a row's start.
std::vector<InstructionId> addresses_made_from(const Function& fn, InstructionId load) {
    std::vector<InstructionId> found;
    const Value item = result_of(load);
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        if (fn[id].op != Op::Add || fn[id].b().kind != Value::Kind::Address) return;
        const Instruction* sum = fn.defined_by(fn[id].a(), Op::Add);
        if (fn[id].a() == item || (sum != nullptr && (sum->a() == item || sum->b() == item))) {
            found.push_back(id);
        }
    });
    return found;
}

ObjectId list_indexed_by(const Module& module, const std::vector<Site>& accesses) {
    ObjectId list = kNone;
    for (const Site& site : accesses) {
        const Function& fn = module.functions[site.function];
        if (fn[site.instruction].op != Op::Load) return kNone;
        for (const InstructionId id : addresses_made_from(fn, site.instruction)) {
            if (module.objects[fn[id].b().object()].kind == Object::Kind::List)
                list = fn[id].b().object();
        }
    }
    return list;
}

// Whatever still needs the index gets it by a subtraction.
void load_address(Function& fn, const Site& site, ObjectId list) {
    const Instruction load = fn[site.instruction];
    const Value item = result_of(site.instruction);
    const Value address =
        Writer(fn, site.block, position_of(fn.blocks[site.block], site.instruction), load.origin)
            .emit(Op::Load, load.a(), {}, load.subject);
    for (const InstructionId id : addresses_made_from(fn, site.instruction)) {
        const Instruction user = fn[id];
        if (user.b().object() != list) continue;
        Value start = address;
        if (user.a() != item) {
            const Instruction sum = fn[user.a().id];
            const BlockId block = defining_blocks(fn)[id];
            start = Writer(fn, block, position_of(fn.blocks[block], id), user.origin)
                        .emit(Op::Add, address, sum.a() == item ? sum.b() : sum.a());
        }
        fn[id].operands = {start, number(user.b().number)};
    }
    fn[site.instruction] = {Op::Sub, {address, address_of(list)}, kNone, load.origin, load.bounds};
}

}  // namespace

bool offset_tables(Context& context) {
    Module& module = context.module;
    const std::vector<std::vector<Site>> accesses = find_accesses(module);
    bool changed = false;
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        if (module.objects[id].kind != Object::Kind::List) continue;
        const ObjectId list = list_indexed_by(module, accesses[id]);
        if (list == kNone || !context.choices.agree({Topic::OffsetTable, id}, true, true)) continue;
        module.objects[id].points_into = list;
        for (const Site& site : accesses[id])
            load_address(module.functions[site.function], site, list);
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
