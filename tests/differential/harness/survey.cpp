#include "tests/differential/harness/survey.hpp"

#include <fmt/core.h>

#include "tests/differential/harness/cpython.hpp"

namespace iskra::differential {
namespace {

template <typename Key>
int count_in(const std::map<Key, int>& counts, const Key& key) {
    return counts.contains(key) ? counts.at(key) : 0;
}

}  // namespace

void Survey::add(const Sample& sample) {
    const Comparison comparison = compare_levels(sample, levels_);
    ++samples_;
    values_checked_ += comparison.values_checked;
    if (!comparison.difference.empty()) {
        failures_.push_back(describe(sample) + comparison.difference);
        return;
    }

    ++stops_[comparison.interpreted.status];
    if (&comparison.best_run() != &comparison.interpreted) ++on_machine_;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const std::optional<Behaviour>& run = comparison.on_machine[level];
        if (run) ++fitting_[levels_[level].name];
        if (run && !run->is_cut_short()) ++whole_runs_[levels_[level].name];
    }
    if (comparison.interpreted.status != Status::CycleLimit) {
        waiting_.push_back(sample);
        waiting_runs_.push_back(comparison.best_run());
    }
}

void Survey::ask_cpython() {
    const std::vector<Behaviour> judged = run_in_cpython(waiting_);
    for (std::size_t i = 0; i < waiting_.size(); ++i) {
        const std::string found = difference_from_cpython(judged.at(i), waiting_runs_[i]);
        if (!found.empty())
            failures_.push_back(describe(waiting_[i]) + "against CPython: " + found);
        ++judged_;
    }
    skip_cpython();
}

void Survey::skip_cpython() {
    waiting_.clear();
    waiting_runs_.clear();
}

int Survey::whole_runs(const std::string& level) const {
    return count_in(whole_runs_, level);
}

int Survey::stops(Status status) const {
    return count_in(stops_, status);
}

std::string Survey::summary() const {
    std::string text =
        fmt::format("{} programs, {} with a difference\n", samples_, failures_.size());
    text += fmt::format("{} ran to their end on the machine; CPython judged {}\n", on_machine_,
                        judged_);
    if (values_checked_ > 0)
        text += fmt::format("{} values of variables were checked\n", values_checked_);
    for (const Level& level : levels_) {
        text += fmt::format("  {:16} {:7} fit, {:7} ran to their end\n", level.name,
                            count_in(fitting_, level.name), whole_runs(level.name));
    }
    for (const auto& [status, count] : stops_)
        text += fmt::format("  {:16} {:7}\n", name_of(status), count);
    return text;
}

}  // namespace iskra::differential
