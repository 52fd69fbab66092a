#include "ognivo/ir/lower_counting.hpp"

namespace ognivo::ir {
namespace {

// Whether the counter could pass 255 or 0 on its way to the stop.
bool can_wrap(const check::Range& range) {
    const int step = range.step;
    const int limit = range.limit.value_or(step > 0 ? 255 : 0);
    if (range.first && range.limit && !range.surely_has_items()) return false;
    int last = step > 0 ? limit - 1 : limit + 1;
    if (range.first) last -= (last - *range.first) % step;
    return last + step < 0 || last + step > 255;
}

}  // namespace

int CountingLoop::store_in_temporary() {
    const int temporary = builder_.take_temporary(span_);
    builder_.emit(Opcode::Store, span_, temporary);
    return temporary;
}

void CountingLoop::start(ExpressionLowering& expressions) {
    if (range_.first) {
        builder_.emit(Opcode::Push, span_, *range_.first);
    } else {
        expressions.push(*range_.start);
    }
    counter_ = store_in_temporary();
    if (range_.limit) return;
    expressions.push(*range_.stop);
    bound_ = store_in_temporary();
}

void CountingLoop::open() {
    top_ = builder_.place_loop_top(span_);
    exits_ = {builder_.new_label(), builder_.new_label()};
    if (range_.limit == -1 || range_.limit == 256) return;  // Every byte comes before such a stop.
    push_counter();
    builder_.emit(range_.limit ? Opcode::Push : Opcode::Load, span_, range_.limit.value_or(bound_));
    builder_.jump_unless(range_.step > 0 ? Relation::Less : Relation::Greater, exits_.end, span_);
}

void CountingLoop::close() {
    builder_.place(exits_.next, span_);
    if (builder_.can_run_on()) count_on();
    builder_.place(exits_.end, span_);
    if (bound_ != check::kNone) builder_.release(bound_);
    builder_.release(counter_);
}

void CountingLoop::count_on() {
    const bool is_up = range_.step > 0;
    const int stride = is_up ? range_.step : -range_.step;
    push_counter();
    builder_.emit(Opcode::Push, span_, stride);
    builder_.emit(is_up ? Opcode::Add : Opcode::Sub, span_).wraps_by_design = true;
    builder_.emit(Opcode::Store, span_, counter_);
    if (!can_wrap(range_)) return builder_.jump(top_, span_);

    // A counter that has wrapped lies within one stride of the far end, and the loop is over.
    push_counter();
    if (stride == 1) {
        builder_.emit(Opcode::Push, span_, is_up ? 0 : 255);
        builder_.jump_unless(Relation::Equal, top_, span_);
    } else {
        builder_.emit(Opcode::Push, span_, is_up ? stride : 255 - stride);
        builder_.jump_unless(is_up ? Relation::Less : Relation::Greater, top_, span_);
    }
}

}  // namespace ognivo::ir
