#include "assembler/flow/stops.hpp"

#include <vector>

#include "common/isa.hpp"

namespace iskra::assembler::flow {
namespace {

// Whether the jumps as written can lead from `start` to a RET, the library's included.
bool leads_to_return(int start, const Image& image, const Plan& plan) {
    std::bitset<kMemorySize> seen;
    for (std::vector<int> pending{start}; !pending.empty();) {
        const int address = pending.back();
        pending.pop_back();
        if (!plan.cell(address).starts_instruction || seen[address]) continue;
        seen.set(address);

        const Op op = decode(image.bytes[address]).value_or(Instruction{}).op;
        if (op == Op::Ret) return true;
        if (op != Op::Hlt && op != Op::Trap && op != Op::Jmp) {
            pending.push_back(address + size_of(op));
        }
        if (op != Op::Call && info(op).form == Form::Address) {
            pending.push_back(image.bytes[address + 1]);
        }
    }
    return false;
}

}  // namespace

std::optional<Mishap> judge(const Stop& stop, const Coverage& coverage, const Image& image,
                            const Plan& plan) {
    using enum Mishap::Kind;
    const auto mishap = [&](Mishap::Kind kind, int to) {
        return Mishap{kind, stop.from, to, stop.return_address.has_value()};
    };
    // A routine waits to be called, and may never be. Other code is there to be got to.
    const auto awaits_its_turn = [&](int address) {
        const bool starts_routine =
            plan.cell(address).has_label &&
            (coverage.called[address] ||
             (!coverage.reached[address] && leads_to_return(address, image, plan)));
        return plan.cell(address).role == Cell::Role::Code &&
               plan.cell(address).starts_instruction && !starts_routine;
    };
    const auto is_stranded = [&](int address) {
        return coverage.is_complete && !coverage.reached[address] &&
               !plan.cell(address).is_runnable && awaits_its_turn(address);
    };

    const int after_call = stop.return_address.value_or(kRamSize);
    const bool caller_has_work =
        awaits_its_turn(after_call) && image.bytes[after_call] != info(Op::Hlt).opcode;

    // A label after the gap may begin something else, so a missing RET is then the likelier slip.
    const int after_gap = plan.next_code(stop.to);
    if (plan.is_instruction_beside(after_gap, stop.from) && is_stranded(after_gap) &&
        !(caller_has_work && plan.cell(after_gap).has_label)) {
        return stop.cause == Stop::Cause::RunsOn ? mishap(RunsIntoGap, stop.to)
                                                 : mishap(JumpsToGap, after_gap);
    }
    if (!caller_has_work) return std::nullopt;

    const bool never_returns = is_stranded(after_call);
    if (stop.cause == Stop::Cause::Jump) {
        return never_returns ? std::optional(mishap(JumpsToGap, after_call)) : std::nullopt;
    }
    if (!never_returns) return mishap(MayNotReturn, stop.to);
    return mishap(stop.cause == Stop::Cause::RunsOn ? NeverReturns : JumpsToNothing, stop.to);
}

}  // namespace iskra::assembler::flow
