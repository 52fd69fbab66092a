#include "ognivo/lir/statements.hpp"

#include <algorithm>
#include <utility>

namespace ognivo::lir {
namespace {

using Statement = std::pair<int, OriginId>;  // Its number, and the inlined call that it is in.
using Statements = std::vector<Statement>;

// Updates the statements that are under way, and returns whether one begins.
bool enter(Statements& under_way, const opt::Origin& origin, const opt::Module& module) {
    if (origin.statement == kNone) return false;

    const Statement own{origin.statement, origin.call};
    const bool begins = std::ranges::find(under_way, own) == under_way.end();
    Statements enclosing;
    for (OriginId call = origin.call; call != kNone; call = module.origins[call].call) {
        enclosing.emplace_back(module.origins[call].statement, module.origins[call].call);
    }
    module.functions[opt::kMain].meter.spend(1 + under_way.size(), enclosing.size());
    std::erase_if(under_way, [&](const Statement& statement) {
        return std::ranges::find(enclosing, statement) == enclosing.end();
    });
    under_way.push_back(own);
    return begins;
}

bool enter(Statements& under_way, const Instruction& instruction, const opt::Module& module) {
    const bool begins =
        !instruction.is_shared && enter(under_way, module.origins[instruction.origin], module);
    if (instruction.ends_in != kNone) enter(under_way, module.origins[instruction.ends_in], module);
    return begins;
}

}  // namespace

std::vector<std::vector<bool>> find_statement_starts(const Function& fn,
                                                     const opt::Module& module) {
    const auto through = [&](const Block& block, Statements under_way, int /*side*/) {
        for (const Instruction& instruction : block.code) enter(under_way, instruction, module);
        return under_way;
    };
    const auto meet = [](Statements& under_way, const Statements& other) {
        return std::erase_if(under_way, [&](const Statement& statement) {
                   return std::ranges::find(other, statement) == other.end();
               }) > 0;
    };
    std::vector<std::optional<Statements>> entering =
        solve_forwards(fn, Statements{}, through, meet);

    std::vector<std::vector<bool>> starts(fn.blocks.size());
    for (const BlockId id : fn.order) {
        for (const Instruction& instruction : fn.blocks[id].code) {
            starts[id].push_back(enter(*entering[id], instruction, module));
        }
    }
    return starts;
}

}  // namespace ognivo::lir
