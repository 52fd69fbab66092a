#include "ognivo/opt/passes/expansion.hpp"

#include <algorithm>
#include <utility>

namespace ognivo::opt {

Expansion::Expansion(Function& fn, InstructionId id) : Expansion(fn, id, defining_blocks(fn)[id]) {}

Expansion::Expansion(Function& fn, InstructionId id, BlockId block)
    : fn_(fn),
      id_(id),
      rest_(split_block(fn, block, position_of(fn.blocks[block], id))),
      writer_(fn, block, fn[id].origin) {}

void Expansion::finish(Value result) {
    writer_.jump(rest_);
    become_copy(fn_[id_], result.exists() ? result : number(0));
}

void become_copy(Instruction& instruction, Value value) {
    instruction = {Op::Add, {value, number(0)}, kNone, instruction.origin};
}

OriginId without_statement(Module& module, OriginId origin) {
    module.origins.push_back(Origin(module.origins[origin]));
    module.origins.back().statement = kNone;
    return count_of(module.origins) - 1;
}

Value table_of(Module& module, Object table) {
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        const Object& object = module.objects[id];
        module.functions[kMain].meter.spend(1 + object.initial.size());
        if (object.kind != Object::Kind::Table || object.points_into != table.points_into) continue;
        if (const auto found = std::ranges::search(object.initial, table.initial)) {
            return address_of(id).plus(static_cast<int>(found.begin() - object.initial.begin()));
        }
    }
    const auto has_its_name = [&](const Object& other) {
        return other.name == table.name || other.name.starts_with(table.name + '_');
    };
    const auto namesakes = std::ranges::count_if(module.objects, has_its_name);
    if (namesakes > 0) table.name += '_' + std::to_string(namesakes + 1);
    module.objects.push_back(std::move(table));
    return address_of(count_of(module.objects) - 1);
}

}  // namespace ognivo::opt
