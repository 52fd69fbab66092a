#include "ognivo/regalloc/regalloc.hpp"

#include <algorithm>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::regalloc {
namespace {

// A recursive function's convention is needed before its registers are given out. Its result goes
// where the last parameter that the result is made from came in, which suits a running total.
int result_register_for(const Procedure& procedure) {
    std::vector<Var> sources{procedure.returned};
    for (const Block& block : procedure.blocks) {
        for (const Step& step : block.steps) {
            if (step.result != procedure.returned || step.kind != Step::Kind::Operation) continue;
            step.for_each_use([&](Var var) { sources.push_back(var); });
        }
    }
    const std::vector<Var>& parameters = procedure.blocks[opt::kEntry].parameters;
    for (int r = count_of(parameters) - 1; r > 0; --r) {
        if (std::ranges::find(sources, parameters[r]) != sources.end()) return r;
    }
    return 0;
}

RegisterSet clobbers_of(const lir::Function& fn, const lir::Program& program) {
    RegisterSet clobbers = target::kFlags | fn.gives;
    for (const lir::Block& block : fn.blocks) {
        for (const lir::Instruction& instruction : block.code) {
            clobbers |= program.written_by(instruction);
        }
    }
    return clobbers;
}

}  // namespace

Allocated allocate_registers(const opt::Module& module, const Settings& settings) {
    Allocated result;
    lir::Program& program = result.program;
    for (const opt::Function& fn : module.functions) {  // As it stays for assembly routines.
        program.functions.push_back({.gives = fn.returns_value ? only(0) : 0});
    }

    const std::vector<double> calls = call_frequencies(module);
    std::vector<Procedure> procedures;
    procedures.reserve(module.callees_first.size());
    for (const FunctionId id : module.callees_first) {
        Procedure& procedure = procedures.emplace_back(select(module, id, calls[id]));
        if (settings.marks_variables) mark_variables(procedure, module);
        leave_ssa(procedure, settings.prices);
        procedure.keeps_constants = !settings.effort.is_forgetful;
        plan_jumps(procedure, settings.prices);
        if (procedure.source.cycle != kNone) {
            program.functions[id].result_register = result_register_for(procedure);
        }
    }

    for (const Procedure& procedure : procedures) {
        const Allocation allocation(procedure, module, program, settings.prices);
        lir::Function& fn = program.functions[procedure.id];
        std::vector<Recording> blocks =
            write_code(allocation, search(allocation, settings.effort), fn);
        if (procedure.source.cycle == kNone) fn.clobbers = clobbers_of(fn, program);
        result.reports.push_back({procedure.id, procedure.values, std::move(blocks)});
    }
    return result;
}

}  // namespace ognivo::regalloc
