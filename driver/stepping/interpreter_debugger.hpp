// Steps a program as it was written, on the interpreter. It needs no image, so the program may have
// any size.
//
//     InterpreterDebugger debugger(ognivo::compile(sources, options, ognivo::Stage::Ir));
//     debugger.step_over();
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "driver/stepping/interpreter_moment.hpp"
#include "emulator/debug/source_debugger.hpp"
#include "ognivo/compiler.hpp"

namespace iskra::driver {

/// Whether the compilation has its IR, and calls no assembly routine.
[[nodiscard]] bool can_interpret(const ognivo::Compilation& compilation);

class InterpreterDebugger final : public SourceDebugger {
public:
    /// Requires `can_interpret`. Starts paused at the first line.
    explicit InterpreterDebugger(const ognivo::Compilation& compilation, RunSettings settings = {});

    void find_pixel_writer(int x, int y) override;
    void set_screen_row(int y, Byte row) override;
    bool set_variable(const VariablePart& part, int number) override;

    [[nodiscard]] bool reads_keys() const override { return reads_keys_; }
    [[nodiscard]] bool has_code(SourceLine line) const override { return lines_.contains(line); }
    [[nodiscard]] std::optional<Diagnostic> fault(
        Audience audience = Audience::Scripts) const override;
    [[nodiscard]] std::vector<LineProfile> profile() const override;

    [[nodiscard]] const ognivo::ir::Interpreter& interpreter() const {
        return moment().interpreter();
    }

private:
    [[nodiscard]] std::unique_ptr<Moment> first_moment(AnyPorts& ports) const override;
    void trace(const VariablePart& part, const std::string& name) override;

    /// With a `pixel`, only a write that changes that bit counts.
    void trace_writer(const CellPlace& where, const std::string& name, std::optional<Byte> pixel);

    [[nodiscard]] const InterpreterMoment& moment() const {
        return static_cast<const InterpreterMoment&>(now());
    }

    std::shared_ptr<const ognivo::ir::Program> code_;
    std::set<SourceLine> lines_;  // On which a statement starts.
    bool reads_keys_ = false;
};

}  // namespace iskra::driver
