#include "ognivo/target/verify.hpp"

#include <optional>
#include <set>

#include <fmt/core.h>

#include "ognivo/target/effects.hpp"
#include "runtime-lib/routines.hpp"

namespace ognivo::target {
namespace {

using iskra::Op;

// Follows every path through one function.
class Verifier {
public:
    Verifier(const Assembly& assembly, const std::string& function, const Convention& convention)
        : assembly_(assembly), function_(function), convention_(convention) {}

    std::string run() {
        const std::size_t entry = function_.empty() ? 0 : position_of(function_);
        if (entry == assembly_.lines.size()) return {};  // It is the user's assembly.
        go_to({entry, 0, convention_.takes});
        while (!pending_.empty()) {
            const State state = pending_.back();
            pending_.pop_back();
            if (const std::string_view fault = step(state); !fault.empty()) {
                return fmt::format("in {}, line {} of the assembly {}",
                                   function_.empty() ? "the top level" : function_,
                                   state.position + 1, fault);
            }
        }
        return {};
    }

private:
    struct State {
        std::size_t position;
        int depth;  // Of the stack. On the way to a HLT, two paths may differ in it.
        RegisterSet defined;

        auto operator<=>(const State&) const = default;
    };

    [[nodiscard]] std::size_t position_of(const std::string& label) const {
        std::size_t position = 0;
        while (position < assembly_.lines.size() && assembly_.lines[position].label != label) {
            ++position;
        }
        return position;
    }

    [[nodiscard]] std::optional<Convention> convention_of(const std::string& callee) const {
        if (const auto known = assembly_.conventions.find(callee);
            known != assembly_.conventions.end()) {
            return known->second;
        }
        const iskra::runtime::Routine* routine = iskra::runtime::find_routine(callee);
        if (routine == nullptr) return std::nullopt;
        return Convention{first_registers(routine->arguments), routine->returns_value ? only(0) : 0,
                          routine->changed_registers | kFlags};
    }

    void go_to(const State& state) {
        if (seen_.insert(state).second) pending_.push_back(state);
    }

    // Returns what is wrong with the line, if anything.
    std::string_view step(State state) {
        if (state.position == assembly_.lines.size()) return "is past the end";
        const Line& line = assembly_.lines[state.position++];
        if (line.kind == Line::Kind::Data) return "is data";
        if (line.kind == Line::Kind::Label) {
            go_to(state);
            const bool is_foreign =
                line.label != function_ && assembly_.conventions.contains(line.label);
            return is_foreign ? "belongs to another function" : "";
        }

        const RegisterSet written = written_by(line.op, line.a);
        Convention effect{read_by(line.op, line.a, line.b), written, written};
        if (line.op == Op::Ret) effect.takes = convention_.gives;
        if (line.op == Op::Call) {
            const std::optional<Convention> callee = convention_of(line.operand.symbol);
            if (!callee) return "calls something that is no function";
            effect = *callee;
        }
        const RegisterSet undefined = effect.takes & ~state.defined;
        if ((undefined & kFlags) != 0) return "reads flags that may not be set";
        if (undefined != 0) return "reads a register that may not be set";
        if ((effect.changes & ~convention_.changes) != 0) {
            return "changes a register that its callers keep";
        }
        state.defined = (state.defined & ~effect.changes) | effect.gives;

        state.depth += line.op == Op::Push ? 1 : line.op == Op::Pop ? -1 : 0;
        if (state.depth < 0) return "pops what was never pushed";
        if (state.depth > iskra::kRamSize) return "pushes without end";
        if (line.op == Op::Ret && function_.empty()) return "returns from the top level";
        if (line.op == Op::Ret) return state.depth == 0 ? "" : "returns with bytes on the stack";

        if (is_jump(line)) go_to({position_of(line.operand.symbol), state.depth, state.defined});
        if (line.op != Op::Jmp && line.op != Op::Hlt && line.op != Op::Trap) go_to(state);
        return {};
    }

    const Assembly& assembly_;
    const std::string& function_;
    const Convention& convention_;
    std::set<State> seen_;
    std::vector<State> pending_;
};

}  // namespace

std::string find_violation(const Assembly& assembly) {
    for (const auto& [function, convention] : assembly.conventions) {
        std::string violation = Verifier(assembly, function, convention).run();
        if (!violation.empty()) return violation;
    }
    return {};
}

}  // namespace ognivo::target
