// Removes the instructions whose results, flags included, nothing reads.
#include "ognivo/lir/liveness.hpp"
#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {

bool drop_dead_writes(Function& fn, Program& program) {
    const Liveness liveness(fn, program);
    bool changed = false;
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        std::vector<Instruction>& code = fn.blocks[id].code;
        RegisterSet live = liveness.before_exit(fn.blocks[id]);
        for (std::size_t i = code.size(); i-- > 0;) {
            // A load from the stack that leaves the value there is a POP and a PUSH.
            const bool only_peeks = i > 0 && code[i].op == Op::Push && code[i - 1].op == Op::Pop &&
                                    code[i - 1].a == code[i].a && !has(live, code[i].a);
            if (only_peeks) {
                withdraw_claims(program, fn, id, i + 1, code[i].a);
                const auto pop = code.begin() + static_cast<std::ptrdiff_t>(--i);
                code.erase(pop, pop + 2);
                changed = true;
                continue;
            }
            const bool is_plain = code[i].is_plain_move() || iskra::sets_flags(code[i].op);
            if (!is_plain || (program.written_by(code[i]) & live) != 0) {
                live = liveness.before(code[i], live);
                continue;
            }
            if (code[i].writes_a()) withdraw_claims(program, fn, id, i + 1, code[i].a);
            code.erase(code.begin() + static_cast<std::ptrdiff_t>(i));
            changed = true;
        }
    }
    return changed;
}

}  // namespace ognivo::lir
