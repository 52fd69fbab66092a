#include "ognivo/lir/finish.hpp"

#include <algorithm>

#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

// The deepest that a call of the function takes the stack, going by the depths of its callees.
int stack_depth(const Function& fn, const std::vector<int>& depths) {
    constexpr int kUnreasonable = 256;
    int deepest = 0;
    const auto through = [&](const Block& block, int depth, int /*side*/) {
        for (const Instruction& instruction : block.code) {
            depth += instruction.op == Op::Push ? 1 : instruction.op == Op::Pop ? -1 : 0;
            const int inside = instruction.op == Op::Call ? 1 + depths[instruction.callee] : 0;
            deepest = std::max(deepest, depth + inside);
        }
        return std::min(depth, kUnreasonable);
    };
    const auto meet = [](int& depth, int other) {
        return std::exchange(depth, std::max(depth, other)) < other;
    };
    const std::vector<std::optional<int>> entering = solve_forwards(fn, 0, through, meet);
    for (const BlockId id : fn.order) through(fn.blocks[id], *entering[id], 0);
    return deepest;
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
    std::vector<int> depths(program.functions.size());
    for (const FunctionId id : module.callees_first) {
        Function& fn = program.functions[id];
        const bool is_main = id == opt::kMain;
        shorten_constants(fn, is_main, program);
        skip_empty_blocks(fn, is_main);
        merge_tails(fn, is_main, module, merges_lines, prices);
        result.cycles += lay_out(fn, is_main, prices);
        depths[id] = stack_depth(fn, depths);
        for (const BlockId block : fn.order) {
            for (const Instruction& instruction : fn.blocks[block].code) {
                result.bytes += iskra::size_of(instruction.op);
            }
        }
    }

    result.stack = depths[opt::kMain];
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
