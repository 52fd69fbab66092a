#include "driver/wrap_note.hpp"

#include <algorithm>

#include "emulator/debug/call_stack.hpp"
#include "ognivo/wraps/note.hpp"

namespace iskra::driver {

bool can_compare_with_python(const ognivo::Compilation& loaded) {
    return loaded.program && loaded.program->debug.dialect && !loaded.sources.empty();
}

std::optional<ognivo::wraps::Reach> reach_of(Status status, const Machine& machine,
                                             const DeviceState& devices, const CodeMap& map) {
    if (is_success(status) || status == Status::Trap || status == Status::InputExhausted) {
        return std::nullopt;
    }
    // The top level has a frame too, and an inlined call may have been moved.
    const auto frames = std::ranges::count(call_stack(machine, map), false, &CallFrame::is_inlined);
    return ognivo::wraps::Reach{.transfers = devices.transfers,
                                .calls = static_cast<std::size_t>(frames - 1),
                                .cycles = machine.cycles};
}

std::optional<Diagnostic> find_wrap_note(const ognivo::Compilation& loaded,
                                         const ognivo::wraps::Run& run) {
    if (!can_compare_with_python(loaded)) return std::nullopt;
    const Dialect& dialect = *loaded.program->debug.dialect;
    const ognivo::Options options{.core_only = dialect.core_only, .unchecked = dialect.unchecked};

    ognivo::Compilation lowered;
    const ognivo::ir::Program* program = ognivo::stack_ir(loaded);
    if (program == nullptr) {
        lowered = ognivo::compile({loaded.sources.front()}, options, ognivo::Stage::Ir);
        program = ognivo::stack_ir(lowered);
    }
    if (program == nullptr) return std::nullopt;
    return ognivo::wraps::compare_with_python(*program, run, options).note;
}

}  // namespace iskra::driver
