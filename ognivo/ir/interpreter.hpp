// Runs the stack IR directly: no machine, and so no limit of 256 bytes. It uses the emulator's
// devices, so a run can be compared with the machine's, port event by port event.
//
//     const Interpreted result = interpret(program, {.input = {3, 4}});
//     if (result.status == iskra::Status::Halted) use(result.output);
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/devices.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

/// As in Python. A call that would be one deeper ends the run as `stack-overflow`.
inline constexpr std::size_t kMaxCallDepth = 1000;

/// A result that did not fit in a byte.
struct Wrap {
    Opcode operation = Opcode::Add;  // Or LowByte, of `a`.
    int a = 0;
    int b = 0;
};

/// "150 + 170 = 320 -> 64", or "320 -> 64".
[[nodiscard]] std::string describe(const Wrap& wrap);

/// An assembly routine that the program can reach, or null. Only the machine can run one: calling
/// it here ends the run as `illegal-instruction`.
[[nodiscard]] const Function* find_assembly_routine(const Program& program);

class Interpreter {
public:
    /// Is called before each instruction, labels included.
    using Observer = std::function<void(const Interpreter&)>;

    struct Call {
        int function = kMain;
        std::size_t position = 0;     // In its code, of the instruction that it runs next.
        std::size_t first_saved = 0;  // Where it has put away the locals of the call before.
    };

    /// Both must outlive the interpreter, and any copy of it.
    Interpreter(const Program& program, iskra::AnyPorts& ports);

    /// Runs until the program stops, or until `steps()` is `max_steps` (0 for no limit). After
    /// `CycleLimit` or `InputExhausted`, a further call goes on from there.
    iskra::Status run(std::uint64_t max_steps, const Observer& observer = {});

    /// Runs `instruction()`, which must exist.
    iskra::Status step();

    [[nodiscard]] const Program& program() const { return program_; }

    /// The instructions run so far. Labels do not count.
    [[nodiscard]] std::uint64_t steps() const { return steps_; }

    /// The function that is running, and the index in its code of the next instruction. After a
    /// fault, that is the one which faulted.
    [[nodiscard]] int function() const { return calls_.back().function; }
    [[nodiscard]] std::size_t position() const { return calls_.back().position; }

    /// The next instruction; null once the program has halted.
    [[nodiscard]] const Instruction* instruction() const {
        const std::vector<Instruction>& code = program_.functions[function()].code;
        return position() < code.size() ? &code[position()] : nullptr;
    }

    /// How many calls are under way; 0 at the top level.
    [[nodiscard]] std::size_t depth() const { return calls_.size() - 1; }

    /// By depth.
    [[nodiscard]] const std::vector<Call>& calls() const { return calls_; }

    /// A global, or a local of the latest call of its function that is still under way.
    [[nodiscard]] int variable(int index) const { return variables_[index].value_or(0); }

    /// The same among the calls up to `depth`. Nothing for a local that has not been assigned.
    [[nodiscard]] std::optional<int> variable(int index, std::size_t depth) const;

    [[nodiscard]] const std::vector<int>& list(int index) const { return lists_[index]; }
    [[nodiscard]] iskra::Screen screen() const;

    /// The list that is the screen, even if the program never names it.
    [[nodiscard]] int screen_list() const { return static_cast<int>(screen_list_); }

    // For a debugger.
    void set_variable(int index, std::size_t depth, int value);
    void set_item(int list, int place, int value) { lists_[list][place] = value; }

    /// About how many bytes a copy takes.
    [[nodiscard]] std::size_t weight() const;

    /// Its top is last. What waits for the calls under way lies below.
    [[nodiscard]] const std::vector<int>& stack() const { return stack_; }

    /// The variables that each call of `function` has afresh.
    [[nodiscard]] const std::vector<int>& locals(int function) const {
        return tables_->locals[function];
    }

    /// The first wrap of each source line that has had one.
    [[nodiscard]] const std::map<int, Wrap>& wraps() const { return wraps_; }

private:
    /// What never changes, and so is shared with copies.
    struct Tables {
        std::vector<std::size_t> label_positions;
        std::vector<std::vector<int>> locals;  // Of each function, in order.
    };

    [[nodiscard]] std::optional<std::size_t> saved_place(int index, std::size_t depth) const;
    void jump_to(int label) { calls_.back().position = tables_->label_positions[label]; }
    iskra::Status execute(const Instruction& instruction);
    iskra::Status calculate(const Instruction& instruction);
    void keep_low_byte(const Instruction& instruction);
    iskra::Status print(std::string_view text);
    void draw(Opcode opcode);
    iskra::Status call(int function);
    void leave();
    int pop();
    [[nodiscard]] int value_of(const Operand& operand) const;

    const Program& program_;
    iskra::AnyPorts& ports_;
    std::shared_ptr<const Tables> tables_;
    std::vector<Call> calls_{Call{}};
    std::vector<int> stack_;
    std::vector<std::optional<int>> saved_;  // What the locals of each call held before it.
    std::vector<std::optional<int>> variables_;
    std::vector<std::vector<int>> lists_;
    std::size_t screen_list_ = 0;
    std::map<int, Wrap> wraps_;
    std::uint64_t steps_ = 0;
};

struct Interpreted {
    iskra::Status status = iskra::Status::Running;
    std::uint64_t steps = 0;
    std::string output{};
    iskra::Screen screen{};
    std::vector<iskra::PortEvent> events{};  // In order, if the settings ask for them.
    int line = 0;                            // Where it stopped; 0 if it halted.
    std::string trap_cause{};
};

/// A whole run. `settings.max_cycles` limits the steps.
[[nodiscard]] Interpreted interpret(const Program& program, const iskra::RunSettings& settings = {},
                                    const Interpreter::Observer& observer = {});

}  // namespace ognivo::ir
