#include "ognivo/lir/liveness.hpp"

#include <utility>

namespace ognivo::lir {
namespace {

class Withdrawal {
public:
    Withdrawal(Program& program, int r)
        : program_(program), register_(r), is_called_(program.functions.size()) {}

    void from(Function& fn, BlockId first, std::size_t position) {
        std::vector<bool> is_seen(fn.blocks.size());
        for (std::vector pending{first}; !pending.empty(); position = 0) {
            Block& block = fn.blocks[pending.back()];
            pending.pop_back();
            fn.meter.spend(1 + block.code.size(), opt::kStepsToCopy);
            if (!through(block, position)) continue;
            for (const BlockId next : block.successors()) {
                if (!is_seen[next]) pending.push_back(next);
                is_seen[next] = true;
            }
        }
    }

private:
    // Returns whether the register is still unwritten at the end.
    bool through(Block& block, std::size_t position) {
        for (Instruction& instruction : std::span(block.code).subspan(position)) {
            instruction.withdraw(Claim::Place::Register, register_);
            if (has(program_.written_by(instruction), register_)) return false;
            // A callee is told of the globals in the registers that it spares.
            if (instruction.op == Op::Call && !is_called_[instruction.callee]) {
                is_called_[instruction.callee] = true;
                Function& callee = program_.functions[instruction.callee];
                from(callee, callee.entry, 0);
            }
        }
        block.exit.withdraw(Claim::Place::Register, register_);
        return true;
    }

    Program& program_;
    int register_;
    std::vector<bool> is_called_;
};

}  // namespace

Liveness::Liveness(const Function& fn, const Program& program)
    : program_(program), on_entry_(fn.blocks.size()) {
    for (bool changed = true; std::exchange(changed, false);) {
        for (BlockId id{count_of(fn.blocks) - 1}; id >= 0; --id) {
            const std::vector<Instruction>& code = fn.blocks[id].code;
            fn.meter.spend(1 + code.size());
            RegisterSet live = before_exit(fn.blocks[id]);
            for (std::size_t i = code.size(); i-- > 0;) live = before(code[i], live);
            changed |= std::exchange(on_entry_[id], live) != live;
        }
    }
}

RegisterSet Liveness::before_exit(const Block& block) const {
    RegisterSet live = block.exit.reads();
    for (const BlockId next : block.successors()) live |= on_entry_[next];
    return live;
}

std::vector<RegisterSet> Liveness::after_each(const Block& block) const {
    std::vector<RegisterSet> after(block.code.size());
    RegisterSet live = before_exit(block);
    for (std::size_t i = after.size(); i-- > 0; live = before(block.code[i], live)) after[i] = live;
    return after;
}

void withdraw_claims(Program& program, Function& fn, BlockId block, std::size_t position, int r) {
    if (program.has_claims) Withdrawal(program, r).from(fn, block, position);
}

}  // namespace ognivo::lir
