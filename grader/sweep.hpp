// Shares out the comparison with a reference on every input.
//
// Each job takes a stretch of the inputs, on which it runs the reference once for all the programs.
// What is kept is a sum, a greatest or a least value, so it takes constant room and does not depend
// on which job ended first. If such a job is lost, its stretch is run again for one program at a
// time, to find the one that is to blame.
#pragma once

#include <optional>
#include <vector>

#include "grader/messages.hpp"
#include "grader/runner.hpp"

namespace iskra::grader {

class Sweep {
public:
    struct Player {
        std::optional<Image> image{};  // Without one it does not play.
        Tally tally{};
        std::optional<Failure> loss{};  // Why its job was lost, at `tally.first_failure`.
    };

    /// The first of the players is the reference.
    Sweep(std::vector<Player> players, InputNumber inputs);

    /// Nothing if there is none, unless a job that is under way is lost.
    [[nodiscard]] std::optional<Runner::Job> next_job();

    [[nodiscard]] InputNumber inputs_begun() const { return next_input_; }
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }

private:
    struct Stretch {
        InputNumber first = 0;
        InputNumber end = 0;
        std::vector<std::size_t> players{};
    };

    [[nodiscard]] bool is_in_play(std::size_t player, InputNumber input) const;
    Runner::Job job_for(const Stretch& stretch,
                        void (Sweep::*if_lost)(const Stretch&, const Failure&));
    void retry_each_player(const Stretch& stretch, const Failure& reason);
    void blame_last_player(const Stretch& stretch, const Failure& reason);

    std::vector<Player> players_;
    InputNumber inputs_;
    InputNumber next_input_ = 0;
    std::vector<Stretch> retries_;
};

}  // namespace iskra::grader
