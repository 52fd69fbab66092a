#include "ognivo/narrow/counting.hpp"

namespace ognivo::narrow {

using ir::Opcode;
using ir::Relation;

CountingLoop::CountingLoop(const ir::Count& count, const Facts& facts)
    : start_(facts.is_reached ? facts.operands[0] : kByte),
      stop_{facts.is_reached      ? facts.operands[1]
            : count.stop.variable ? kByte
                                  : only(count.stop.number)},
      step_{facts.is_reached ? facts.operands[2]
                             : only(count.step.variable ? 1 : count.step.number)} {
    const Range step = held_to(step_.range, kExact);
    step_.range = step == only(0) ? only(1) : satisfying(step, Relation::NotEqual, only(0));
    seen_ = counted(start_, stop_.range, step_.range);
    stepped_ = results_of(Opcode::Add, seen_, step_.range);
    size_ = width(start_ | stepped_);
    if (step_.range.contains(0)) return;  // It may go either way.

    if (kByte.contains(start_ | stepped_ | stop_.range)) {
        form_ = Form::Plain;
    } else if (seen_.is_empty()) {
        form_ = Form::Ordered;
    } else if (magnitudes(step_.range) == only(1)) {
        size_ = width(seen_);
        const Range rounds =
            results_of(Opcode::Mul, results_of(Opcode::Sub, stop_.range, start_), step_.range);
        // A loop that is sure to run needs no guard, and then testing at the end saves a jump.
        const bool tests_first = rounds.low == 0 && unsigned_range(size_).contains(rounds);
        form_ = tests_first ? Form::UntilEqual : Form::Guarded;
    } else if (const Range held = unsigned_range(plain_width(seen_));
               held.contains(seen_ | magnitudes(step_.range)) &&
               !held.contains(start_ | stepped_)) {
        size_ = plain_width(seen_);
        form_ = Form::UntilWrap;
    }
}

Number CountingLoop::low_bytes(Writer& out, const Number& number) const {
    if (number.range.is_constant()) return constant(wrapped(number.range, size_).low);
    return {unsigned_range(size_), bytes_of(out, number, size_)};
}

void CountingLoop::leave_unless_before_stop(Writer& out, const Number& counter) const {
    if (!step_.range.contains(0)) {
        const Relation has_ended =
            step_.range.low > 0 ? Relation::GreaterEqual : Relation::LessEqual;
        return jump_if(out, counter, has_ended, stop_, end_);
    }
    const Target downwards = out.new_label();
    const Target body = out.new_label();
    jump_if(out, step_, Relation::Less, constant(0), downwards);
    jump_if(out, counter, Relation::GreaterEqual, stop_, end_);
    out.jump(body);
    out.place(downwards);
    jump_if(out, counter, Relation::LessEqual, stop_, end_);
    out.place(body);
}

void CountingLoop::guard(Writer& out, const Number& start) {
    leave_unless_before_stop(out, start);
    again_ = out.place_loop_top();
}

void CountingLoop::open(Writer& out, const Variables& variables, Target end) {
    stop_ = number_in(stop_.range, variables.stop);
    step_ = number_in(step_.range, variables.step);
    counter_ = variables.counter;
    const Number start = number_in(start_, counter_);
    counter_.resize(size_);
    end_ = end;
    const Number unsigned_counter{unsigned_range(size_), counter_};
    switch (form_) {
        case Form::Plain:
            return out.jump_if(counter_[0],
                               step_.range.low > 0 ? Relation::GreaterEqual : Relation::LessEqual,
                               variables.stop.empty() ? stop_.bytes[0] : variables.stop[0], end_);
        case Form::Ordered: return leave_unless_before_stop(out, {start_ | stepped_, counter_});
        case Form::UntilEqual:
            return jump_if(out, unsigned_counter, Relation::Equal, low_bytes(out, stop_), end_);
        case Form::Guarded: return guard(out, start);
        case Form::UntilWrap:
            if (!unsigned_counter.range.contains(start_)) guard(out, start);
            return leave_unless_before_stop(out, unsigned_counter);
    }
}

void CountingLoop::close(Writer& out, Target top) {
    const Number counter{unsigned_range(size_), counter_};
    const Target again = again_.value_or(top);
    const bool is_down = step_.range.high < 0;
    const Number stride = is_down ? magnitude(out, step_) : step_;
    if (size_ == 1) {
        out.update(counter_[0], is_down ? Opcode::Sub : Opcode::Add, stride.bytes[0]);
    } else {
        const Wanted wanted{size_, form_ == Form::UntilWrap ? counter.range : kEverything, end_};
        assign(out, counter_, (is_down ? subtract : add)(out, counter, stride, wanted));
    }

    if (form_ == Form::Guarded) {
        jump_if(out, counter, Relation::NotEqual, low_bytes(out, stop_), again);
    } else if (form_ != Form::UntilWrap || size_ > 1) {
        out.jump(again);
    } else if (is_down) {
        // A counter that has wrapped lies within one stride of the far end.
        out.jump_if(counter_[0], Relation::LessEqual,
                    out.apply(Opcode::Sub, low_byte(255), stride.bytes[0]), again);
    } else {
        out.jump_if(counter_[0], Relation::GreaterEqual, stride.bytes[0], again);
    }
}

}  // namespace ognivo::narrow
