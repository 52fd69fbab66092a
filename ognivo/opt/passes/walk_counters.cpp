// A loop that uses both i and i + 1, as in `a[i], a[i + 1] = a[i + 1], a[i]`, would need a register
// for each. In their place it gets one value that steps to and fro, by INC and DEC, to whichever of
// them is needed next.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

class Walker {
public:
    Walker(Function& fn, const Flow& flow, const Loop& loop, Value counter)
        : fn_(fn), flow_(flow), loop_(loop), counter_(counter) {}

    // Whether an instruction of the loop uses a neighbour of the counter.
    [[nodiscard]] bool is_worth_asking() const {
        pay_for_walk(fn_);
        return std::ranges::any_of(loop_.blocks, [&](BlockId block) {
            return std::ranges::any_of(fn_.blocks[block].body, [&](InstructionId id) {
                const auto is_neighbour = [&](Value v) { return v != counter_ && offset_of(v); };
                return !is_marker(fn_[id].op) &&
                       std::ranges::any_of(fn_[id].operands, is_neighbour);
            });
        });
    }

    void run() {
        const BlockId header = loop_.header;
        cursor_ = Writer(fn_, header, 0, fn_.blocks[header].exit.origin).new_variable(counter_);
        std::vector<std::optional<int>> on_entry(fn_.blocks.size());
        on_entry[header] = 0;
        for (BlockId block = header; block < count_of(on_entry); ++block) {
            if (!flow_.dominates(header, block)) continue;
            offset_ = *on_entry[block];
            rewrite(block);
            for (int side = 0; side < count_of(fn_.blocks[block].exit.successors()); ++side) {
                const BlockId target = fn_.blocks[block].exit.edges[side].target;
                if (target == header || !flow_.dominates(header, target)) continue;
                if (!on_entry[target]) on_entry[target] = offset_;
                if (*on_entry[target] == offset_) continue;
                Writer writer(fn_, split_edge(fn_, block, side), fn_.blocks[block].exit.origin);
                step(writer, *on_entry[target] - offset_);
            }
        }
        promote_variables(fn_);
    }

private:
    [[nodiscard]] std::optional<int> offset_of(Value value) const {
        constexpr int kFarthest = 2;
        const auto [root, amount] = split_offset(fn_, value);
        const int offset = amount < 128 ? amount : amount - 256;
        return root == counter_ && std::abs(offset) <= kFarthest ? std::optional(offset)
                                                                 : std::nullopt;
    }

    Value step(Writer& writer, int distance) const {
        const Value moved = writer.emit(Op::Add, writer.get(cursor_), number(distance));
        writer.set(cursor_, moved);
        return moved;
    }

    Value walk_to(Writer writer, Value wanted) {
        const std::optional<int> offset = offset_of(wanted);
        return offset ? step(writer, *offset - std::exchange(offset_, *offset)) : wanted;
    }

    void rewrite(BlockId block) {
        for (const InstructionId id : std::vector(fn_.blocks[block].body)) {
            if (fn_[id].op == Op::Set || offset_of(result_of(id))) continue;
            Instruction user = fn_[id];
            const auto before = [&] {
                return Writer(fn_, block, position_of(fn_.blocks[block], id), user.origin);
            };
            if (user.op != Op::Assign) {
                for (Value& operand : user.operands) operand = walk_to(before(), operand);
            } else if (const std::optional<int> offset = offset_of(user.a())) {
                user.operands = {before().get(cursor_), user.b().plus(offset_ - *offset)};
            }
            fn_[id] = user;
        }
        Exit& exit = fn_.blocks[block].exit;
        for_each_operand(exit, [&](Value& operand) {
            operand = walk_to(Writer(fn_, block, exit.origin), operand);
        });
    }

    Function& fn_;
    const Flow& flow_;
    const Loop& loop_;
    Value counter_;
    int cursor_ = kNone;  // The variable.
    int offset_ = 0;      // Of the cursor from the counter, at the place being rewritten.
};

// `done` are the questions that have been asked.
bool walk_one(Function& fn, Context& context, std::vector<Question>& done) {
    const Flow flow = add_preheaders(fn);
    for (const Loop& loop : flow.loops()) {
        const Question question = about_loop(Topic::WalkCounter, context.module, fn, loop);
        for (const Counter& counter : LoopView(fn, flow, loop).counters()) {
            Walker walker(fn, flow, loop, counter.value);
            if (std::ranges::find(done, question) != done.end() || !walker.is_worth_asking()) {
                continue;
            }
            done.push_back(question);
            if (!context.choices.agree(question, true, true)) continue;
            walker.run();
            return true;
        }
    }
    return false;
}

}  // namespace

bool walk_counters(Function& fn, Context& context) {
    std::vector<Question> done;
    bool changed = false;
    while (walk_one(fn, context, done)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
