#include "workbench/state/stops.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "driver/condition.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

// Where a breakpoint on this line is, or would go.
auto position_in(auto& lines, const std::string& file, int line) {
    return std::ranges::lower_bound(lines, std::tie(file, std::as_const(line)), {},
                                    [](const LineBreakpoint& breakpoint) {
                                        return std::tie(breakpoint.file, breakpoint.line);
                                    });
}

Condition condition_of(const std::string& text, const DebugInfo& debug) {
    if (text.empty()) return {};
    const Result<Condition> condition = driver::compile_condition(text, debug);
    if (condition) return *condition;
    return [failure = condition.failure()](const Scope&) -> Result<int> { return failure; };
}

}  // namespace

const LineBreakpoint* Stops::at(const std::string& file, int line) const {
    const auto found = position_in(lines, file, line);
    return found != lines.end() && found->file == file && found->line == line ? &*found : nullptr;
}

void Stops::set(const LineBreakpoint& breakpoint) {
    clear(breakpoint.file, breakpoint.line);
    lines.insert(position_in(lines, breakpoint.file, breakpoint.line), breakpoint);
}

void Stops::clear(const std::string& file, int line) {
    if (at(file, line) != nullptr) lines.erase(position_in(lines, file, line));
}

bool Stops::is_watched(const Watchpoint& watchpoint) const {
    return std::ranges::find(watchpoints, watchpoint) != watchpoints.end();
}

void Stops::toggle(const Watchpoint& watchpoint) {
    if (std::erase(watchpoints, watchpoint) == 0) watchpoints.push_back(watchpoint);
}

bool Stops::remove(int index) {
    const auto remove_from = [&index](auto& list) {
        const bool is_here = index >= 0 && index < length_of(list);
        if (is_here) list.erase(std::next(list.begin(), index));
        index -= length_of(list);
        return is_here;
    };
    return remove_from(lines) || remove_from(addresses) || remove_from(watchpoints);
}

std::vector<Breakpoint> Stops::compiled(const Sources& sources, const DebugInfo& debug) const {
    std::vector<Breakpoint> breakpoints;
    for (const LineBreakpoint& breakpoint : lines) {
        for (int file = 0; file < length_of(sources); ++file) {
            if (sources[file].name() != breakpoint.file) continue;
            breakpoints.push_back(
                {SourceLine{file, breakpoint.line}, condition_of(breakpoint.condition, debug)});
        }
    }
    for (const Byte address : addresses) breakpoints.push_back({address});
    return breakpoints;
}

}  // namespace iskra::workbench
