#include "grader/sweep.hpp"

#include <algorithm>
#include <utility>

#include "grader/packing.hpp"

namespace iskra::grader {

Sweep::Sweep(std::vector<Player> players, InputNumber inputs)
    : players_(std::move(players)), inputs_(inputs) {}

std::optional<Runner::Job> Sweep::next_job() {
    if (!retries_.empty()) {
        const Stretch stretch = retries_.back();
        retries_.pop_back();
        return job_for(stretch, &Sweep::blame_last_player);
    }
    if (next_input_ == inputs_ || !is_in_play(0, next_input_)) return std::nullopt;

    // Short enough to share the work evenly, and long enough to be worth sending.
    const InputNumber length = std::clamp<InputNumber>(inputs_ / 128, 128, 16'384);
    Stretch stretch{next_input_, std::min(next_input_ + length, inputs_)};
    for (std::size_t i = 0; i < players_.size(); ++i) {
        if (is_in_play(i, stretch.first)) stretch.players.push_back(i);
    }
    next_input_ = stretch.end;
    return job_for(stretch, &Sweep::retry_each_player);
}

// Nothing after a program's first failure matters.
bool Sweep::is_in_play(std::size_t player, InputNumber input) const {
    return players_[player].image && input < players_[player].tally.first_failure;
}

Runner::Job Sweep::job_for(const Stretch& stretch,
                           void (Sweep::*if_lost)(const Stretch&, const Failure&)) {
    Request request{.kind = Request::Kind::Compare, .first = stretch.first, .end = stretch.end};
    for (const std::size_t i : stretch.players) request.images.push_back(*players_[i].image);
    return {pack(request), [=, this](const Result<std::string>& answer) {
                if (!answer) return (this->*if_lost)(stretch, answer.failure());
                const auto tallies = unpack<std::vector<Tally>>(*answer);
                for (std::size_t i = 0; i < tallies.size(); ++i) {
                    Player& player = players_[stretch.players[i]];
                    if (tallies[i].first_failure < player.tally.first_failure) player.loss.reset();
                    player.tally.add(tallies[i]);
                }
            }};
}

void Sweep::retry_each_player(const Stretch& stretch, const Failure& /*reason*/) {
    for (const std::size_t player : stretch.players) {
        retries_.push_back({stretch.first, stretch.end, {0}});
        if (player != 0) retries_.back().players.push_back(player);
    }
}

void Sweep::blame_last_player(const Stretch& stretch, const Failure& reason) {
    Player& player = players_[stretch.players.back()];
    if (stretch.first > player.tally.first_failure) return;
    player.tally.first_failure = stretch.first;
    player.loss = reason;
}

}  // namespace iskra::grader
