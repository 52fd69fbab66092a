// The beam search itself. See allocate.hpp.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "ognivo/regalloc/allocate.hpp"
#include "ognivo/regalloc/beam.hpp"
#include "ognivo/regalloc/meetings.hpp"

namespace ognivo::regalloc {
namespace {

using opt::Exit;

// Each block after those that lead to it, and each loop in one piece, so that its costs come
// together.
std::vector<BlockId> walking_order(const Procedure& procedure) {
    std::vector<BlockId> order;
    std::vector<bool> is_listed(procedure.blocks.size());
    const auto list = [&](const auto& self, BlockId block) -> void {
        const bool only_traps = block != opt::kEntry && procedure.blocks[block].is_empty() &&
                                procedure.flow.arrivals(block).size() == 1 &&
                                procedure.exit(block).kind == Exit::Kind::Trap;
        if (is_listed[block] || only_traps) return;
        is_listed[block] = true;
        order.push_back(block);
        if (!procedure.flow.is_header(block)) return;
        for (const BlockId inner : procedure.flow.loop_of(block)->blocks) self(self, inner);
    };
    for (BlockId block{0}; block < count_of(procedure.blocks); ++block) list(list, block);
    return order;
}

class Search {
public:
    Search(const Allocation& allocation, std::vector<std::optional<LoopAgreements>>& loops,
           Effort effort)
        : allocation_(allocation),
          procedure_(allocation.procedure),
          loops_(loops),
          beam_(allocation, effort) {}

    std::vector<BlockPlan> run(const std::vector<BlockId>& order) {
        is_walked_.assign(procedure_.blocks.size(), false);
        for (const BlockId block : order) is_walked_[block] = true;
        for (const BlockId block : order) {
            enter(block);
            const std::vector<Step>& steps = procedure_.blocks[block].steps;
            for (std::size_t position = 0; position < steps.size(); ++position) {
                if (!steps[position].is_marker()) take_step(block, position);
            }
            leave(block);
        }
        return read_back(order);
    }

    [[nodiscard]] double cost() const { return beam_.cheapest().cost; }

private:
    [[nodiscard]] Mover mover_in(BlockId block, const Registers& registers) const {
        return {procedure_, allocation_.prices, block, registers};
    }

    [[nodiscard]] double edge_cost(BlockId from, const Registers& leaving,
                                   const Registers& target) const {
        procedure_.meter().spend(opt::kStepsToCopy);
        Mover mover = mover_in(from, leaving);
        allocation_.follow_edge(mover, from, target);
        return mover.cost();
    }

    [[nodiscard]] std::size_t index_of(BlockId from, BlockId to) const {
        procedure_.meter().spend(open_.size());
        return std::ranges::find(open_, OpenEdge{from, to}) - open_.begin();
    }

    // Closes the edges into the block, and settles what the registers hold there.
    void enter(BlockId block) {
        std::vector<OpenEdge> still_open = open_;
        std::erase_if(still_open, [&](const OpenEdge& edge) { return edge.to == block; });
        if (procedure_.flow.is_header(block)) still_open.push_back({kNone, block});

        beam_.begin_round(block, allocation_.next_use.at_start(block));
        std::vector<Registers> arrivals;
        std::vector<Registers> others;
        for (const Candidate& candidate : beam_.candidates()) {
            const std::span<const Registers> states = beam_.open_states_of(candidate);
            arrivals.clear();
            others.clear();
            for (const opt::Arrival& arrival : procedure_.flow.arrivals(block)) {
                if (arrival.from < block) {
                    arrivals.push_back(states[index_of(arrival.from, block)]);
                }
            }
            for (std::size_t i = 0; i < open_.size(); ++i) {
                if (open_[i].to != block) others.push_back(states[i]);
            }
            offer_agreements(block, candidate, arrivals, still_open, others);
        }
        open_ = std::move(still_open);
        beam_.end_round();
    }

    // `states` are those of the edges in `open`, but for a header's own.
    void offer_agreements(BlockId block, const Candidate& candidate,
                          std::span<const Registers> arrivals, std::span<const OpenEdge> open,
                          std::vector<Registers>& states) {
        const auto offer = [&](const Registers& agreement, int open_states) {
            double cost = 0;
            for (std::size_t i = 0; i < arrivals.size(); ++i) {
                cost += edge_cost(procedure_.flow.arrivals(block)[i].from, arrivals[i], agreement);
            }
            beam_.offer(candidate, agreement, cost, {}, open_states);
        };
        if (procedure_.flow.is_header(block)) {
            states.emplace_back();
            for (const Registers& agreement :
                 loops_[block]->given(arrivals[0], beam_.loop_agreement(candidate))) {
                states.back() = agreement;
                offer(agreement, beam_.add_open_states(open, states));
            }
            return;
        }
        const int open_states = beam_.add_open_states(open, states);
        if (arrivals.size() <= 1) {
            beam_.offer(candidate, arrivals.empty() ? allocation_.on_entry() : arrivals[0], 0, {},
                        open_states);
            return;
        }
        for (const Registers& agreement : agreements_at_join(procedure_, arrivals)) {
            offer(agreement, open_states);
        }
    }

    void take_step(BlockId block, std::size_t position) {
        const StepContext context = allocation_.context_of(block, position);
        const bool has_result_to_hand_over = procedure_.exit(block).kind == Exit::Kind::Return &&
                                             procedure_.returned != kNothing &&
                                             position + 1 == procedure_.blocks[block].steps.size();
        beam_.begin_round(block, context.after);
        for (const Candidate& candidate : beam_.candidates()) {
            list_plans(procedure_, context, candidate.registers,
                       beam_.distinct_registers(candidate), plans_);
            for (const Plan& plan : plans_) {
                Mover mover = mover_in(block, candidate.registers);
                carry_out(mover, context, plan);
                if (has_result_to_hand_over) allocation_.hand_over_result(mover, plan.a);
                beam_.offer(candidate, mover.registers(), mover.cost(), plan,
                            candidate.open_states);
            }
        }
        beam_.end_round();
    }

    // Pays for going back to a header, or opens the edges to the blocks ahead.
    void leave(BlockId block) {
        std::vector<OpenEdge> now_open = open_;
        std::size_t closing = open_.size();  // The agreement that this block returns to.
        for (const opt::Edge& edge : procedure_.exit(block).successors()) {
            if (edge.target <= block) closing = index_of(kNone, edge.target);
            if (edge.target > block && is_walked_[edge.target]) {
                now_open.push_back({block, edge.target});
            }
        }
        const bool ends_loop = closing < open_.size() &&
                               ++latches_done_[open_[closing].to] ==
                                   count_of(procedure_.flow.loop_of(open_[closing].to)->latches);
        if (ends_loop) now_open.erase(now_open.begin() + static_cast<std::ptrdiff_t>(closing));

        const BlockId header = allocation_.header_after(block);
        beam_.begin_round(block,
                          allocation_.next_use.at(block, procedure_.blocks[block].steps.size()));
        std::vector<Registers> states;
        for (const Candidate& candidate : beam_.candidates()) {
            for (const bool prepares : {false, true}) {
                const std::span<const Registers> before = beam_.open_states_of(candidate);
                Mover mover = mover_in(block, candidate.registers);
                if (prepares && header != kNone) {
                    allocation_.prepare_next_round(mover, before[index_of(kNone, header)], header);
                }
                if (prepares && mover.cost() == 0) continue;
                if (closing < open_.size()) allocation_.follow_edge(mover, block, before[closing]);

                states.assign(before.begin(), before.end());
                if (ends_loop) {
                    states.erase(states.begin() + static_cast<std::ptrdiff_t>(closing));
                }
                while (states.size() < now_open.size()) {
                    Mover edge = mover_in(block, mover.registers());
                    edge.drop_dead(allocation_.next_use.at_start(now_open[states.size()].to));
                    states.push_back(edge.registers());
                }
                beam_.offer(candidate, {}, mover.cost(), {.rearranges = prepares},
                            beam_.add_open_states(now_open, states));
            }
        }
        open_ = std::move(now_open);
        beam_.end_round();
    }

    std::vector<BlockPlan> read_back(const std::vector<BlockId>& order) {
        std::vector<BlockPlan> plans(procedure_.blocks.size());
        const std::vector<Decision> decisions = beam_.decisions_of(beam_.cheapest());
        auto next = decisions.begin();
        for (const BlockId block : order) {
            Registers last = plans[block].on_entry = (next++)->registers;
            for (const Step& step : procedure_.blocks[block].steps) {
                if (step.is_marker()) continue;
                last = next->registers;
                plans[block].plans.push_back((next++)->plan);
            }
            plans[block].prepares_next_round = (next++)->plan.rearranges;

            BlockId header = allocation_.header_after(block);
            if (procedure_.exit(block).kind == Exit::Kind::Jump &&
                procedure_.successor(block) <= block) {
                header = procedure_.successor(block);
            }
            if (header != kNone) loops_[header]->suggest(last);
        }
        return plans;
    }

    const Allocation& allocation_;
    const Procedure& procedure_;
    std::vector<std::optional<LoopAgreements>>& loops_;  // By header.
    Beam beam_;
    std::vector<OpenEdge> open_;
    std::vector<bool> is_walked_;
    std::vector<int> latches_done_ = std::vector<int>(procedure_.blocks.size());
    std::vector<Plan> plans_;
};

}  // namespace

std::vector<BlockPlan> search(const Allocation& allocation, Effort effort) {
    const Procedure& procedure = allocation.procedure;
    const std::vector<BlockId> order = walking_order(procedure);
    std::vector<std::optional<LoopAgreements>> loops(procedure.blocks.size());
    for (const opt::Loop& loop : procedure.flow.loops()) {
        loops[loop.header].emplace(procedure, allocation.next_use, loop);
    }

    std::vector<BlockPlan> best;
    double lowest = HUGE_VAL;
    for (int pass = 0; pass < (procedure.flow.loops().empty() ? 1 : effort.passes); ++pass) {
        Search search(allocation, loops, effort);
        std::vector<BlockPlan> plans = search.run(order);
        if (search.cost() < lowest) {
            lowest = search.cost();
            best = std::move(plans);
        }
    }
    return best;
}

}  // namespace ognivo::regalloc
