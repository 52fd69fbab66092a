#include "ognivo/regalloc/meetings.hpp"

#include <algorithm>
#include <bit>

namespace ognivo::regalloc {
namespace {

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

// The most variables, of those that the loop uses, that are live at once.
int pressure_in(const Procedure& procedure, const NextUse& next_use, const opt::Loop& loop,
                const std::vector<double>& use_frequency) {
    std::vector<Var> used;
    for (Var var = 1; var < static_cast<Var>(procedure.values.size()); ++var) {
        if (use_frequency[var] > 0 && procedure.is_variable(var)) used.push_back(var);
    }
    int most = 0;
    for (const BlockId block : loop.blocks) {
        const std::vector<Step>& steps = procedure.blocks[block].steps;
        for (std::size_t position = 0; position < steps.size(); ++position) {
            if (steps[position].is_marker()) continue;
            procedure.meter().spend(used.size());
            const UseDistances after = next_use.at(block, position + 1);
            const auto is_held = [&](Var var) {
                return after.is_live(var) || var == steps[position].result;
            };
            most = std::max(most, static_cast<int>(std::ranges::count_if(used, is_held)));
        }
    }
    return most;
}

}  // namespace

std::vector<Registers> agreements_at_join(const Procedure& procedure,
                                          std::span<const Registers> arrivals) {
    std::vector<Registers> agreements;
    for (const Registers& arrival : arrivals) {
        procedure.meter().spend(arrivals.size(), kRegisterCount);
        Registers shared;     // Asks no way in to load anything, or to save what stays.
        Registers variables;  // Asks them to load variables.
        Registers all;        // And constants.
        Registers saved;      // Asks them to load variables, and to save what this one has saved.
        for (int r = 0; r < kRegisterCount; ++r) {
            const Var var = arrival.holds[r];
            bool is_unsaved = false;
            bool is_everywhere = true;
            for (const Registers& other : arrivals) {
                is_unsaved = is_unsaved || other.is_unsaved(var);
                is_everywhere =
                    is_everywhere &&
                    (procedure.is_variable(var) ? other.find(var) != kNone : other.holds[r] == var);
            }
            all.put(r, var, is_unsaved);
            if (is_everywhere) shared.put(r, var, is_unsaved);
            if (!is_everywhere && !procedure.is_variable(var)) continue;
            variables.put(r, var, is_unsaved);
            saved.put(r, var, has(arrival.unsaved, r));
        }
        for (const Registers& agreement : {shared, variables, all, saved}) {
            add_once(agreements, agreement);
        }
    }
    return agreements;
}

LoopAgreements::LoopAgreements(const Procedure& procedure, const NextUse& next_use,
                               const opt::Loop& loop)
    : procedure_(&procedure),
      ahead_(next_use.at_start(loop.header)),
      use_frequency_(procedure.values.size()),
      is_assigned_(procedure.values.size()) {
    procedure.meter().spend(procedure.values.size(), opt::kStepsToCopy);
    for (const BlockId id : loop.blocks) {
        const Block& block = procedure.blocks[id];
        for (const Step& step : block.steps) {
            if (step.is_marker()) continue;
            is_assigned_[step.result] = true;
            use_frequency_[step.result] += block.frequency;
            // Of a step's recipes, the least penalised tells which constant it will want.
            const auto best = std::ranges::min_element(step.recipes, {}, &Recipe::penalty);
            for (const Var var : step.arguments) use_frequency_[var] += block.frequency;
            if (best == step.recipes.end()) continue;
            use_frequency_[best->a] += block.frequency;
            if (best->b != best->a) use_frequency_[best->b] += block.frequency;
        }
    }

    std::vector<Var> busiest;
    for (Var var = 1; var < static_cast<Var>(procedure.values.size()); ++var) {
        if (ahead_.is_live(var) && use_frequency_[var] > 0) busiest.push_back(var);
    }
    pressure_ = pressure_in(procedure, next_use, loop, use_frequency_);

    // At equal use a variable comes before a constant, which is cheaper to fetch.
    std::ranges::stable_sort(busiest, std::greater{}, [&](Var var) {
        return use_frequency_[var] * (procedure.is_variable(var) ? 1.01 : 1);
    });
    for (const bool variables_only : {false, true}) {
        if (variables_only) {
            std::erase_if(busiest, [&](Var var) { return !procedure.is_variable(var); });
        }
        for (int count = kRegisterCount; count >= 1; --count) {
            add_once(selections_,
                     {busiest.begin(), busiest.begin() + std::min(count, count_of(busiest))});
        }
    }
}

void LoopAgreements::suggest(const Registers& registers) {
    std::vector<Var> selection;
    for (const Var var : registers.holds) {
        if (ahead_.is_live(var) && use_frequency_[var] > 0) add_once(selection, var);
    }
    add_once(selections_, selection);
}

Registers LoopAgreements::place(const std::vector<Var>& wanted, const Registers& arrival,
                                const Registers& outer) const {
    Registers agreement;
    for (const Registers* precedent : {&arrival, &outer}) {
        for (const Var var : wanted) {
            const int r = precedent->find(var);
            if (r != kNone && agreement.holds[r] == kNothing && agreement.find(var) == kNone) {
                agreement.holds[r] = var;
            }
        }
    }
    for (const Var var : wanted) {
        if (agreement.find(var) == kNone) {
            const RegisterSet free = agreement.all_with(kNothing);
            const RegisterSet unclaimed = free & outer.all_with(kNothing);
            agreement.holds[std::countr_zero(unclaimed != 0 ? unclaimed : free)] = var;
        }
        const bool is_changed = procedure_->is_variable(var) && is_assigned_[var];
        agreement.put(agreement.find(var), var, is_changed || arrival.is_unsaved(var));
    }
    return agreement;
}

std::vector<Registers> LoopAgreements::given(const Registers& arrival,
                                             const Registers& outer) const {
    std::vector<Var> bystanders;  // In a register now, and needed only after the loop.
    for (const Var var : arrival.holds) {
        if (ahead_.is_live(var) && use_frequency_[var] == 0) add_once(bystanders, var);
    }
    std::ranges::stable_sort(bystanders, {}, [&](Var var) { return !arrival.is_unsaved(var); });

    std::vector<Registers> agreements;
    agreements.reserve(2 * selections_.size());
    std::vector<Var> wanted;
    for (const std::vector<Var>& selection : selections_) {
        wanted = selection;
        const int room = kRegisterCount - std::max(pressure_ - count_of(wanted), 0);
        for (std::size_t kept = 0;; ++kept) {
            Registers agreement = place(wanted, arrival, outer);
            add_once(agreements, agreement);
            // What the loop never changes can be saved once beforehand, and then dropped for free.
            for (int r = 0; r < kRegisterCount; ++r) {
                if (!is_assigned_[agreement.holds[r]]) agreement.put(r, agreement.holds[r], false);
            }
            add_once(agreements, agreement);
            if (kept == bystanders.size() || count_of(wanted) >= room) break;
            wanted.push_back(bystanders[kept]);
        }
    }
    return agreements;
}

}  // namespace ognivo::regalloc
