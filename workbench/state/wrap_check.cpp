#include "workbench/state/wrap_check.hpp"

#include <utility>

#include "driver/wrap_note.hpp"

namespace iskra::workbench {
namespace {

ognivo::wraps::Run run_so_far(const Debugger& debugger) {
    const Status status = debugger.needs_input() ? Status::InputExhausted : debugger.status();
    RunSettings settings = debugger.timeline().settings();
    settings.max_cycles = 0;  // The debugger has no such limit.
    return {.settings = std::move(settings),
            .keyboard = debugger.timeline().keys().changes(),
            .cut_short = driver::reach_of(status, debugger.machine(), debugger.devices(),
                                          debugger.code_map())};
}

}  // namespace

bool WrapCheck::follow(const Debugger& debugger, const Builder& builder) {
    const ognivo::Compilation& compilation = builder.latest().compilation;
    const bool has_run = debugger.cycle() > 0 || debugger.status() != Status::Running;
    const bool applies =
        has_run && driver::can_compare_with_python(compilation) && !debugger.timeline().is_edited();
    const bool had_note = note_.has_value();
    if (!applies || !has_only_gone_on(debugger, builder.revision())) {
        checking_.cancel();
        asked_.reset();
        note_.reset();
    }

    if (applies && (!debugger.is_running() || debugger.needs_input())) {
        Question question{builder.revision(), debugger.cycle(), run_so_far(debugger)};
        if (question != asked_) {
            checking_.start([compilation, run = question.run](const std::atomic<bool>&) {
                return driver::find_wrap_note(compilation, run);
            });
            asked_ = std::move(question);
        }
    }

    std::optional<std::optional<Diagnostic>> answer = checking_.take();
    if (answer) note_ = std::move(*answer);
    return note_ ? answer.has_value() : had_note;
}

// Then the last answer still holds, and can stay in sight until the next.
bool WrapCheck::has_only_gone_on(const Debugger& debugger, int build) const {
    return asked_ && asked_->build == build && asked_->cycle <= debugger.cycle() &&
           asked_->run.settings.seed == debugger.timeline().settings().seed;
}

}  // namespace iskra::workbench
