// The opposite of inlining: an operation that takes many bytes, and occurs more than once, may
// become calls of one library routine.
#include <array>

#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/library.hpp"

namespace ognivo::opt {
namespace {

struct Sharable {
    Op op;
    Routine routine;
    std::size_t fewest_to_pay;  // As a rule, in bytes.
};

constexpr std::array kSharable{
    Sharable{Op::Mul, Routine::Multiply, 2},  Sharable{Op::Column, Routine::Column, 2},
    Sharable{Op::Shl, Routine::ShiftLeft, 3}, Sharable{Op::Shr, Routine::ShiftRight, 3},
    Sharable{Op::Div, Routine::Quotient, 3},  Sharable{Op::Mod, Routine::Remainder, 4},
};

}  // namespace

bool share_operations(Context& context) {
    Module& module = context.module;
    bool changed = false;
    for (const Sharable& sharable : kSharable) {
        const bool divides = sharable.op == Op::Div || sharable.op == Op::Mod;
        const std::vector<Site> sites = find_sites(module, [&](const Instruction& candidate) {
            return candidate.op == sharable.op && (divides || !candidate.b().is_number());
        });
        const Question question{Topic::ShareOperation, static_cast<int>(sharable.routine)};
        if (sites.size() < 2 ||
            !context.choices.agree(question, false, sites.size() >= sharable.fewest_to_pay)) {
            continue;
        }
        const FunctionId shared =
            library_routine(module, sharable.routine, sites[0].in(module).origin);
        for (const Site& site : sites) {
            site.in(module).op = Op::Call;
            site.in(module).subject = shared;
        }
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
