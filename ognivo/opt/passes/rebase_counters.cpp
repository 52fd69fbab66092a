// Replaces a loop's counter i by one that is more useful: by `list + i` or `n - i` if the loop
// computes that anyway, or by one that ends at 0, so that its INC or DEC is also the test. Whatever
// still needs i gets it back by one subtraction.
#include <algorithm>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

// The new counter in terms of the old: `i + base`, or `base - i`.
struct Basis {
    Value base;
    bool is_reversed = false;

    [[nodiscard]] Value from_old(Writer& writer, Value old_value) const {
        return is_reversed ? writer.emit(Op::Sub, base, old_value)
                           : writer.emit(Op::Add, old_value, base);
    }
    [[nodiscard]] Value to_old(Writer& writer, Value new_value) const {
        return is_reversed ? writer.emit(Op::Sub, base, new_value)
                           : writer.emit(Op::Sub, new_value, base);
    }

    bool operator==(const Basis&) const = default;
};

class Rebaser {
public:
    Rebaser(Function& fn, Context& context, const Flow& flow, const Loop& loop,
            const Ranges& ranges)
        : fn_(fn), context_(context), loop_(loop), ranges_(ranges), view_(fn, flow, loop) {}

    bool run() {
        exit_ = view_.counted_exit(ranges_);
        std::vector<std::pair<Counter, Basis>> options;
        int suggested = 0;
        for (const Counter& counter : view_.counters()) {
            counter_ = counter;
            const auto [bases, is_promising] = find_bases();
            if (is_promising && suggested == 0) suggested = count_of(options) + 1;
            for (const Basis& basis : bases) options.emplace_back(counter, basis);
        }
        if (options.empty()) return false;
        const int answer =
            context_.choices.pick(about_loop(Topic::RebaseCounter, context_.module, fn_, loop_),
                                  count_of(options) + 1, suggested, suggested);
        if (answer == 0) return false;
        counter_ = options[answer - 1].first;
        rebase(options[answer - 1].second);
        return true;
    }

private:
    [[nodiscard]] bool is_counter(Value value) const {
        return value == counter_.value || value == counter_.next;
    }

    [[nodiscard]] bool ends_loop() const { return exit_ && exit_->counter.value == counter_.value; }

    [[nodiscard]] std::optional<Basis> basis_computed_by(const Instruction& user) const {
        const Value other = is_counter(user.a()) ? user.b() : user.a();
        if (!view_.is_invariant(other)) return std::nullopt;
        if (user.op == Op::Add) return Basis{other};
        if (user.op == Op::Sub && other == user.a()) return Basis{other, true};
        return std::nullopt;
    }

    // The bases to choose from, and whether the first leaves the loop with no use for the old
    // counter.
    [[nodiscard]] std::pair<std::vector<Basis>, bool> find_bases() const {
        std::vector<Basis> bases;
        int other_uses = 0;
        for (const BlockId block : loop_.blocks) {
            for (const InstructionId id : fn_.blocks[block].body) {
                const Instruction& user = fn_[id];
                if (is_marker(user.op) || id == counter_.next.id ||
                    (!is_counter(user.a()) && !is_counter(user.b()) && user.op != Op::Call)) {
                    continue;
                }
                const std::optional<Basis> basis = basis_computed_by(user);
                if (basis && std::ranges::find(bases, *basis) == bases.end())
                    bases.push_back(*basis);
                if (!basis)
                    other_uses += static_cast<int>(std::ranges::count_if(
                        user.operands, [&](Value value) { return is_counter(value); }));
            }
            if (ends_loop() && block == exit_->block) continue;
            const Exit& exit = fn_.blocks[block].exit;
            other_uses += is_counter(exit.condition.a) || is_counter(exit.condition.b) ? 1 : 0;
            for (const Edge& edge : exit.successors()) {
                if (edge.target == loop_.header || !loop_.contains(edge.target)) continue;
                other_uses += static_cast<int>(std::ranges::count(edge.arguments, counter_.value));
            }
        }
        const bool is_promising = other_uses == 0 && bases.size() <= 1;
        if (ends_loop() && exit_->bound != number(0)) {
            // Counting up from below 0 keeps the old counter in sight of the debugger.
            const Value bound = exit_->bound;
            const Basis to_zero =
                bound.is_number() ? Basis{number(-bound.number)} : Basis{bound, true};
            if (std::ranges::find(bases, to_zero) == bases.end()) bases.push_back(to_zero);
        }
        return {bases, is_promising && !bases.empty()};
    }

    // Whether `a < b` is the same as `a + base < b + base`. For a list's address that is so if the
    // list lies low enough, which the layout is then obliged to see to.
    bool keeps_order(const Basis& basis, BlockId block, Value a, Value b) {
        constexpr int kLowestPromise = 96;
        const int room = 255 - std::max(ranges_.at(block, a).high, ranges_.at(block, b).high);
        if (basis.is_reversed) return false;
        if (basis.base.kind != Value::Kind::Address)
            return ranges_.at(block, basis.base).high <= room;

        int& highest_start = context_.module.objects[basis.base.id].highest_start;
        const int needed = room - basis.base.number;
        if (needed < kLowestPromise ||
            !context_.choices.agree({Topic::KeepListLow, 0}, true, true)) {
            return false;
        }
        highest_start = std::min(highest_start, needed);
        return true;
    }

    void rebase(const Basis& basis) {
        Writer before = view_.before_loop();
        const Value step =
            basis.is_reversed ? before.emit(Op::Sub, number(0), counter_.step) : counter_.step;
        const Value value = view_.open_parameter(basis.from_old(before, counter_.start));
        const BlockId stepping = view_.block_of(counter_.next);
        const Value next =
            Writer(fn_, stepping, position_of(fn_.blocks[stepping], counter_.next.id),
                   fn_[counter_.next.id].origin)
                .emit(Op::Add, value, step);
        view_.close_parameter(next);
        const auto successor_of = [&](Value old) { return old == counter_.value ? value : next; };

        if (ends_loop()) leave_when_equal(fn_, *exit_, exit_->tested, exit_->bound);
        for (const BlockId block : loop_.blocks) {
            Condition& test = fn_.blocks[block].exit.condition;
            Value& tested = is_counter(test.a) ? test.a : test.b;
            Value& bound = is_counter(test.a) ? test.b : test.a;
            if (test.test == Test::Odd || !is_counter(tested) || !view_.is_invariant(bound) ||
                (test.test == Test::Less && !keeps_order(basis, block, tested, bound))) {
                continue;
            }
            tested = successor_of(tested);
            Writer writer = view_.before_loop();
            bound = basis.from_old(writer, bound);
        }
        replace_uses(
            [&](Writer& writer, Value old) { return basis.to_old(writer, successor_of(old)); });
    }

    // Recomputes the old counter just before each use, apart from those that only keep it going.
    template <typename Recompute>
    void replace_uses(Recompute recompute) {
        const std::vector<InstructionId>& parameters = fn_.blocks[loop_.header].parameters;
        const auto index = std::ranges::find(parameters, counter_.value.id) - parameters.begin();
        for (const Arrival& latch : loop_.latches)
            latch.edge(fn_).arguments[index] = counter_.value;

        for (BlockId block = 0; block < count_of(fn_.blocks); ++block) {
            for (const InstructionId id : std::vector(fn_.blocks[block].body)) {
                for (int i = 0; i < kMostArguments; ++i) {
                    if (!is_counter(fn_[id].operands[i])) continue;
                    Writer writer(fn_, block, position_of(fn_.blocks[block], id), fn_[id].origin);
                    const Value old_value = recompute(writer, fn_[id].operands[i]);
                    fn_[id].operands[i] = old_value;
                }
            }
            Writer writer(fn_, block, fn_.blocks[block].exit.origin);
            for_each_operand(fn_.blocks[block].exit, [&](Value& operand) {
                if (is_counter(operand)) operand = recompute(writer, operand);
            });
        }
    }

    Function& fn_;
    Context& context_;
    const Loop& loop_;
    const Ranges& ranges_;
    LoopView view_;
    std::optional<CountedExit> exit_;
    Counter counter_{};
};

}  // namespace

bool rebase_counters(Function& fn, Context& context) {
    if (Flow(fn).loops().empty()) return false;
    // What is recomputed for one edge must not be computed on the way to the other.
    for (BlockId block = 0, count = count_of(fn.blocks); block < count; ++block) {
        for (int side = 0; side < 2 && fn.blocks[block].exit.kind == Exit::Kind::Branch; ++side) {
            if (!fn.blocks[block].exit.edges[side].arguments.empty()) split_edge(fn, block, side);
        }
    }
    order_blocks(fn);

    const Flow flow = add_preheaders(fn);
    const Ranges ranges(fn, flow);
    bool changed = false;
    for (auto loop = flow.loops().rbegin(); loop != flow.loops().rend(); ++loop) {
        changed |= Rebaser(fn, context, flow, *loop, ranges).run();
    }
    return changed;
}

}  // namespace ognivo::opt
