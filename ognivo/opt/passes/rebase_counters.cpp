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
        std::vector<Option> options;
        int suggested = 0;
        for (const Counter& counter : view_.counters()) {
            const auto [bases, is_promising] = find_bases(counter);
            for (const Basis& basis : bases) {
                auto option = std::ranges::find(options, basis, &Option::basis);
                if (option == options.end()) option = options.insert(option, {basis});
                option->counters.push_back(counter);
                if (is_promising && suggested == 0) {
                    suggested = static_cast<int>(option - options.begin()) + 1;
                }
            }
        }
        if (options.empty()) return false;
        const int answer =
            context_.choices.pick(about_loop(Topic::RebaseCounter, context_.module, fn_, loop_),
                                  count_of(options) + 1, suggested, suggested);
        if (answer > 0) rebase(options[answer - 1]);
        return answer > 0;
    }

private:
    // Counters that run through the same list are rebased together, so that they can still be
    // compared.
    struct Option {
        Basis basis;
        std::vector<Counter> counters{};
    };

    [[nodiscard]] bool ends_loop(const Counter& counter) const {
        return exit_ && exit_->counter.value == counter.value;
    }

    [[nodiscard]] std::optional<Basis> basis_computed_by(const Instruction& user,
                                                         const Counter& counter) const {
        const Value other = counter.is(user.a()) ? user.b() : user.a();
        if (!view_.is_invariant(other)) return std::nullopt;
        if (user.op == Op::Add) return Basis{other};
        if (user.op == Op::Sub && other == user.a()) return Basis{other, true};
        return std::nullopt;
    }

    // The bases to choose from, and whether the first leaves the loop with no use for the old
    // counter.
    [[nodiscard]] std::pair<std::vector<Basis>, bool> find_bases(const Counter& counter) const {
        pay_for_walk(fn_);
        const auto is_counter = [&](Value value) { return counter.is(value); };
        std::vector<Basis> bases;
        int other_uses = 0;
        for (const BlockId block : loop_.blocks) {
            for (const InstructionId id : fn_.blocks[block].body) {
                const Instruction& user = fn_[id];
                if (is_marker(user.op) || id == counter.next.id ||
                    (!is_counter(user.a()) && !is_counter(user.b()) && user.op != Op::Call)) {
                    continue;
                }
                const std::optional<Basis> basis = basis_computed_by(user, counter);
                if (basis && std::ranges::find(bases, *basis) == bases.end()) {
                    bases.push_back(*basis);
                }
                if (!basis)
                    other_uses +=
                        static_cast<int>(std::ranges::count_if(user.operands, is_counter));
            }
            const Exit& exit = fn_.blocks[block].exit;
            if (exit.condition.test == Test::Odd && is_counter(exit.condition.a)) ++other_uses;
            for (const Edge& edge : exit.successors()) {
                if (edge.target == loop_.header || !loop_.contains(edge.target)) continue;
                other_uses += static_cast<int>(std::ranges::count(edge.arguments, counter.value));
            }
        }
        const bool is_promising = other_uses == 0 && bases.size() <= 1;
        if (ends_loop(counter) && exit_->bound != number(0)) {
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
        if (basis.base.kind != Value::Kind::Address) {
            return ranges_.at(block, basis.base).high <= room;
        }

        int& highest_start = context_.module.objects[basis.base.id].highest_start;
        const int needed = room - basis.base.number;
        if (needed < kLowestPromise ||
            !context_.choices.agree({Topic::KeepListLow, 0}, true, true)) {
            return false;
        }
        highest_start = std::min(highest_start, needed);
        return true;
    }

    void rebase(const Option& option) {
        for (const Counter& counter : option.counters) {
            add_counter(counter, option.basis);
            if (ends_loop(counter)) leave_when_equal(fn_, *exit_, exit_->tested, exit_->bound);
        }
        for (const BlockId block : loop_.blocks) rebase_test(block, option.basis);
        replace_uses(option.basis);
    }

    void add_counter(const Counter& old, const Basis& basis) {
        Writer before = view_.before_loop();
        const Value step = basis.is_reversed ? before.emit(Op::Sub, number(0), old.step) : old.step;
        const Value value = view_.open_parameter(basis.from_old(before, old.start));
        const BlockId stepping = view_.block_of(old.next);
        Writer writer(fn_, stepping, position_of(fn_.blocks[stepping], old.next.id),
                      fn_[old.next.id].origin);
        const Value next = writer.emit(Op::Add, value, step);
        view_.close_parameter(next);
        successors_.add(old.value.id, value);
        successors_.add(old.next.id, next);
    }

    [[nodiscard]] bool is_replaced(Value value) const { return successors_(value) != value; }

    void rebase_test(BlockId block, const Basis& basis) {
        Condition& test = fn_.blocks[block].exit.condition;
        const auto can_follow = [&](Value value) {
            return is_replaced(value) || view_.is_invariant(value);
        };
        if (test.test == Test::Odd || (!is_replaced(test.a) && !is_replaced(test.b)) ||
            !can_follow(test.a) || !can_follow(test.b) ||
            (test.test == Test::Less && !keeps_order(basis, block, test.a, test.b))) {
            return;
        }
        for (Value* operand : {&test.a, &test.b}) {
            Writer before = view_.before_loop();
            *operand =
                is_replaced(*operand) ? successors_(*operand) : basis.from_old(before, *operand);
        }
    }

    // Recomputes an old counter just before each use. Those that only kept it going are dead code
    // now.
    void replace_uses(const Basis& basis) {
        pay_for_walk(fn_);
        for (BlockId block = 0; block < count_of(fn_.blocks); ++block) {
            for (const InstructionId id : std::vector(fn_.blocks[block].body)) {
                Instruction user = fn_[id];
                for (Value& operand : user.operands) {
                    if (!is_replaced(operand)) continue;
                    Writer writer(fn_, block, position_of(fn_.blocks[block], id), user.origin);
                    operand = basis.to_old(writer, successors_(operand));
                }
                fn_[id] = user;
            }
            Writer writer(fn_, block, fn_.blocks[block].exit.origin);
            for_each_operand(fn_.blocks[block].exit, [&](Value& operand) {
                if (is_replaced(operand)) operand = basis.to_old(writer, successors_(operand));
            });
        }
    }

    Function& fn_;
    Context& context_;
    const Loop& loop_;
    const Ranges& ranges_;
    LoopView view_;
    std::optional<CountedExit> exit_;
    Replacements successors_;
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
