// Pixels that a loop or a run of calls plots side by side, as for a paddle, are set together by one
// shifted pattern. It runs while `plot` is still a call.
#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/rounds.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/library.hpp"

namespace ognivo::opt {
namespace {

using iskra::kScreenSize;

// Sets the bits of `pattern`, moved x columns to the right, in row y.
void write_pixels(Writer& writer, int pattern, Value x, Value y) {
    const Value bits = writer.emit(Op::Shr, number(pattern), x);
    const Value row = writer.emit(Op::Row, y);
    const Value lit = writer.emit(Op::Or, writer.emit(Op::Load, row, {}, kScreenObject), bits);
    writer.emit(Op::Store, row, lit, kScreenObject);
}

class PixelJoiner {
public:
    PixelJoiner(Function& fn, Context& context)
        : fn_(fn), context_(context), flow_(add_preheaders(fn)), ranges_(fn, flow_) {}

    bool join_any() {
        for (BlockId block{0}; block < count_of(fn_.blocks); ++block) {
            if (draw_neighbours(block)) return true;
        }
        return std::ranges::any_of(flow_.loops(),
                                   [&](const Loop& loop) { return draw_line(loop); });
    }

private:
    [[nodiscard]] bool is_wanted(InstructionId id) const {
        return context_.choices.agree(context_.about(Topic::JoinPixels, fn_[id].origin), true,
                                      true);
    }

    // The calls from the one at `position` on that plot beside it, with only arithmetic between.
    [[nodiscard]] std::vector<InstructionId> neighbours_from(const Block& block,
                                                             std::size_t position) const {
        const Instruction& first = fn_[block.body[position]];
        std::vector<InstructionId> run;
        for (const InstructionId id : std::span(block.body).subspan(position)) {
            if (is_pure(fn_[id].op)) continue;
            if (!is_call_of(context_.module, fn_[id], Routine::Plot) || fn_[id].b() != first.b() ||
                split_offset(fn_, fn_[id].a()).root != split_offset(fn_, first.a()).root) {
                break;
            }
            run.push_back(id);
        }
        return run;
    }

    // The first call does the work of all. The debugger would show that, if the screen were named.
    bool draw_neighbours(BlockId id) {
        Block& block = fn_.blocks[id];
        if (context_.module.objects[kScreenObject].source != kNone) return false;
        for (std::size_t position = 0; position < block.body.size(); ++position) {
            if (!is_call_of(context_.module, fn_[block.body[position]], Routine::Plot)) continue;
            const std::vector<InstructionId> run = neighbours_from(block, position);
            fn_.meter.spend(run.size(), kStepsToCopy);
            const Instruction first = fn_[run.front()];
            int pattern = 0;
            int furthest = 0;
            for (const InstructionId call : run) {
                const int column = to_byte(split_offset(fn_, fn_[call].a()).amount -
                                           split_offset(fn_, first.a()).amount);
                furthest = std::max(furthest, column);
                pattern |= 0x80 >> std::min(column, kScreenSize);
            }
            if (run.size() < 2 || ranges_.at(id, first.a()).high + furthest >= kScreenSize ||
                !is_wanted(run.front())) {
                continue;
            }
            Writer writer(fn_, id, position, first.origin);
            write_pixels(writer, pattern, first.a(), first.b());
            for (const InstructionId call : run) std::erase(block.body, call);
            return true;
        }
        return false;
    }

    // The loop keeps its header, which now leads straight out.
    bool draw_line(const Loop& loop) {
        const LoopView view(fn_, flow_, loop);
        const std::optional<Rounds> rounds = rounds_of(fn_, flow_, ranges_, loop);
        if (!rounds || rounds->count == 0 || rounds->effects.size() != 1 ||
            fn_.blocks[loop.header].parameters.size() != 1) {
            return false;
        }
        const InstructionId call = rounds->effects.front();
        const Instruction plot = fn_[call];
        if (!is_call_of(context_.module, fn_[call], Routine::Plot) ||
            view.block_of(result_of(call)) != rounds->first || !view.is_invariant(plot.b())) {
            return false;
        }
        const Counter& counter = rounds->exit.counter;
        const Value offset = view.offset_from(counter, plot.a());
        const int width = counter.start.number + rounds->count;
        if (!offset.exists() || ranges_.at(view.preheader(), offset).high + width > kScreenSize ||
            !is_wanted(call)) {
            return false;
        }

        Writer writer = view.before_loop();
        writer.set_origin(plot.origin);
        for (const BlockId block : loop.blocks) {
            for (const InstructionId id : std::vector(fn_.blocks[block].body)) {
                if (fn_[id].op == Op::Assign)
                    writer.emit(Op::Assign, {}, number(0), fn_[id].subject);
            }
        }
        const int line = (0xFF >> counter.start.number) & ~(0xFF >> width);
        write_pixels(writer, line, offset, plot.b());
        loop.entries.front().edge(fn_).arguments = {rounds->exit.bound};
        fn_[counter.value.id].bounds = {};
        take_edge(fn_.blocks[loop.header].exit, rounds->exit.leaving_side);
        order_blocks(fn_);
        return true;
    }

    Function& fn_;
    Context& context_;
    Flow flow_;
    Ranges ranges_;
};

}  // namespace

bool join_pixels(Function& fn, Context& context) {
    bool changed = false;
    while (calls_routine(context.module, fn, Routine::Plot) &&
           PixelJoiner(fn, context).join_any()) {
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
