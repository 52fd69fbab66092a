// `k & 1`, `k & 2`, `k & 4`, as a game tests its keys: each SHR puts the next bit in the carry, so
// no mask is needed. The machine jumps only on a carry, and an `if` wants to jump when its bit is
// clear, so it may pay to invert all of them first.
#include <algorithm>
#include <bit>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

enum Manner : std::uint8_t { kByMasks, kByShifts, kInverted, kMannerCount };

struct BitTest {
    BlockId block = kNone;
    Value tested{};
    int bit = 0;
    bool holds_if_set = true;
};

std::vector<BitTest> find_bit_tests(const Function& fn) {
    const std::vector<int> uses = count_uses(fn);
    std::vector<BitTest> tests;
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        const auto [test, a, b] = fn.blocks[block].exit.condition;
        const Instruction* masked = fn.defined_by(a, Op::And);
        if (test == Test::Odd) {
            tests.push_back({block, a});
        } else if (test == Test::Equal && b == number(0) && masked != nullptr && uses[a.id] == 1 &&
                   masked->b().is_number() && std::has_single_bit(masked->b().number)) {
            tests.push_back({block, masked->a(), std::countr_zero(masked->b().number), false});
        }
    }
    return tests;
}

void use_shifts(Function& fn, const std::vector<BitTest>& chain, bool inverts) {
    Value bits = chain.front().tested;
    for (const BitTest& test : chain) {
        Exit& exit = fn.blocks[test.block].exit;
        Writer writer(fn, test.block, exit.origin);
        if (&test == &chain.front()) {
            if (inverts) bits = writer.emit(Op::Xor, bits, number(255));
            if (test.bit > 0) bits = writer.emit(Op::Shr, bits, number(test.bit));
        }
        exit.condition = {Test::Odd, bits};
        if (test.holds_if_set == inverts) exit.exchange_edges();
        bits = writer.emit(Op::Shr, bits, number(1));
    }
}

}  // namespace

bool chain_bit_tests(Function& fn, Context& context) {
    constexpr int kShortestChain = 2;
    std::vector<BitTest> tests = find_bit_tests(fn);
    if (count_of(tests) < kShortestChain) return false;
    const Flow flow(fn);
    bool changed = false;
    while (!tests.empty()) {
        fn.meter.spend(tests.size());
        std::vector<BitTest> chain;
        std::erase_if(tests, [&](const BitTest& test) {
            const bool follows = chain.empty() || (test.tested == chain.back().tested &&
                                                   test.bit == chain.back().bit + 1 &&
                                                   flow.dominates(chain.back().block, test.block));
            if (follows) chain.push_back(test);
            return follows;
        });
        // Each test saves two bytes, and each bit before the first costs one.
        const int saving = 2 * count_of(chain) - chain.front().bit;
        if (count_of(chain) < kShortestChain || saving <= 2) continue;
        const int suggested = saving > 4 ? kInverted : kByMasks;
        const int manner = context.choices.pick(
            context.about(Topic::ChainBits, fn.blocks[chain.front().block].exit.origin),
            kMannerCount, suggested, suggested);
        if (manner == kByMasks) continue;
        use_shifts(fn, chain, manner == kInverted);
        changed = true;
    }
    if (changed) order_blocks(fn);
    return changed;
}

}  // namespace ognivo::opt
