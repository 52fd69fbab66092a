// Keeps track of what the four registers hold while instructions are issued, and adds up their
// price. The search uses it to try things out; the same calls with a recorder attached write the
// code.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "ognivo/regalloc/next_use.hpp"
#include "ognivo/regalloc/procedure.hpp"

namespace ognivo::regalloc {

using lir::has;
using lir::only;
using lir::RegisterSet;

/// A live variable that is in no register is in its slot, a byte of memory.
struct Registers {
    std::array<Var, kRegisterCount> holds{};
    RegisterSet unsaved = 0;  // Those whose variable's slot is out of date.

    /// The first register that holds `var`, or kNone.
    [[nodiscard]] int find(Var var) const {
        for (int r = 0; r < kRegisterCount; ++r) {
            if (holds[r] == var) return r;
        }
        return kNone;
    }
    [[nodiscard]] RegisterSet all_with(Var var) const {
        RegisterSet set = 0;
        for (int r = 0; r < kRegisterCount; ++r) set |= holds[r] == var ? only(r) : 0;
        return set;
    }
    [[nodiscard]] bool is_unsaved(Var var) const { return (all_with(var) & unsaved) != 0; }

    void put(int r, Var var, bool is_unsaved) {
        holds[r] = var;
        unsaved = is_unsaved ? unsaved | only(r) : unsaved & ~only(r);
    }
    void forget(Var var) {
        for (int r = 0; r < kRegisterCount; ++r) {
            if (holds[r] == var) put(r, kNothing, false);
        }
    }

    // The search compares these all the time, and the default calls memcmp.
    bool operator==(const Registers& other) const {
        return unsaved == other.unsaved &&
               std::bit_cast<std::uint64_t>(holds) == std::bit_cast<std::uint64_t>(other.holds);
    }
};

/// Why a variable was saved.
enum class Pressure : std::uint8_t { Operation, Overwritten, Join, Loop, Call, Recursion, Born };

/// The code of one block as it is written, and what `--emit=regalloc` says of each instruction.
struct Recording {
    struct Remark {
        Registers after{};
        Var moved =
            kNothing;  // The variable that it saves, loads or moves, if that is all it does.
        Pressure pressure = Pressure::Operation;
    };

    std::vector<lir::Instruction> code{};
    std::vector<Remark> remarks{};
    OriginId origin = 0;
};

class Mover {
public:
    Mover(const Procedure& procedure, const Prices& prices, BlockId block,
          const Registers& registers, Recording* recording = nullptr)
        : procedure_(procedure),
          cycle_price_(prices.cycle * procedure.blocks[block].frequency),
          byte_price_(prices.byte),
          registers_(registers),
          recording_(recording) {}

    [[nodiscard]] const Procedure& procedure() const { return procedure_; }
    [[nodiscard]] Registers& registers() { return registers_; }
    [[nodiscard]] double cost() const { return cost_; }
    void charge(double cost) { cost_ += cost; }
    void charge_slot() { cost_ += kShareOfSlot * byte_price_; }

    /// Call it once `registers()` are as the instruction leaves them.
    void issue(Op op, int a = 0, int b = 0, Value operand = {}) {
        cost_ += cycle_price_ + iskra::size_of(op) * byte_price_;
        if (recording_ != nullptr) record(op, a, b, operand);
    }
    /// Likewise, for an instruction that carries `var` to or from its slot or the stack.
    void issue_for(Var var, Op op, int r, Pressure pressure = Pressure::Operation);
    void issue_call(FunctionId callee, RegisterSet arguments);

    /// Brings the slot of the variable in `r` up to date.
    void save(int r, Pressure pressure);
    /// Makes sure that nothing is lost when `r` is overwritten.
    void vacate(int r, Pressure pressure);
    /// Overwrites `r` with `var`, from wherever that is.
    void load(int r, Var var);
    /// Gets to exactly `target`, saving whatever it has no room for.
    void arrange(const Registers& target, Pressure pressure);

    /// Forgets what will not be read again.
    void drop_dead(UseDistances ahead);

private:
    // A slot is a byte, but one that other variables may share.
    static constexpr double kShareOfSlot = 0.6;

    void record(Op op, int a, int b, Value operand);
    void load_constant(int r, Var var);
    void permute(const Registers& target);

    const Procedure& procedure_;
    double cycle_price_;
    double byte_price_;
    Registers registers_;
    Recording* recording_;
    double cost_ = 0;
};

}  // namespace ognivo::regalloc
