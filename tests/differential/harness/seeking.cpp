#include "tests/differential/harness/seeking.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "emulator/debug/value_text.hpp"
#include "tests/differential/harness/dice.hpp"

namespace iskra::differential {
namespace {

constexpr std::uint64_t kLongestRun = 40'000;  // In steps: several snapshots apart.
constexpr int kSeeks = 8;
constexpr std::size_t kDeepestFrame = 8;

// All that the debugger shows at one step.
struct Sight {
    std::uint64_t step = 0;
    Status status = Status::Running;
    bool starts_line = false;
    std::vector<CallFrame> calls{};
    std::vector<std::string> variables{};
    std::vector<int> stack{};
    std::string output{};
    DeviceState devices{};
    Screen screen{};

    bool operator==(const Sight&) const = default;
};

Sight sight_of(const driver::InterpreterDebugger& debugger) {
    Sight sight{.step = debugger.cycle(),
                .status = debugger.status(),
                .starts_line = debugger.now().entered_level.has_value(),
                .calls = debugger.call_stack(),
                .stack = debugger.interpreter().stack(),
                .output = std::string(debugger.output()),
                .devices = debugger.devices(),
                .screen = debugger.now().screen()};
    for (std::size_t frame = 0; frame < std::min(sight.calls.size(), kDeepestFrame); ++frame) {
        for (const VariableValue& variable : debugger.variables(static_cast<int>(frame)))
            sight.variables.push_back(variable.name + to_text(variable.value).value_or("?"));
    }
    return sight;
}

// False if the run ends first, or waits for input.
bool run_to_step(SourceDebugger& debugger, std::uint64_t step) {
    debugger.run();
    Event event = Event::Frame;
    while (event == Event::Frame && debugger.cycle() < step)
        event = debugger.advance(step - debugger.cycle());
    debugger.pause();
    return event == Event::Frame || event == Event::SliceUsed;
}

// Close together at first, and ever further apart.
std::vector<Sight> sights_on_first_run(driver::InterpreterDebugger& debugger, Dice& dice) {
    std::vector<Sight> sights{sight_of(debugger)};
    for (bool goes_on = true; goes_on && debugger.cycle() < kLongestRun;) {
        const int stride = dice.between(1, 4 + static_cast<int>(debugger.cycle() / 2));
        goes_on = run_to_step(debugger, debugger.cycle() + stride);
        // A fault takes no step, so it is no moment of its own.
        if (debugger.cycle() == sights.back().step) sights.pop_back();
        sights.push_back(sight_of(debugger));
    }
    return sights;
}

}  // namespace

Sought check_seeking(driver::InterpreterDebugger& debugger, std::uint32_t seed) {
    Dice dice(seed);
    const std::vector<Sight> sights = sights_on_first_run(debugger, dice);
    const int last = static_cast<int>(sights.size()) - 1;
    Sought result;
    while (result.seeks < kSeeks) {
        const int from = dice.between(0, last);
        const int to = ++result.seeks == kSeeks ? last : std::min(from + 2, last);
        debugger.seek(sights[from].step);
        for (int at = from; at <= to; ++at) {
            if (at > from) run_to_step(debugger, sights[at].step);
            if (sight_of(debugger) == sights[at]) continue;
            result.difference = fmt::format("after seeking step {}, step {} is not as it was",
                                            sights[from].step, sights[at].step);
            return result;
        }
    }
    return result;
}

}  // namespace iskra::differential
