#include "ognivo/opt/passes/expansion.hpp"

#include <algorithm>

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

Value table_of(Module& module, const std::string& name, const std::vector<Byte>& bytes) {
    for (ObjectId id = 0; id < count_of(module.objects); ++id) {
        const Object& object = module.objects[id];
        module.functions[kMain].meter.spend(1 + object.initial.size());
        if (object.kind != Object::Kind::Table) continue;
        if (const auto found = std::ranges::search(object.initial, bytes)) {
            return address_of(id).plus(static_cast<int>(found.begin() - object.initial.begin()));
        }
    }
    module.objects.push_back({Object::Kind::Table, name, bytes});
    return address_of(count_of(module.objects) - 1);
}

}  // namespace ognivo::opt
