#include "cli/interpret.hpp"

#include <algorithm>
#include <cstdio>
#include <limits>

#include <fmt/core.h>

#include "common/text.hpp"
#include "ognivo/ir/interpreter.hpp"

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
    [[nodiscard]] bool is_mid_line() const { return mid_line_; }

    [[nodiscard]] Diagnostic explain(Status status) const {
        const ir::Instruction& instruction = *interpreter_.instruction();
        const auto stop = [&](const std::string& cause, const std::string& hint = "") {
            return Diagnostic{Severity::Error, instruction.span,
                              fmt::format("{}: {}", name_of(status), cause), hint};
        };
        if (status == Status::Trap) return stop(std::string(ir::trap_cause(instruction.opcode)));
        if (status == Status::InputExhausted) {
            return stop(
                fmt::format("there is no input number {} to read", devices_.state().input_read + 1),
                "give the numbers with --input 1,2,3 or on standard input");
        }
        if (status == Status::StackOverflow) {
            return stop(fmt::format("calls are nested more than {} deep", ir::kMaxCallDepth),
                        "recursion needs a case that returns without calling again");
        }
        const std::string running =
            fmt::format("still running after {} steps", interpreter_.steps());
        if (devices_.state().is_polling_keys()) {
            return stop(
                running + ", polling KEYS without a frame",
                "the keys change only from one frame to the next: call frame(1) in the loop");
        }
        if (devices_.state().frames > 0) {
            return stop(running, "to stop an animation after N frames, use --max-frames N");
        }
        return stop(running, "if this is no endless loop, raise --max-cycles");
    }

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
    if (interpreter.wraps().empty()) console.note("no result wrapped");
    std::string list;
    for (const auto& [line, wrap] : interpreter.wraps()) {
        list +=
            fmt::format("{}:{}: wrapped: {}\n", to_printable(source.name()), line, describe(wrap));
    }
    return print_message(list);
}

}  // namespace

int interpret(const Console& console, const ognivo::Compilation& compilation,
              const RunOptions& options, bool list_wraps) {
    const auto fail = [&](const Diagnostic& diagnostic) {
        print_message(render(diagnostic, compilation.sources, colour_of(Stream::Error)));
        return kBadProgram;
    };
    const ir::Program& program = *ognivo::stack_ir(compilation);
    if (const ir::Function* routine = ir::find_assembly_routine(program)) {
        return fail(
            {Severity::Error, routine->span,
             fmt::format("--interpret cannot run the assembly routine '{}'", routine->name),
             "run it on the machine: give the .py and .asm files to 'iskra-emu --headless'"});
    }

    Run run(program, options);
    const Result<Status> status = run.to_the_end();
    if (!status) return console.refuse(status.failure());
    if (*status == Status::OutputLimit) return kBadCall;  // `run_command` says why.

    print_final_screen(run.interpreter().screen(), options, run.is_mid_line());
    if (list_wraps && !print_wraps(console, run.interpreter(), compilation.sources.front())) {
        return kBadCall;
    }
    return is_success(*status) ? kSuccess : fail(run.explain(*status));
}

}  // namespace iskra::cli
