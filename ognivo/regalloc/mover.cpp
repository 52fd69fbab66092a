#include "ognivo/regalloc/mover.hpp"

#include <bit>

namespace ognivo::regalloc {

void Mover::record(Op op, int a, int b, Value operand) {
    recording_->code.push_back({.op = op,
                                .a = to_byte(a),
                                .b = to_byte(b),
                                .operand = operand,
                                .origin = recording_->origin});
    recording_->remarks.push_back({registers_});
}

void Mover::issue_for(Var var, Op op, int r, Pressure pressure) {
    issue(op, r);
    if (recording_ == nullptr) return;
    recording_->code.back().slot = var;
    recording_->remarks.back() = {registers_, var, pressure};
}

void Mover::issue_call(FunctionId callee, RegisterSet arguments) {
    issue(Op::Call);
    if (recording_ == nullptr) return;
    recording_->code.back().callee = callee;
    recording_->code.back().takes = arguments;
}

void Mover::save(int r, Pressure pressure) {
    if (!has(registers_.unsaved, r)) return;
    registers_.unsaved &= ~registers_.all_with(registers_.holds[r]);
    charge_slot();
    issue_for(registers_.holds[r], Op::St, r, pressure);
}

void Mover::vacate(int r, Pressure pressure) {
    if (registers_.all_with(registers_.holds[r]) == only(r)) save(r, pressure);
}

void Mover::load(int r, Var var) {
    if (const int source = registers_.find(var); source != kNone) {
        registers_.put(r, var, has(registers_.unsaved, source));
        issue(Op::Mov, r, source);
    } else if (procedure_.is_variable(var)) {
        registers_.put(r, var, false);
        issue_for(var, Op::Ld, r);
    } else {
        load_constant(r, var);
    }
}

// `reuse_contents` will make one byte of the LDI where it can, so that is priced in here.
void Mover::load_constant(int r, Var var) {
    const Value wanted = procedure_.values[var];
    const Value held = procedure_.values[registers_.holds[r]];
    if (wanted == opt::number(0) ||
        (held.is_constant() && (held.plus(1) == wanted || held.plus(-1) == wanted))) {
        cost_ -= byte_price_;
    }
    registers_.put(r, var, false);
    issue(Op::Ldi, r, 0, wanted);
}

void Mover::arrange(const Registers& target, Pressure pressure) {
    if (registers_ == target) return;
    for (int r = 0; r < kRegisterCount; ++r) {
        if (!target.is_unsaved(registers_.holds[r])) save(r, pressure);
    }
    permute(target);
    for (int r = 0; r < kRegisterCount; ++r) {
        if (target.holds[r] != kNothing && registers_.holds[r] != target.holds[r]) {
            load(r, target.holds[r]);
        }
    }
    registers_ = target;
}

// Moves what is already in some register to where it belongs.
void Mover::permute(const Registers& target) {
    const auto is_wanted_elsewhere = [&](int r) {
        const Var var = registers_.holds[r];
        return var != kNothing && registers_.all_with(var) == only(r) && target.all_with(var) != 0;
    };
    int pushed_for = kNone;
    while (true) {
        RegisterSet waiting = 0;
        RegisterSet can_overwrite = 0;
        for (int r = 0; r < kRegisterCount; ++r) {
            const Var var = target.holds[r];
            if (var != kNothing && registers_.holds[r] == var) continue;
            if (var != kNothing && registers_.all_with(var) != 0) waiting |= only(r);
            if (!is_wanted_elsewhere(r)) can_overwrite |= only(r);
        }
        if ((waiting & can_overwrite) != 0) {
            const int r = std::countr_zero(waiting & can_overwrite);
            load(r, target.holds[r]);
        } else if (pushed_for != kNone) {
            registers_.put(pushed_for, target.holds[pushed_for], true);
            issue_for(target.holds[pushed_for], Op::Pop, pushed_for);
            pushed_for = kNone;
        } else if (waiting == 0) {
            return;
        } else {  // A cycle. One of its values steps aside, or is made again later.
            const int r = std::countr_zero(waiting);
            const Var var = registers_.holds[r];
            if (can_overwrite != 0) {
                load(std::countr_zero(can_overwrite), var);
            } else if (procedure_.is_variable(var)) {
                issue_for(var, Op::Push, r, Pressure::Join);
                pushed_for = target.find(var);
            }
            registers_.put(r, kNothing, false);
        }
    }
}

// Zeros stay: the registers start with them, and small constants are cheap to make from them.
void Mover::drop_dead(UseDistances ahead) {
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = registers_.holds[r];
        if (!ahead.is_live(var) && procedure_.values[var] != opt::number(0)) {
            registers_.put(r, kNothing, false);
        }
    }
}

}  // namespace ognivo::regalloc
