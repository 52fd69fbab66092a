#include "ognivo/link/stack_need.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "ognivo/link/text.hpp"

namespace ognivo::link {
namespace {

using iskra::Op;

struct Step {
    Op op;
    int target;  // Of a jump or a call.
};

using Code = std::unordered_map<int, Step>;  // By address.

class Walker {
public:
    explicit Walker(const Code& code) : code_(code) {}

    // The most that the routine at `entry` adds to the stack, besides its return address.
    int need_of(int entry) {
        // A routine that is still being measured is being called recursively, and counts as 0.
        if (const auto [known, is_new] = needs_.try_emplace(entry, 0); !is_new)
            return known->second;

        int need = 0;
        std::unordered_set<int> seen;
        for (std::vector<std::pair<int, int>> pending{{entry, 0}}; !pending.empty();) {
            auto [address, depth] = pending.back();
            pending.pop_back();
            if (!code_.contains(address) || !seen.insert(address).second) continue;

            const auto [op, target] = code_.at(address);
            if (op == Op::Push) ++depth;
            if (op == Op::Pop) --depth;
            need = std::max(need, op == Op::Call ? depth + 1 + need_of(target) : depth);
            if (op >= Op::Jmp && op <= Op::Jc) pending.emplace_back(target, depth);
            if (op != Op::Jmp && op != Op::Ret && op != Op::Hlt && op != Op::Trap) {
                pending.emplace_back(address + iskra::size_of(op), depth);
            }
        }
        return needs_[entry] = need;
    }

private:
    const Code& code_;
    std::unordered_map<int, int> needs_;
};

}  // namespace

int stack_need(const iskra::Program& program) {
    Code code;
    const auto& bytes = program.image.bytes;
    for (const iskra::Placement& placement : program.debug.placements) {
        if (placement.kind != iskra::Placement::Kind::Code) continue;
        const int address = placement.address;
        if (const auto instruction = iskra::decode(bytes[address], bytes[address + 1])) {
            code[address] = {instruction->op, instruction->operand};
        }
    }
    return Walker(code).need_of(0);
}

int stack_need(const target::Assembly& assembly) {
    constexpr int kElsewhere = -1;
    const Addresses addresses(assembly);
    Code code;
    int address = 0;
    for (const target::Line& line : assembly.lines) {
        if (line.kind == target::Line::Kind::Instruction) {
            code[address] = {line.op, addresses.value_of(line.operand).value_or(kElsewhere)};
        }
        address += size_of(line);
    }
    return Walker(code).need_of(0);
}

}  // namespace ognivo::link
