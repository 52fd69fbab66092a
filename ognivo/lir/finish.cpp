#include "ognivo/lir/finish.hpp"

#include <algorithm>

#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"
#include "ognivo/target/stack_depth.hpp"

namespace ognivo::lir {
namespace {

// The laid-out code by address, the top level first.
std::vector<target::StackStep> place_code(const Program& program) {
    std::vector<std::vector<int>> addresses(program.functions.size());  // By function and block.
    int size = 0;
    for (FunctionId id{0}; id < count_of(program.functions); ++id) {
        const Function& fn = program.functions[id];
        addresses[id].resize(fn.blocks.size());
        for (const BlockId block : fn.order) {
            fn.meter.spend(1 + fn.blocks[block].code.size(), opt::kStepsToCopy);
            addresses[id][block] = size;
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
    for (FunctionId id{0}; id < count_of(program.functions); ++id) {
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

// Lists always take room, so that they can be watched. Anything else does if the code leads to it.
std::vector<opt::ObjectId> objects_in_use(const Program& program, const opt::Module& module) {
    std::vector<bool> is_named(module.objects.size());
    for (const Function& fn : program.functions) {
        for (const BlockId id : fn.order) {
            for (const Instruction& instruction : fn.blocks[id].code) {
                if (instruction.operand.kind == Value::Kind::Address) {
                    is_named[instruction.operand.object()] = true;
                    const opt::ObjectId further =
                        module.objects[instruction.operand.object()].points_into;
                    if (further != kNone) is_named[further] = true;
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

bool has_spills(const Program& program) {
    const auto loads_any = [](const Block& block) {
        return std::ranges::any_of(block.code, loads_slot);
    };
    return std::ranges::any_of(program.functions, [&](const Function& fn) {
        return std::ranges::any_of(fn.blocks, loads_any);
    });
}

void place_spills(Program& program, const opt::Module& module, const Prices& prices,
                  opt::PassLog& log) {
    for (const FunctionId id : module.callees_first) {
        Function& fn = program.functions[id];
        drop_dead_stores(fn);
        log.run("hoist_stores", [&] { return hoist_stores(fn, program, prices); });
        log.run("spill_to_stack", [&] { return spill_to_stack(fn, id == opt::kMain, prices); });
    }
    share_slots(program, module);
}

void polish(FunctionId id, Program& program, const opt::Module& module, bool merges_lines,
            const Prices& prices, opt::PassLog& log) {
    Function& fn = program.functions[id];
    const bool is_main = id == opt::kMain;
    const auto drop_dead = [&] {
        log.run("drop_dead_writes", [&] { return drop_dead_writes(fn, program); });
        skip_empty_blocks(fn, is_main);
    };
    const auto reuse = [&] {
        log.run("reuse_contents", [&] { return reuse_contents(fn, is_main, program); });
        drop_dead();
    };
    drop_dead();
    reuse();
    log.run("merge_tails", [&] { return merge_tails(fn, is_main, module, merges_lines, prices); });
    if (log.run("shorten_arms",
                [&] { return shorten_arms(fn, is_main, program, merges_lines, prices); })) {
        reuse();
    }
}

}  // namespace

Finished finish(Program program, const opt::Module& module, Sharing sharing, const Prices& prices,
                const std::optional<Claims>& globals, opt::PassLog log) {
    Finished result{.spills = has_spills(program)};
    place_spills(program, module, prices, log);
    if (globals) track_variables(program, module, *globals);
    const bool merges_lines = sharing != Sharing::WithinLines;
    const auto share = [&] {
        log.run("outline", [&] { return outline(program, module, prices); });
    };
    if (sharing == Sharing::First) share();
    for (FunctionId id{0}; id < count_of(program.functions); ++id) {
        if (!program.functions[id].blocks.empty())
            polish(id, program, module, merges_lines, prices, log);
    }
    if (merges_lines) share();

    for (FunctionId id{0}; id < count_of(program.functions); ++id) {
        Function& fn = program.functions[id];
        if (fn.blocks.empty()) continue;
        const bool is_main = id == opt::kMain;
        if (!merges_lines) {
            log.run("copy_tails", [&] { return copy_tails(fn, is_main, program, prices); });
        }
        result.cycles += lay_out(fn, is_main, program, prices);
    }
    const std::vector<target::StackStep> code = place_code(program);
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
    result.log = std::move(log);
    return result;
}

}  // namespace ognivo::lir
