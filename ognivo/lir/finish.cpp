#include "ognivo/lir/finish.hpp"

#include <algorithm>

#include "ognivo/lir/passes.hpp"
#include "ognivo/target/stack_depth.hpp"

namespace ognivo::lir {
namespace {

// The laid-out code by address, the top level first.
std::vector<target::StackStep> place_code(const Program& program, const opt::Module& module) {
    std::vector<std::vector<int>> addresses(program.functions.size());  // By function and block.
    int size = 0;
    for (auto id = module.callees_first.rbegin(); id != module.callees_first.rend(); ++id) {
        const Function& fn = program.functions[*id];
        addresses[*id].resize(fn.blocks.size());
        for (const BlockId block : fn.order) {
            fn.meter.spend(1 + fn.blocks[block].code.size(), opt::kStepsToCopy);
            addresses[*id][block] = size;
            for (const Instruction& instruction : fn.blocks[block].code) {
                size += iskra::size_of(instruction.op);
            }
        }
    }

    const auto destination_of = [&](const Instruction& instruction, FunctionId owner) {
        if (instruction.target != kNone) return addresses[owner][instruction.target];
        if (instruction.op != Op::Call || addresses[instruction.callee].empty()) {
            return target::StackStep::kElsewhere;
        }
        return addresses[instruction.callee][program.functions[instruction.callee].entry];
    };
    std::vector<target::StackStep> code(size);
    for (const FunctionId id : module.callees_first) {
        const Function& fn = program.functions[id];
        for (const BlockId block : fn.order) {
            int address = addresses[id][block];
            for (const Instruction& instruction : fn.blocks[block].code) {
                code[address] = {instruction.op, destination_of(instruction, id)};
                address += iskra::size_of(instruction.op);
            }
        }
    }
    return code;
}

// Lists always take room, so that they can be watched. Anything else does if the code names it.
std::vector<opt::ObjectId> objects_in_use(const Program& program, const opt::Module& module) {
    std::vector<bool> is_named(module.objects.size());
    for (const Function& fn : program.functions) {
        for (const BlockId id : fn.order) {
            for (const Instruction& instruction : fn.blocks[id].code) {
                if (instruction.operand.kind == Value::Kind::Address) {
                    is_named[instruction.operand.id] = true;
                }
            }
        }
    }
    std::vector<opt::ObjectId> objects;
    for (opt::ObjectId id = 0; id < count_of(module.objects); ++id) {
        if (is_named[id] || module.objects[id].kind == opt::Object::Kind::List) {
            objects.push_back(id);
        }
    }
    std::ranges::stable_sort(objects, {},
                             [&](opt::ObjectId id) { return module.objects[id].highest_start; });
    return objects;
}

}  // namespace

Finished finish(Program program, const opt::Module& module, bool merges_lines, const Prices& prices,
                const std::optional<Claims>& globals) {
    for (const FunctionId id : module.callees_first) {
        drop_dead_stores(program.functions[id]);
        spill_to_stack(program.functions[id], id == opt::kMain, prices);
    }
    share_slots(program, module);
    if (globals) track_variables(program, module, *globals);

    Finished result;
    for (const FunctionId id : module.callees_first) {
        Function& fn = program.functions[id];
        const bool is_main = id == opt::kMain;
        shorten_constants(fn, is_main, program);
        skip_empty_blocks(fn, is_main);
        merge_tails(fn, is_main, module, merges_lines, prices);
        result.cycles += lay_out(fn, is_main, prices);
    }

    const std::vector<target::StackStep> code = place_code(program, module);
    result.bytes = count_of(code);
    result.stack = target::stack_depth(code);
    result.objects = objects_in_use(program, module);
    for (const opt::ObjectId id : result.objects) {
        const opt::Object& object = module.objects[id];
        if (object.highest_start < 255 && result.bytes > object.highest_start) {
            result.keeps_promises = false;
        }
        result.bytes += count_of(object.initial);
    }
    result.bytes += count_of(program.cells);
    result.program = std::move(program);
    return result;
}

}  // namespace ognivo::lir
