#include "tests/differential/harness/survey.hpp"

#include <fmt/core.h>

#include "common/trap_cause.hpp"

namespace iskra::differential {

void Survey::add(const Sample& sample) {
    Comparison comparison = compare_levels(sample, levels_);
    ++tally_.samples;
    values_checked_ += comparison.values_checked;
    if (!comparison.difference.empty()) {
        failures_.push_back(describe(sample) + comparison.difference);
        return;
    }

    ++tally_.stops[comparison.interpreted.status];
    tally_.on_machine += comparison.has_whole_run();
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const std::optional<Behaviour>& run = comparison.on_machine[level];
        tally_.fitting[levels_[level].name] += run.has_value();
        tally_.whole_runs[levels_[level].name] += run && !run->is_cut_short();
        for (const std::string_view pass : comparison.passes_fired[level]) {
            tally_.passes[pass][levels_[level].name] += run.has_value();
        }
    }
    if (comparison.interpreted.status != Status::CycleLimit) {
        waiting_.push_back(sample);
        waiting_runs_.push_back(std::move(comparison));
    }
}

void Survey::ask_cpython() {
    const std::vector<Judgement> judged = run_in_cpython(waiting_);
    for (std::size_t i = 0; i < waiting_.size(); ++i)
        judge(waiting_[i], waiting_runs_[i], judged.at(i));
    skip_cpython();
}

void Survey::skip_cpython() {
    waiting_.clear();
    waiting_runs_.clear();
}

void Survey::judge(const Sample& sample, const Comparison& comparison, const Judgement& judged) {
    const auto fails = [&](const char* title, const std::string& found) {
        if (!found.empty()) failures_.push_back(describe(sample) + title + found);
        return !found.empty();
    };
    const Behaviour& run = comparison.best_run();
    const bool is_declared = sample.dialect == Dialect::Declared;
    ++tally_.judged;
    if (fails("against CPython: ", difference_from_cpython(judged.model, run)) ||
        (is_declared && fails("against plain CPython: ", check_declared(judged, run))) ||
        fails("the note: ", check_note(judged, comparison.noted))) {
        return;
    }

    const bool has_departed = !silent_departure(judged).empty();
    const bool has_note = !comparison.noted.text.empty();
    const bool is_open = judged.plain.is_cut_short() && !has_departed && !judged.ends_in_own_trap;
    tally_.wrapped += judged.has_wrapped;
    tally_.departed += has_departed;
    tally_.noted += has_note;
    tally_.undecided += !has_note && (is_open || comparison.noted.ran_out_of_steps);
    tally_.declared += is_declared;
    tally_.declared_overflows += is_declared && run.trap.starts_with(kOverflow.english);
    for (const std::string& construct : judged.constructs) {
        ++tally_.constructs[construct];
        tally_.constructs_on_machine[construct] += comparison.has_whole_run();
    }
}

std::string Survey::summary() const {
    std::string text =
        fmt::format("{} programs, {} with a difference\n{} ran to their end on the machine\n",
                    tally_.samples, failures_.size(), tally_.on_machine);
    for (const Level& level : levels_) {
        if (!tally_.fitting.contains(level.name)) continue;
        text += fmt::format("  {:16} {:7} fit, {:7} ran to their end\n", level.name,
                            tally_.fitting.at(level.name), tally_.whole_runs.at(level.name));
    }
    for (const auto& [status, count] : tally_.stops)
        text += fmt::format("  {:16} {:7}\n", name_of(status), count);
    if (values_checked_ > 0)
        text += fmt::format("{} values of variables were checked\n", values_checked_);
    if (tally_.judged > 0) {
        text += fmt::format(
            "CPython judged {}: {} wrapped, {} got the note, {} differed from plain Python, {} "
            "undecided\n",
            tally_.judged, tally_.wrapped, tally_.noted, tally_.departed, tally_.undecided);
    }
    if (tally_.declared > 0) {
        text += fmt::format("{} had only declared numbers; {} of those ended in an overflow\n",
                            tally_.declared, tally_.declared_overflows);
    }
    return text;
}

std::string Survey::census() const {
    std::string text = fmt::format("{:26}{:>9}{:>16}\n", "construct", "programs", "on the machine");
    for (const auto& [construct, count] : tally_.constructs) {
        text += fmt::format("{:26}{:9}{:16}\n", construct, count,
                            tally_.constructs_on_machine.at(construct));
    }
    return text;
}

std::string Survey::passes() const {
    std::string text;
    for (const auto& [pass, by_level] : tally_.passes) {
        text += fmt::format("{:24}", pass);
        for (const auto& [level, count] : by_level) text += fmt::format("{:9} at {}", count, level);
        text += '\n';
    }
    return text;
}

}  // namespace iskra::differential
