#include "tests/differential/harness/claims.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>

#include "emulator/debug/variables.hpp"
#include "emulator/machine.hpp"
#include "ognivo/ir/interpreter.hpp"

namespace iskra::differential {
namespace {

namespace ir = ognivo::ir;

constexpr std::uint64_t kMostSteps = 4000;

// By variable of the debug information: a value for each item, or none if nothing is claimed.
using Values = std::vector<std::vector<Byte>>;

struct Moment {
    const ir::Instruction* next = nullptr;
    std::size_t events = 0;
    Values values{};
};

// None for the screen in the middle of `clear()`, which the machine does row by row.
std::vector<Byte> true_values(const Variable& variable, const ir::Program& program,
                              const ir::Interpreter& run) {
    for (int i = 0; variable.length > 0 && i < std::ssize(program.lists); ++i) {
        if (program.lists[i].name != variable.name) continue;
        const bool is_being_cleared = program.lists[i].is_screen && run.instruction() != nullptr &&
                                      run.instruction()->opcode == ir::Opcode::Clear;
        return is_being_cleared ? std::vector<Byte>{} : run.list(i);
    }
    for (int i = 0; i < std::ssize(program.variables); ++i) {
        const ir::Variable& candidate = program.variables[i];
        if (candidate.name == variable.name &&
            program.functions[candidate.function].name == variable.function) {
            return {run.variable(i)};
        }
    }
    throw std::logic_error("the program has no variable " + variable.name);
}

class Checker {
public:
    Checker(const Program& program, const ir::Program& ir, const RunSettings& settings)
        : program_(program), settings_(settings) {
        Devices devices(settings);
        ir::Interpreter interpreter(ir, devices);
        const auto record = [&](const ir::Interpreter& run) {
            Moment& moment =
                moments_.emplace_back(Moment{run.instruction(), devices.events().size()});
            for (const Variable& variable : program.debug.variables) {
                moment.values.push_back(true_values(variable, ir, run));
            }
        };
        const Status status = interpreter.run(kMostSteps, record);
        record(interpreter);
        is_whole_ = status != Status::CycleLimit && status != Status::StackOverflow;
    }

    ClaimsChecked run() {
        ClaimsChecked result;
        Devices devices(settings_);
        Machine machine(program_.image);
        do {
            const std::size_t events = devices.events().size();
            if (!is_whole_ && events >= moments_.back().events) break;
            Values claimed;
            for (const Variable& variable : program_.debug.variables) {
                result.values += claimed.emplace_back(values_of(variable, machine)).size();
            }
            const Placement& place = *program_.debug.placement_at(machine.cpu.pc);
            if (!find_moment(claimed, events, place)) {
                result.difference = describe(claimed, place, machine);
                break;
            }
        } while (step(machine, devices) == Status::Running &&
                 machine.cycles < settings_.max_cycles);
        return result;
    }

private:
    [[nodiscard]] bool fits(std::size_t at, const Values& claimed, std::size_t events,
                            const Placement& place) const {
        const Moment& moment = moments_[at];
        // One instruction of the IR prints a whole text.
        const bool lasts = at + 1 < moments_.size() && moments_[at + 1].events > events;
        if (moment.events > events || (moment.events < events && !lasts)) return false;
        if (place.starts_statement && !place.in_library && moment.next != nullptr &&
            moment.next->span.line != place.origin.line) {
            return false;
        }
        return std::ranges::equal(claimed, moment.values, [](const auto& claim, const auto& truth) {
            return claim.empty() || truth.empty() || claim == truth;
        });
    }

    bool find_moment(const Values& claimed, std::size_t events, const Placement& place) {
        // Neighbouring statements may have changed places, so the search begins a little way back.
        std::vector<const ir::Instruction*> passed;
        for (std::size_t at = now_ + 1;
             at-- > 0 && std::ranges::find(passed, moments_[at].next) == passed.end();) {
            if (fits(at, claimed, events, place)) return true;
            passed.push_back(moments_[at].next);
        }
        for (; now_ < moments_.size() && moments_[now_].events <= events; ++now_) {
            if (fits(now_, claimed, events, place)) return true;
        }
        return false;
    }

    [[nodiscard]] std::string describe(const Values& claimed, const Placement& place,
                                       const Machine& machine) const {
        std::string text = fmt::format(
            "in cycle {}, at address {} of line {}, these never hold together:", machine.cycles,
            place.address, place.origin.line);
        for (std::size_t i = 0; i < claimed.size(); ++i) {
            if (!claimed[i].empty()) text += fmt::format(" {} =", program_.debug.variables[i].name);
            for (const Byte value : claimed[i]) text += fmt::format(" {}", value);
        }
        return text;
    }

    const Program& program_;
    const RunSettings& settings_;
    std::vector<Moment> moments_;
    bool is_whole_ = false;
    std::size_t now_ = 0;  // The latest moment that the machine is known to have reached.
};

}  // namespace

ClaimsChecked check_claims(const Program& program, const ir::Program& ir, RunSettings settings) {
    settings.record_events = true;
    return Checker(program, ir, settings).run();
}

}  // namespace iskra::differential
