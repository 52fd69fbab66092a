#include "workbench/state/wrap_check.hpp"

#include <utility>

#include "driver/wrap_note.hpp"
#include "emulator/debug/debugger.hpp"
#include "ognivo/wraps/note.hpp"

namespace iskra::workbench {
namespace {

ognivo::wraps::Run run_so_far(const SourceDebugger& debugger) {
    const Status status = debugger.needs_input() ? Status::InputExhausted : debugger.status();
    ognivo::wraps::Run run{.settings = debugger.timeline().settings(),
                           .keyboard = debugger.timeline().keys().changes()};
    run.settings.max_cycles = 0;  // The debugger has no such limit.
    if (const auto* on_machine = dynamic_cast<const Debugger*>(&debugger)) {
        run.cut_short = driver::reach_of(status, on_machine->machine(), debugger.devices(),
                                         on_machine->code_map());
    } else if (status == Status::Running) {
        run.settings.max_cycles = debugger.cycle();
    }
    return run;
}

}  // namespace

bool WrapCheck::follow(const SourceDebugger& debugger, const Builder& builder) {
    const Build& build = builder.latest();
    const bool has_run = debugger.cycle() > 0 || debugger.status() != Status::Running;
    const bool has_source =
        build.is_interpreted || driver::can_compare_with_python(build.compilation);
    const bool applies = has_run && has_source && !debugger.now().is_edited;
    const bool had_note = note_.has_value();
    if (!applies || !has_only_gone_on(debugger, builder.revision())) {
        checking_.cancel();
        asked_.reset();
        note_.reset();
    }

    if (applies && (!debugger.is_running() || debugger.needs_input())) {
        Question question{builder.revision(), debugger.cycle(), run_so_far(debugger)};
        if (question != asked_) {
            checking_.start([compilation = build.compilation, options = build.options,
                             is_interpreted = build.is_interpreted, run = question.run] {
                if (!is_interpreted) return driver::find_wrap_note(compilation, run);
                return compare_with_python(*stack_ir(compilation), run, options).note;
            });
            asked_ = std::move(question);
        }
    }

    std::optional<std::optional<Diagnostic>> answer = checking_.take();
    if (answer) note_ = std::move(*answer);
    return note_ ? answer.has_value() : had_note;
}

// Then the last answer still holds, and can stay in sight until the next.
bool WrapCheck::has_only_gone_on(const SourceDebugger& debugger, int build) const {
    return asked_ && asked_->build == build && asked_->cycle <= debugger.cycle() &&
           asked_->run.settings.seed == debugger.timeline().settings().seed;
}

}  // namespace iskra::workbench
