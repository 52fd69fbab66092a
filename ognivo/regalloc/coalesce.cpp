#include "ognivo/regalloc/coalesce.hpp"

#include <algorithm>
#include <numeric>

#include "ognivo/regalloc/next_use.hpp"

namespace ognivo::regalloc {
namespace {

// Two SSA values overlap exactly if one is live where the other is defined.
class Webs {
public:
    explicit Webs(const Procedure& procedure)
        : meter_(procedure.meter()),
          next_use_(procedure),
          definitions_(procedure.values.size(), UseDistances(nullptr)),
          web_of_(procedure.values.size()),
          members_(procedure.values.size()) {
        std::iota(web_of_.begin(), web_of_.end(), Var{0});
        for (const Var var : web_of_) members_[var] = {var};
        for (BlockId id{0}; id < count_of(procedure.blocks); ++id) {
            const Block& block = procedure.blocks[id];
            for (const Var parameter : block.parameters) {
                definitions_[parameter] = next_use_.at_start(id);
            }
            for (std::size_t position = 0; position < block.steps.size(); ++position) {
                definitions_[block.steps[position].result] = next_use_.at(id, position + 1);
            }
        }
    }

    [[nodiscard]] Var operator()(Var var) const { return web_of_[var]; }

    void join_if_apart(Var first, Var second) {
        const Var kept = web_of_[first];
        const Var joining = web_of_[second];
        if (kept == joining) return;
        for (const Var a : members_[kept]) {
            meter_.spend(members_[joining].size());
            for (const Var b : members_[joining]) {
                if (definitions_[a].is_live(b) || definitions_[b].is_live(a)) return;
            }
        }
        for (const Var member : std::exchange(members_[joining], {})) {
            web_of_[member] = kept;
            members_[kept].push_back(member);
        }
    }

private:
    opt::Meter meter_;
    NextUse next_use_;
    std::vector<UseDistances> definitions_;
    std::vector<Var> web_of_;
    std::vector<std::vector<Var>> members_;
};

}  // namespace

void coalesce(Procedure& procedure) {
    std::vector<BlockId> busiest_first(procedure.blocks.size());
    std::iota(busiest_first.begin(), busiest_first.end(), BlockId{0});
    std::ranges::stable_sort(busiest_first, std::greater{},
                             [&](BlockId block) { return procedure.blocks[block].frequency; });
    Webs webs(procedure);
    for (const BlockId block : busiest_first) {
        const std::vector<Var>& arguments = procedure.blocks[block].arguments;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            if (!procedure.is_variable(arguments[i])) continue;
            webs.join_if_apart(procedure.blocks[procedure.successor(block)].parameters[i],
                               arguments[i]);
        }
    }

    const auto rename = [&](Var& var) { var = webs(var); };
    rename(procedure.returned);
    for (Block& block : procedure.blocks) {
        std::ranges::for_each(block.parameters, rename);
        std::ranges::for_each(block.arguments, rename);
        for (Step& step : block.steps) {
            rename(step.result);
            rename(step.holder);
            std::ranges::for_each(step.arguments, rename);
            for (Recipe& recipe : step.recipes) {
                rename(recipe.a);
                rename(recipe.b);
            }
        }
    }
}

}  // namespace ognivo::regalloc
