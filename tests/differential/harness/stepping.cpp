#include "tests/differential/harness/stepping.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace iskra::differential {
namespace {

constexpr std::uint64_t kLongestLine = 5'000'000;  // In cycles.
const std::string kNoValue = "?";

// As judge/tracer.py writes a value.
std::string traced_text(const Value& value) {
    if (value.is_half_assigned()) return kNoValue;
    if (value.kind() == ValueKind::Text || value.kind() == ValueKind::Character) {
        const std::optional<std::string> characters = value.characters();
        return characters ? '"' + *characters + '"' : kNoValue;
    }
    if (is_scalar(value.kind())) return value.number() ? std::to_string(*value.number()) : kNoValue;
    if (!value.length()) return kNoValue;
    std::string text;
    for (int i = 0; i < *value.length(); ++i)
        text += (i > 0 ? ", " : "") + traced_text(value.item(i));
    return '[' + text + ']';
}

// The model and the compiler wrap a constant at different times. The model keeps -1 for a plain
// 255 until it is used, and the compiler keeps 374 for `119 + 255` if it is only used exactly.
bool shows(const Value& value, const std::string& traced) {
    if (traced_text(value) == traced) return true;
    if (value.kind() != ValueKind::Number || !value.number()) return false;
    const NumberType type = value.shape().type;
    int number = 0;
    if (std::from_chars(traced.data(), traced.data() + traced.size(), number).ec != std::errc())
        return false;
    if (type == NumberType::Byte) return value.number() == to_byte(number);
    return type == NumberType::Exact && value.is_constant() && to_byte(*value.number()) == number;
}

// False if the run ends first, or waits for input, or seems to be lost.
bool step_to_line(SourceDebugger& debugger) {
    const std::uint64_t limit = debugger.cycle() + kLongestLine;
    debugger.step_into();
    Event event = Event::Frame;
    while (event == Event::Frame && debugger.cycle() < limit)
        event = debugger.advance(limit - debugger.cycle());
    return event == Event::Done;
}

// Leaves out the later rounds of each loop on one line.
class RoundFilter {
public:
    explicit RoundFilter(const Allowances& allowed) : allowed_(allowed) {}

    bool is_later_round(int line, std::size_t depth) {
        latest_.resize(depth);
        return std::exchange(latest_.back(), line) == line && allowed_.is_loop_on_one_line(line);
    }

private:
    const Allowances& allowed_;
    std::vector<int> latest_;  // The line of each call in progress.
};

class Stepper {
public:
    Stepper(const Allowances& allowed, SourceDebugger& debugger)
        : allowed_(allowed), debugger_(debugger), rounds_(allowed) {}

    Stepped follow(const Trace& trace) && {
        start();
        RoundFilter traced_rounds(allowed_);
        for (const TracedStop& stop : trace.stops) {
            const int line = stop.front().line;
            if (!allowed_.has_code(line) || traced_rounds.is_later_round(line, stop.size()))
                continue;
            if (debugger_.status() == Status::StackOverflow) return result_;
            if (allowed_.is_endless_loop(line) && !is_at(stop)) continue;
            if (const std::string found = compare(stop); !found.empty()) return failed(found);
            ++result_.stops;
            go_on();
        }
        if (trace.is_whole && has_stopped_)
            return failed(fmt::format("CPython has ended, but {}", where()));
        return result_;
    }

private:
    // A program with no statement has no first line to start at.
    void start() {
        const int line = debugger_.current_line().line;
        has_stopped_ = allowed_.has_code(line);
        rounds_.is_later_round(line, debugger_.call_stack().size());
    }

    void go_on() {
        do {
            has_stopped_ = step_to_line(debugger_);
        } while (has_stopped_ && rounds_.is_later_round(debugger_.current_line().line,
                                                        debugger_.call_stack().size()));
    }

    [[nodiscard]] bool is_at(const TracedStop& stop) const {
        const auto is_same = [&](const CallFrame& frame, const TracedCall& call) {
            return frame.function == call.function &&
                   allowed_.first_line(frame.line.line) == call.line;
        };
        return has_stopped_ && debugger_.current_line().line == stop.front().line &&
               std::ranges::equal(debugger_.call_stack(), stop, is_same);
    }

    std::string compare(const TracedStop& stop) {
        if (!is_at(stop)) {
            return fmt::format("CPython is on line {}, {} calls deep, but {}", stop.front().line,
                               stop.size() - 1, where());
        }
        for (std::size_t frame = 0; frame < stop.size(); ++frame) {
            const std::string found = compare_variables(stop, frame);
            if (!found.empty()) return fmt::format("{}; in frame {}, {}", where(), frame, found);
        }
        return {};
    }

    std::string compare_variables(const TracedStop& stop, std::size_t frame) {
        const std::vector<VariableValue> shown = debugger_.variables(static_cast<int>(frame));
        for (const VariableValue& variable : shown) {
            const bool is_callers = frame > 0 && !variable.function.empty();
            if (is_callers && variable.value.shape().is_in_memory() &&
                is_table(variable.value.kind()) &&
                allowed_.assigns(stop[frame].line, variable.name)) {
                continue;
            }
            const auto& traced = (variable.function.empty() ? stop.back() : stop[frame]).variables;
            const auto found = traced.find(variable.name);
            const bool is_assigned = found != traced.end();
            if (is_assigned ? !shows(variable.value, found->second)
                            : !may_show_unassigned(variable)) {
                return fmt::format("{} shows {}, and CPython has {}", variable.name,
                                   traced_text(variable.value),
                                   is_assigned ? found->second : "none");
            }
            result_.values += is_assigned;
            result_.callers_values += is_assigned && is_callers;
        }
        for (const auto& [name, value] : stop[frame].variables) {
            const auto is_listed = [&, &name = name](const VariableValue& variable) {
                return variable.name == name && variable.function == stop[frame].function;
            };
            if (std::ranges::none_of(shown, is_listed) && !may_be_unlisted(name, value))
                return name + " is not listed";
        }
        return {};
    }

    [[nodiscard]] std::string where() const {
        if (!has_stopped_) return "the debugger finds no more lines";
        return fmt::format("the debugger is on line {}, {} calls deep",
                           debugger_.current_line().line, debugger_.call_stack().size() - 1);
    }

    Stepped failed(const std::string& found) {
        result_.difference = fmt::format("at stop {}, {}", result_.stops + 1, found);
        return result_;
    }

    const Allowances& allowed_;
    SourceDebugger& debugger_;
    RoundFilter rounds_;
    bool has_stopped_ = false;  // At a line, and not at the end.
    Stepped result_;
};

}  // namespace

Stepped step_beside(const Trace& trace, const Allowances& allowed, SourceDebugger& debugger) {
    return Stepper(allowed, debugger).follow(trace);
}

}  // namespace iskra::differential
