#include "ognivo/target/stack_depth.hpp"

#include <algorithm>
#include <optional>

namespace ognivo::target {
namespace {

using iskra::Op;

class StackWalker {
public:
    explicit StackWalker(const std::vector<StackStep>& code)
        : code_(code), needs_(code.size()), walked_from_(code.size()) {}

    // The most that the routine at `entry` adds to the stack, besides its return address.
    int need_of(int entry) {
        if (!is_inside(entry)) return 0;
        if (needs_[entry]) return *needs_[entry];
        needs_[entry] = 0;  // What a recursive call finds.

        std::vector<Arrival> calls;
        int need = walk(entry, calls);
        for (const auto [callee, depth] : calls) need = std::max(need, depth + need_of(callee));
        needs_[entry] = need;
        return need;
    }

private:
    struct Arrival {
        int address;
        int depth;
    };

    [[nodiscard]] bool is_inside(int address) const {
        return address >= 0 && address < std::ssize(code_);
    }

    // Follows one routine, without entering those that it calls. Returns its own greatest depth.
    int walk(int entry, std::vector<Arrival>& calls) {
        int deepest = 0;
        for (std::vector<Arrival> pending{{entry, 0}}; !pending.empty();) {
            auto [address, depth] = pending.back();
            pending.pop_back();
            if (!is_inside(address) || walked_from_[address] == entry) continue;
            walked_from_[address] = entry;

            const auto [op, destination] = code_[address];
            if (op == Op::Push) deepest = std::max(deepest, ++depth);
            if (op == Op::Pop) --depth;
            if (op == Op::Call) calls.push_back({destination, depth + 1});
            if (op >= Op::Jmp && op <= Op::Jc) pending.push_back({destination, depth});
            if (op != Op::Jmp && op != Op::Ret && op != Op::Hlt && op != Op::Trap) {
                pending.push_back({address + iskra::size_of(op), depth});
            }
        }
        return deepest;
    }

    const std::vector<StackStep>& code_;
    std::vector<std::optional<int>> needs_;        // By a routine's entry.
    std::vector<std::optional<int>> walked_from_;  // The entry of the latest walk that came here.
};

}  // namespace

int stack_depth(const std::vector<StackStep>& code) {
    return StackWalker(code).need_of(0);
}

}  // namespace ognivo::target
