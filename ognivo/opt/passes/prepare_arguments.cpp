// If all that a function wants of a parameter is `i + &list`, `n - 1` or a column's bit, its
// callers pass that. It costs them nothing where the argument is a constant, or a sum already.
#include <algorithm>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

// The parameter's one use, if that is an operation on it and a constant.
InstructionId only_form_of(const Function& fn, InstructionId parameter) {
    InstructionId found = kNone;
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        const Instruction& user = fn[id];
        const auto is_parameter_beside = [&](Value one, Value other) {
            return one == result_of(parameter) && !other.is_result();
        };
        if (may_run_early(user) &&
            (is_parameter_beside(user.a(), user.b()) || is_parameter_beside(user.b(), user.a()))) {
            found = id;
        }
    });
    return found;
}

// Each call whose argument is no constant gets its own copy of the operation. A recursive call's
// argument is mostly a sum, which takes another sum in.
bool is_worth_preparing(Context& context, FunctionId id, int index, Op op,
                        std::span<const Site> calls) {
    const auto copies = std::ranges::count_if(calls, [&](const Site& call) {
        return call.in(context.module).operands[index].is_result();
    });
    const bool is_recursive = context.module.functions[id].cycle != kNone;
    return (copies <= 1 || op == Op::Add) &&
           context.choices.agree({Topic::PrepareArgument, id, index}, copies <= 1 || is_recursive,
                                 copies == 0);
}

void prepare_argument(Module& module, Function& fn, int index, InstructionId form,
                      std::span<const Site> calls) {
    const Instruction operation = fn[form];
    const InstructionId plain = fn.blocks[kEntry].parameters[index];
    const Value prepared = add_parameter(fn, kEntry);
    fn.blocks[kEntry].parameters.pop_back();
    fn.blocks[kEntry].parameters[index] = prepared.id;
    become_copy(fn[form], prepared);

    // No code needs the plain value now, but the debugger can follow a difference back to it.
    if (operation.op == Op::Add && operation.b().is_constant()) {
        fn[plain] = {Op::Sub, {prepared, operation.b()}, kNone, fn.origin};
        fn.blocks[kEntry].body.insert(fn.blocks[kEntry].body.begin(), plain);
    } else {
        retire_value(fn, plain, {});
    }

    for (const Site& call : calls) {
        Function& caller = module.functions[call.function];
        const auto passed = [&](Value value) {
            return value == result_of(plain) ? call.in(module).operands[index] : value;
        };
        const Value argument =
            Writer(caller, call.block, position_of(caller.blocks[call.block], call.instruction),
                   call.in(module).origin)
                .emit(operation.op, passed(operation.a()), passed(operation.b()));
        call.in(module).operands[index] = argument;
    }
}

}  // namespace

bool prepare_arguments(Context& context) {
    Module& module = context.module;
    bool changed = false;
    for (const FunctionId id : module.callees_first) {
        Function& fn = module.functions[id];
        for (int i = 0; i < count_of(fn.blocks[kEntry].parameters); ++i) {
            const InstructionId parameter = fn.blocks[kEntry].parameters[i];
            const InstructionId form =
                count_uses(fn)[parameter] == 1 ? only_form_of(fn, parameter) : InstructionId{kNone};
            if (form == kNone) continue;

            const std::vector<Site> calls = calls_of(module, id);
            if (!is_worth_preparing(context, id, i, fn[form].op, calls)) continue;
            prepare_argument(module, fn, i, form, calls);
            changed = true;
        }
    }
    return changed;
}

}  // namespace ognivo::opt
