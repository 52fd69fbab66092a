// What the debugger shows and edits. Its commands are in source_debugger.cpp.
#include <algorithm>
#include <utility>

#include "emulator/debug/source_debugger.hpp"

namespace iskra {

void SourceDebugger::set_keys(Byte held) {
    const bool is_pressed = (held & ~timeline_.keys().held()) != 0;
    if (is_pressed && forward_goal_ && cycle() < last_cycle()) timeline_.forget_future();
    timeline_.keys().set_held(held);
}

void SourceDebugger::edit(std::unique_ptr<Moment> edited) {
    if (is_going_backwards()) pause();
    if (!std::ranges::equal(edited->path(), now().path())) level_.reset();
    before_change_ = now().copy();
    timeline_.edit(std::move(edited));
    breakpoints_.look_afresh(now());
}

void SourceDebugger::forget_future() {
    if (is_going_backwards()) pause();
    timeline_.forget_future();
    timeline_.forget_unread_input();
}

void SourceDebugger::set_breakpoints(const std::vector<Breakpoint>& breakpoints) {
    breakpoints_.set_breakpoints(breakpoints);
}

void SourceDebugger::set_watchpoints(const std::vector<Watchpoint>& watchpoints) {
    breakpoints_.set_watchpoints(watchpoints);
    breakpoints_.look_afresh(now());
}

VariableName SourceDebugger::name_to_watch(const VariablePart& part) const {
    const Variable& variable = program_.debug.variables[part.variable];
    VariableName name{variable.name, variable.function};
    const FunctionInfo* function = find_function(program_.debug, variable.function);
    if (function == nullptr || !function->is_recursive) return name;
    // The optimiser may have inlined the call, which then has no ordinal.
    const std::uint64_t ordinal = now().call(part.depth).ordinal;
    if (now().depth_of(variable.function, ordinal) == part.depth) name.call = ordinal;
    return name;
}

Screen SourceDebugger::visible_screen() const {
    return is_running() && devices().frames > 0 ? devices().last_frame : now().screen();
}

std::vector<CallFrame> SourceDebugger::call_stack() const {
    std::vector<CallFrame> frames = now().frames();
    const int not_yet_entered = now().innermost_level() - shown_level();
    frames.erase(frames.begin(), frames.begin() + not_yet_entered);
    return frames;
}

std::vector<VariableValue> SourceDebugger::variables(int frame) const {
    const CallFrame call = call_stack().at(frame);
    return visible_variables(program_.debug, call.function, now().storage(call.depth));
}

std::optional<Part> SourceDebugger::part(const VariablePart& part) const {
    return part_of(program_.debug.variables[part.variable], part.item, now().storage(part.depth));
}

std::optional<Storage> SourceDebugger::storage_before(int depth) const {
    const bool is_same_call =
        depth <= before_change_->depth() &&
        before_change_->call(depth).first_cycle == now().call(depth).first_cycle;
    return is_same_call ? std::optional(before_change_->storage(depth)) : std::nullopt;
}

std::optional<Returned> SourceDebugger::returned() const {
    if (!before_return_) return std::nullopt;
    const FunctionInfo& function = *before_return_->returning();
    if (!function.result) return std::nullopt;
    return Returned{function.name,
                    Value(*function.result, before_return_->storage(before_return_->depth()))};
}

}  // namespace iskra
