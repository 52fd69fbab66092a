#include "tests/differential/harness/stepping_survey.hpp"

#include <fmt/core.h>

#include "emulator/debug/debugger.hpp"
#include "ognivo/compiler.hpp"
#include "tests/differential/harness/seeking.hpp"

namespace iskra::differential {

bool is_optimising(const Level& level) {
    return level.options.level == ognivo::Level::O2 || level.options.level == ognivo::Level::Os;
}

std::vector<Level> literal_levels() {
    std::vector<Level> levels = default_levels();
    std::erase_if(levels, is_optimising);
    return levels;
}

void SteppingSurvey::add(const Sample& sample, const Trace& trace) {
    ++samples_;
    const std::string found = check(sample, trace);
    if (!found.empty()) failures_.push_back(describe(sample) + "\n" + found);
}

std::string SteppingSurvey::check(const Sample& sample, const Trace& trace) {
    const Sources sources{SourceFile("sample.py", sample.without_assembly())};
    const ognivo::Compilation lowered = ognivo::compile(sources, {}, ognivo::Stage::Ir);
    if (lowered.diagnostics.has_errors()) return render(lowered.diagnostics, sources);

    driver::InterpreterDebugger interpreter(lowered, sample.settings);
    const Allowances allowed(trace, *ognivo::stack_ir(lowered));
    std::string found = count(kInterpreter, step_beside(trace, allowed, interpreter));
    if (!found.empty()) return found;
    interpreter.reset();
    const Sought sought = check_seeking(interpreter, sample.settings.seed);
    seeks_ += sought.seeks;
    if (!sought.difference.empty()) return sought.difference;

    for (const Level& level : levels_) {
        const ognivo::Compilation built = ognivo::compile(sources, level.options);
        if (!built.program) continue;
        Debugger debugger(*built.program, sample.settings);
        found = count(level.name, step_beside(trace, Allowances(trace, *built.program), debugger));
        if (!found.empty()) return found;
    }
    return {};
}

std::string SteppingSurvey::count(const std::string& way, const Stepped& stepped) {
    Counts& counts = counts_[way];
    ++counts.samples;
    counts.stops += stepped.stops;
    counts.values += stepped.values;
    counts.callers_values += stepped.callers_values;
    return stepped.difference.empty() ? "" : way + ": " + stepped.difference;
}

std::string SteppingSurvey::summary() const {
    std::string text =
        fmt::format("{} programs, {} with a difference\n", samples_, failures_.size());
    for (const auto& [way, counts] : counts_) {
        text +=
            fmt::format("  {:12} {:7} programs, {:9} stops, {:9} values, {:8} of them a caller's\n",
                        way, counts.samples, counts.stops, counts.values, counts.callers_values);
    }
    return text + fmt::format("the interpreter went back {} times\n", seeks_);
}

}  // namespace iskra::differential
