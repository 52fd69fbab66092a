#include "ognivo/search/search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/search/optimiser.hpp"

namespace ognivo::search {
namespace {

using opt::Choices;
using opt::Goal;

// How long a stage of the search goes on, and how well its attempts allocate registers.
struct Stamina {
    std::uint64_t steps_for_choices;  // No attempt starts after these.
    std::uint64_t steps_for_registers;
    int width;
    int patience;  // So many variations of the registers may fail in a row.
};
constexpr Stamina kForSpeed{12'000'000, 1'000'000, 6, 2};
constexpr Stamina kForSize{11'000'000, 5'000'000, 6, 20};
constexpr Stamina kToFit{60'000'000, 30'000'000, 12, 100};
constexpr regalloc::Effort kThorough{.width = 20, .passes = 2};

// A program that is more bytes too big than this is refused without the harder search.
constexpr int kWithinReach = 12;

class Search {
public:
    Search(const Prepared& prepared, const Aim& aim, opt::Budget& budget)
        : prepared_(prepared), aim_(aim), budget_(budget) {}

    std::optional<Attempt> run() && {
        within_budget(kMostSteps, [&] { search_for_speed(); });
        if (best_ && aim_.goal == Goal::Speed && excess(*best_) == 0) return std::move(best_);
        if (best_ && best_->code.bytes > 2 * opt::kMostThatMayFit) return std::move(best_);
        goal_ = Goal::Size;
        within_budget(kMostSteps, [&] { search_for_size(kForSize); });
        if (best_ && excess(*best_) > 0 && excess(*best_) <= kWithinReach) {
            within_budget(kToFit.steps_for_choices + kToFit.steps_for_registers,
                          [&] { search_for_size(kToFit); });
        }
        return std::move(best_);
    }

private:
    template <typename Stage>
    void within_budget(std::uint64_t steps, Stage stage) try {
        steps_at_start_ = steps;
        budget_ = {steps};
        stage();
    } catch (const opt::OutOfSteps&) {
        // What has been found by now is whole and right.
    }

    [[nodiscard]] std::uint64_t steps_spent() const { return steps_at_start_ - budget_.steps_left; }
    [[nodiscard]] int excess(const Attempt& attempt) const {
        return std::max(attempt.code.ram() - room_, 0);
    }

    // Each goal's suggestions lead to a different part of the choices, so both are starting points.
    void search_for_speed() {
        width_ = kForSpeed.width;
        best_ = attempt(Choices(Goal::Size), kWeightsOfSize.back());
        if (aim_.room_for) room_ = aim_.room_for(*best_);
        // A short program may yet shrink a great deal, if inlining lets its constants fold.
        if (is_hopeless(*best_) && opt::code_size(prepared_.module) > iskra::kRamSize) return;
        Attempt other = attempt(Choices(Goal::Speed), kWeightsOfSize.front());
        if (score(other) < score(*best_)) std::swap(other, *best_);
        // There is no speed to be had where neither start fits.
        if (excess(*best_) > 0) return;

        const std::uint64_t enough = kForSpeed.steps_for_choices;
        improve_choices(*best_, enough);
        if (!other.choices().asked().empty() && steps_spent() < enough / 2) {
            improve_choices(other, enough * 3 / 4);
            keep_better(*best_, std::move(other));
        }
        improve_registers(kForSpeed);
    }

    void search_for_size(const Stamina& stamina) {
        width_ = stamina.width;
        Attempt start = attempt(Choices(Goal::Size), kWeightsOfSize.back());
        if (!best_) best_ = start;
        if (is_hopeless(start) && is_hopeless(*best_)) {
            keep_better(*best_, std::move(start));
            return;
        }
        // The best so far may have been made for speed, and so with no code shared.
        Attempt again = attempt(best_->choices().anew(), kWeightsOfSize.back());
        keep_better(again, generate_code(again.source, best_->weight_of_size, best_->effort));
        keep_better(start, std::move(again));
        try_forgetful(start);
        improve_choices(start, stamina.steps_for_choices);
        try_forgetful(start);
        keep_better(*best_, std::move(start));
        // A second start is for programs that spill, or are so small that it costs little.
        const std::uint64_t all = stamina.steps_for_choices;
        if (steps_spent() < (best_->code.spills ? all * 2 / 3 : all / 24)) {
            Attempt afresh = attempt(Choices(Goal::Size), kBytesAlone);
            improve_choices(afresh, all);
            keep_better(*best_, std::move(afresh));
        }
        improve_registers(stamina);
    }

    Attempt attempt(Choices choices, double weight_of_size, bool is_forgetful = false) {
        Attempt made =
            generate_code(transform(prepared_, std::move(choices), goal_ == Goal::Size),
                          weight_of_size, {.width = width_, .is_forgetful = is_forgetful});
        if (made.code.keeps_promises) return made;
        // The code grew too long for a list to lie as low as its comparisons need.
        return attempt(made.choices().overruling({opt::Topic::KeepListLow, 0}, 0), weight_of_size,
                       is_forgetful);
    }

    // Lower is better, and each part outweighs those after it.
    [[nodiscard]] std::tuple<bool, int, int, double> score(const Attempt& attempt) const {
        const lir::Finished& code = attempt.code;
        if (goal_ == Goal::Size) return {!code.keeps_promises, code.ram(), code.bytes, code.cycles};
        // Not by std::pow, whose last digit differs between libraries.
        double product = code.bytes;
        for (int i = 0; i < kBytesForCycles; ++i) product *= code.cycles;
        return {!code.keeps_promises, excess(attempt), std::max(code.bytes - aim_.size_to_beat, 0),
                product};
    }

    bool keep_better(Attempt& best, Attempt other) const {
        if (!(score(other) < score(best))) return false;
        best = std::move(other);
        return true;
    }

    // Or the usual way again, if it is forgetful now.
    void try_forgetful(Attempt& best) const {
        regalloc::Effort effort = best.effort;
        effort.is_forgetful = !effort.is_forgetful;
        keep_better(best, generate_code(best.source, best.weight_of_size, effort));
    }

    bool try_other_weights(Attempt& best) const {
        bool improved = false;
        const double tried = best.weight_of_size;
        for (const double weight : kWeightsOfSize) {
            if (weight != tried) {
                improved |= keep_better(best, generate_code(best.source, weight, best.effort));
            }
        }
        return improved;
    }

    // Tries the other answers to each question in turn, and goes round again while that helps.
    void improve_choices(Attempt& best, std::uint64_t enough) {
        std::vector<opt::Question> settled;  // Since the last improvement.
        std::vector<opt::Question> visited;  // In this round.
        while (steps_spent() < enough) {
            std::vector<Choices::Asked> asked = best.choices().asked();
            std::ranges::stable_sort(asked, {},
                                     [](const Choices::Asked& a) { return a.question.topic; });
            const auto first_not_in = [&](const std::vector<opt::Question>& done) {
                return std::ranges::find_if(asked, [&](const Choices::Asked& candidate) {
                    return std::ranges::find(done, candidate.question) == done.end();
                });
            };
            if (first_not_in(visited) == asked.end()) {
                if (goal_ == Goal::Speed && try_other_weights(best)) settled.clear();
                if (first_not_in(settled) == asked.end()) return;
                visited = settled;
            }

            const Choices::Asked next = *first_not_in(visited);
            for (int answer = 0; answer < next.options && steps_spent() < enough; ++answer) {
                if (answer == next.answer) continue;
                Attempt other = attempt(best.choices().overruling(next.question, answer),
                                        best.weight_of_size, best.effort.is_forgetful);
                if (!keep_better(best, std::move(other))) continue;
                settled.clear();
                keep_better(*best_, best);  // In case the budget runs out.
            }
            settled.push_back(next.question);
            visited.push_back(next.question);
        }
    }

    // The allocator goes by estimates, so a variation of them may come out better in the end.
    void improve_registers(const Stamina& stamina) {
        Attempt& best = *best_;
        const std::uint64_t enough = steps_spent() + stamina.steps_for_registers;
        const double usual = best.weight_of_size;
        keep_better(best, generate_code(best.source, usual, kThorough));
        // With no spills the registers were no hindrance, and others will hardly do better.
        int patience = best.code.spills ? stamina.patience : 1;
        for (int variation = 1; patience-- > 0 && steps_spent() < enough; ++variation) {
            const double weight = goal_ == Goal::Size && variation % 2 == 1 ? kBytesAlone : usual;
            const regalloc::Effort effort{width_, 1, variation, best.effort.is_forgetful};
            if (keep_better(best, generate_code(best.source, weight, effort)))
                patience = stamina.patience;
        }
    }

    const Prepared& prepared_;
    const Aim& aim_;
    opt::Budget& budget_;
    std::uint64_t steps_at_start_ = 0;
    Goal goal_ = Goal::Speed;
    int width_ = 1;
    int room_ = iskra::kRamSize;
    std::optional<Attempt> best_;
};

}  // namespace

bool is_hopeless(const Attempt& attempt) {
    return attempt.code.bytes > 2 * iskra::kRamSize;
}

std::optional<Attempt> find_best(const Prepared& prepared, const Aim& aim, opt::Budget& budget) {
    return Search(prepared, aim, budget).run();
}

}  // namespace ognivo::search
