#include "cli/interpret.hpp"

#include <algorithm>
#include <cstdio>
#include <limits>

#include "driver/reports/interpreter.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "ognivo/wraps/note.hpp"

namespace iskra::cli {
namespace {

namespace ir = ognivo::ir;

// Runs a slice at a time, so that output appears as it happens and input is read as it is needed.
class Run {
public:
    Run(const ir::Program& program, const RunOptions& options)
        : options_(options),
          settings_{.input = options.input.value_or(std::vector<Byte>()),
                    .keys = options.keys,
                    .seed = options.seed,
                    .max_cycles = options.max_cycles,
                    .max_frames = options.max_frames,
                    .max_output = std::numeric_limits<std::size_t>::max()},
          interpreter_(program, devices_) {}

    Result<Status> to_the_end() {
        constexpr std::uint64_t kSlice = 200;  // Short, since one step can print a long text.
        const std::uint64_t limit = options_.max_cycles == 0
                                        ? std::numeric_limits<std::uint64_t>::max()
                                        : options_.max_cycles;
        while (true) {
            const Status status = interpreter_.run(std::min(interpreter_.steps() + kSlice, limit));
            if (!pass_output_on()) return Status::OutputLimit;
            if (status == Status::CycleLimit && interpreter_.steps() < limit) continue;
            if (status != Status::InputExhausted || options_.input) return status;

            const Result<std::optional<Byte>> number = read_standard_input();
            if (!number) return number.failure();
            if (!*number) return status;
            settings_.input.push_back(**number);
        }
    }

    [[nodiscard]] const ir::Interpreter& interpreter() const { return interpreter_; }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    [[nodiscard]] const DeviceState& devices() const { return devices_.state(); }
    [[nodiscard]] bool is_mid_line() const { return mid_line_; }

private:
    bool pass_output_on() {
        const std::string_view output = devices_.output();
        if (output.empty()) return true;
        mid_line_ = output.back() != '\n';
        const bool is_written = print(output) && std::fflush(stdout) == 0;
        devices_.clear_output();
        return is_written;
    }

    const RunOptions& options_;
    RunSettings settings_;
    Devices devices_{settings_};
    ir::Interpreter interpreter_;
    bool mid_line_ = false;
};

// False if the list could not be written.
bool print_wraps(const Console& console, const ir::Interpreter& interpreter,
                 const SourceFile& source) {
    if (interpreter.wraps().empty()) console.note(say("no result wrapped"));
    return print_message(driver::format_wraps(interpreter, source, console.language()));
}

}  // namespace

int interpret(const Console& console, const ognivo::Compilation& compilation,
              const ognivo::Options& lowered_with, const RunOptions& options, bool list_wraps) {
    const ir::Program& program = *ognivo::stack_ir(compilation);
    if (const auto refusal = driver::check_can_interpret(program)) {
        console.report(*refusal, compilation.sources);
        return kBadProgram;
    }

    Run run(program, options);
    const Result<Status> status = run.to_the_end();
    if (!status) return console.refuse(status.failure());
    if (*status == Status::OutputLimit) return kBadCall;  // `run_command` says why.

    print_final_screen(run.interpreter().screen(), options, run.is_mid_line());
    if (list_wraps && !print_wraps(console, run.interpreter(), compilation.sources.front())) {
        return kBadCall;
    }
    const std::optional<Diagnostic> stop =
        driver::report_stop(*status, run.interpreter(), run.devices());
    const std::optional<Diagnostic> note =
        options.no_wrap_note
            ? std::nullopt
            : ognivo::wraps::compare_with_python(program, {run.settings()}, lowered_with).note;
    report_ending(console, {stop, note}, compilation.sources, run.is_mid_line());
    return stop ? kBadProgram : kSuccess;
}

}  // namespace iskra::cli
