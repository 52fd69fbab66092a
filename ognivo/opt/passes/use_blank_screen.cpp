// After `clear()`, a row that is still blank need not be loaded to draw in it, and a loop that goes
// through the rows can clear each as it comes to it. It runs while `clear` is still a call.
#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/rounds.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/library.hpp"

namespace ognivo::opt {
namespace {

using iskra::kScreenSize;
using RowSet = unsigned;
constexpr RowSet kAllRows = (1U << kScreenSize) - 1;

class BlankScreen {
public:
    BlankScreen(Function& fn, Context& context)
        : fn_(fn), context_(context), flow_(add_preheaders(fn)), ranges_(fn, flow_) {}

    bool use() {
        bool changed = false;
        for (BlockId block{0}; block < count_of(fn_.blocks); ++block) {
            for (const InstructionId id : std::vector(fn_.blocks[block].body)) {
                if (is_call_of(context_.module, fn_[id], Routine::Clear))
                    changed |= draw_after(block, id);
            }
        }
        return changed;
    }

private:
    [[nodiscard]] bool is_wanted(InstructionId id) const {
        return context_.choices.agree(context_.about(Topic::UseBlankScreen, fn_[id].origin), true,
                                      true);
    }

    // The debugger would show rows that are yet to be cleared, if the program named the screen.
    bool clear_in_loop(const Loop& loop, BlockId block, InstructionId clear) {
        const std::optional<Rounds> rounds = rounds_of(fn_, flow_, ranges_, loop);
        if (!rounds || rounds->count != kScreenSize || rounds->exit.counter.start != number(0) ||
            context_.module.objects[kScreenObject].source != kNone) {
            return false;
        }
        const Value row = rounds->exit.counter.value;
        const auto keeps_to_row = [&](InstructionId id) {
            return is_call_of(context_.module, fn_[id], Routine::Plot)
                       ? fn_[id].b() == row
                       : fn_[id].op == Op::Load && fn_[id].subject != kScreenObject;
        };
        if (!std::ranges::all_of(rounds->effects, keeps_to_row) || !is_wanted(clear)) return false;
        std::erase(fn_.blocks[block].body, clear);
        Writer writer(fn_, rounds->first, 0, fn_.blocks[loop.header].exit.origin);
        writer.emit(Op::Store, writer.emit(Op::Row, row), number(0), kScreenObject);
        return true;
    }

    // The rows that an address in the screen, or a y, may stand for.
    [[nodiscard]] RowSet rows_at(BlockId block, Value place) const {
        const Range range = ranges_.at(block, place);
        RowSet rows = 0;
        for (int n = range.low; n <= range.high && rows != kAllRows; ++n) {
            rows |= range.contains(to_byte(n)) ? 1U << n % kScreenSize : 0;
        }
        return rows;
    }

    // Returns the rows that are blank after the instruction.
    RowSet use_blank_rows(BlockId block, InstructionId id, RowSet blank, bool& changed) {
        const Instruction step = fn_[id];
        if (is_call_of(context_.module, fn_[id], Routine::Plot)) {
            const RowSet rows = rows_at(block, step.b());
            if ((rows & ~blank) == 0 && is_wanted(id)) {
                Writer writer(fn_, block, position_of(fn_.blocks[block], id), step.origin);
                const Value bit = writer.emit(Op::Column, step.a());
                const Value row = writer.emit(Op::Row, step.b());
                fn_[id] = {Op::Store, {row, bit}, kScreenObject, step.origin};
                changed = true;
            }
            return blank & ~rows;
        }
        if (step.op == Op::Call) return 0;
        if ((step.op != Op::Load && step.op != Op::Store) || step.subject != kScreenObject) {
            return blank;
        }
        if (step.op == Op::Store) return blank & ~rows_at(block, step.a());
        if ((rows_at(block, step.a()) & ~blank) == 0) {
            become_copy(fn_[id], number(0));
            changed = true;
        }
        return blank;
    }

    bool draw_after(BlockId block, InstructionId clear) {
        const std::vector<InstructionId>& body = fn_.blocks[block].body;
        const std::vector later(std::next(std::ranges::find(body, clear)), body.end());
        const Exit& exit = fn_.blocks[block].exit;
        const auto has_effect = [&](InstructionId id) {
            return !is_pure(fn_[id].op) && !is_marker(fn_[id].op);
        };
        if (exit.kind == Exit::Kind::Jump && exit.edges[0].target > block &&
            flow_.is_header(exit.edges[0].target) && std::ranges::none_of(later, has_effect)) {
            return clear_in_loop(*flow_.loop_of(exit.edges[0].target), block, clear);
        }
        bool changed = false;
        RowSet blank = kAllRows;
        for (auto id = later.begin(); id != later.end() && blank != 0; ++id) {
            blank = use_blank_rows(block, *id, blank, changed);
        }
        return changed;
    }

    Function& fn_;
    Context& context_;
    Flow flow_;
    Ranges ranges_;
};

}  // namespace

bool use_blank_screen(Function& fn, Context& context) {
    return calls_routine(context.module, fn, Routine::Clear) && BlankScreen(fn, context).use();
}

}  // namespace ognivo::opt
