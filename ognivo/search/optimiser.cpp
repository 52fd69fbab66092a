#include "ognivo/search/optimiser.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <tuple>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/lir/emit.hpp"
#include "ognivo/opt/ssa/build.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/print.hpp"
#include "ognivo/regalloc/explain.hpp"
#include "ognivo/search/attempt.hpp"

namespace ognivo::search {
namespace {

using opt::Choices;
using opt::Goal;

constexpr long kEnoughWork = 150'000;  // A search starts no attempt after this `Attempt::work`.
constexpr regalloc::Effort kQuick{.width = 6, .passes = 1};
constexpr regalloc::Effort kThorough{.width = 20, .passes = 2};

int code_size(const opt::Module& module) {
    int size = 0;
    for (const opt::Function& fn : module.functions) size += opt::code_size(fn);
    return size;
}

// No choice will make it fit.
bool is_hopeless(const Attempt& attempt) {
    return attempt.code.bytes > 3 * iskra::kRamSize / 2;
}

class Search {
public:
    Search(const ir::Program& program, const opt::Module& prepared, const Request& request)
        : program_(program), prepared_(prepared), request_(request) {}

    /// The best attempt that the budget allowed, if it allowed any.
    std::optional<Attempt> run() {
        try {
            explore();
        } catch (const opt::OutOfSteps&) {
            // What has been found by now is whole and right.
        }
        return std::move(best_);
    }

    [[nodiscard]] int excess(const Attempt& attempt) const {
        return std::max(attempt.code.bytes + attempt.code.stack - room_, 0);
    }

private:
    // Each goal's suggestions lead to a different part of the choices, so both are starting points.
    void explore() {
        if (code_size(prepared_) > iskra::kRamSize) {
            best_ = attempt(Choices(Goal::Size));
            if (is_hopeless(*best_)) return;
        }
        const Goal other_goal = request_.goal == Goal::Speed ? Goal::Size : Goal::Speed;
        Attempt& best = best_.emplace(attempt(Choices(request_.goal)));
        if (request_.measure_linked) {
            room_ -= request_.measure_linked(lir::emit(best.code, best.module, program_)) -
                     best.code.bytes - best.code.stack;
        }
        Attempt second = attempt(Choices(other_goal));
        if (score(second) < score(best)) std::swap(best, second);
        if (is_hopeless(best)) return;

        const bool starts_differ = best.choices.asked().size() > 1;
        improve(best, kEnoughWork);
        if (starts_differ && work_ < kEnoughWork / 2) {
            improve(second, kEnoughWork * 3 / 4);
            keep_better(best, std::move(second));
        }
        Attempt thorough = best;
        generate_code(thorough, kThorough);
        keep_better(best, std::move(thorough));
    }

    Attempt attempt(Choices choices) {
        Attempt made = begin_attempt(prepared_, std::move(choices), {});
        made.merges_lines = request_.goal == Goal::Size;
        generate_code(made, kQuick);
        work_ += made.work;
        if (made.code.keeps_promises) return made;
        // The code grew too long for a list to lie as low as its comparisons need.
        return attempt(made.choices.overruling({opt::Topic::KeepListLow, 0}, 0));
    }

    // Lower is better, and each part outweighs those after it.
    [[nodiscard]] std::tuple<bool, int, int, double> score(const Attempt& attempt) const {
        const lir::Finished& code = attempt.code;
        const int too_many = request_.goal == Goal::Size
                                 ? code.bytes
                                 : std::max(code.bytes - request_.size_to_beat, 0);
        // Not by std::pow, whose last digit differs between libraries.
        double product = code.bytes;
        for (int i = 0; i < kBytesForCycles; ++i) product *= code.cycles;
        return {!code.keeps_promises, excess(attempt), too_many, product};
    }

    bool keep_better(Attempt& best, Attempt other) const {
        if (!(score(other) < score(best))) return false;
        best = std::move(other);
        return true;
    }

    // Tries the other answers to each question in turn, and goes round again while that helps.
    void improve(Attempt& best, long enough) {
        std::vector<opt::Question> settled;  // Since the last improvement.
        std::vector<opt::Question> visited;  // In this round.
        while (work_ < enough) {
            std::vector<Choices::Asked> asked = best.choices.asked();
            std::ranges::stable_sort(asked, {},
                                     [](const Choices::Asked& a) { return a.question.topic; });
            const auto first_not_in = [&](const std::vector<opt::Question>& done) {
                return std::ranges::find_if(asked, [&](const Choices::Asked& candidate) {
                    return std::ranges::find(done, candidate.question) == done.end();
                });
            };
            if (first_not_in(settled) == asked.end()) return;
            if (first_not_in(visited) == asked.end()) visited = settled;

            const Choices::Asked next = *first_not_in(visited);
            for (int answer = 0; answer < next.options && work_ < enough; ++answer) {
                if (answer == next.answer) continue;
                Attempt other = attempt(best.choices.overruling(next.question, answer));
                if (keep_better(best, std::move(other))) settled.clear();
            }
            settled.push_back(next.question);
            visited.push_back(next.question);
        }
    }

    const ir::Program& program_;
    const opt::Module& prepared_;
    const Request& request_;
    int room_ = iskra::kRamSize;
    long work_ = 0;
    std::optional<Attempt> best_;
};

std::optional<Attempt> find_best(const ir::Program& program, const opt::Module& prepared,
                                 Request request, opt::Budget& budget) {
    budget = {kMostSteps};
    Search search(program, prepared, request);
    std::optional<Attempt> best = search.run();
    if (request.goal == Goal::Size || (best && (search.excess(*best) == 0 || is_hopeless(*best)))) {
        return best;
    }
    request.goal = Goal::Size;
    return find_best(program, prepared, std::move(request), budget);
}

// If that takes too many steps, the code stays as it is and its variables are "optimised out".
void try_to_track_variables(Attempt& attempt) try {
    generate_code(attempt, attempt.settings.effort, true);
} catch (const opt::OutOfSteps&) {
}

}  // namespace

std::variant<Optimised, Refusal> optimise(const ir::Program& program, const Request& request) try {
    opt::Budget budget{kMostSteps};
    opt::Module built = opt::build_module(program, opt::Meter(budget));
    built.screen_starts_blank = !request.measure_linked;
    const opt::Module prepared = opt::prepare(std::move(built), {});
    if (code_size(prepared) > kMostInstructions) return Refusal::TooLong;

    std::optional<Attempt> best = find_best(program, prepared, request, budget);
    if (!best) return Refusal::TooComplex;
    budget = {kMostSteps};
    if (!is_hopeless(*best)) try_to_track_variables(*best);
    assert(best->code.keeps_promises);

    budget = {kMostSteps};
    target::Assembly assembly = lir::emit(best->code, best->module, program);
    best->leave_budget();
    return Optimised(std::make_shared<Attempt>(std::move(*best)), std::move(assembly));
} catch (const opt::OutOfSteps&) {
    return Refusal::TooComplex;
}

Graph Optimised::graph(const ir::Program& source) const {
    return opt::to_graph(attempt_->transformed, source);
}

StageText Optimised::ssa(const ir::Program& source) const {
    return opt::print(attempt_->transformed, source);
}

StageText Optimised::registers(const ir::Program& source, iskra::Language language) const {
    return regalloc::explain(attempt_->reports, attempt_->module, source, language);
}

}  // namespace ognivo::search
