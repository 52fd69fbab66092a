#include "cli/process_runner.hpp"

#include <utility>
#include <vector>

#include "cli/child.hpp"

namespace iskra::cli {
namespace {

using grader::Runner;

// Children that each have a job. One for which there is none is dismissed.
class Crew {
public:
    Crew(const Runner::Work& work, const Runner::NextJob& next, std::size_t width, JobLimits limits)
        : work_(work), next_(next), width_(width), limits_(limits) {}

    void run() {
        for (hire(); !hands_.empty(); hire()) hear_from(Child::wait_for_any(children()));
    }

private:
    struct Hand {
        Child child;
        Runner::Job job;
        bool is_first_job;
    };

    [[nodiscard]] std::vector<const Child*> children() const {
        std::vector<const Child*> all;
        all.reserve(hands_.size());
        for (const Hand& hand : hands_) all.push_back(&hand.child);
        return all;
    }

    // Starts a child for each job that there is room for.
    void hire() {
        while (hands_.size() < width_) {
            if (waiting_.empty()) {
                std::optional<Runner::Job> job = next_();
                if (!job) return;
                waiting_.push_back(std::move(*job));
            }
            const Result<Child> child = Child::start(work_, limits_, children());
            if (child) {
                assign(*child, std::move(waiting_.back()), true);
            } else if (hands_.empty()) {
                waiting_.back().receive(Failure{
                    say("no process could be started for it ({reason})", child.failure().message)});
            } else {
                return;  // The system allows no more at once.
            }
            waiting_.pop_back();
        }
    }

    // It goes to the back, so that the others are heard first.
    void assign(const Child& child, Runner::Job job, bool is_first_job) {
        child.send(job.request);
        hands_.push_back({child, std::move(job), is_first_job});
    }

    void hear_from(std::size_t index) {
        Hand hand = std::move(hands_[index]);
        hands_.erase(hands_.begin() + static_cast<std::ptrdiff_t>(index));
        const std::optional<std::string> answer = hand.child.receive();
        if (answer) {
            hand.job.receive(*answer);
            if (std::optional<Runner::Job> job = next_()) {
                return assign(hand.child, std::move(*job), false);
            }
        }
        const Failure end = hand.child.dismiss(limits_);
        if (!answer && hand.is_first_job) hand.job.receive(end);
        if (!answer && !hand.is_first_job) waiting_.push_back(std::move(hand.job));
    }

    const Runner::Work& work_;
    const Runner::NextJob& next_;
    std::size_t width_;
    JobLimits limits_;
    std::vector<Hand> hands_;
    std::vector<Runner::Job> waiting_;  // For a new child.
};

}  // namespace

void ProcessRunner::run(const Work& work, const NextJob& next) {
    Child::serve_if_child(work, limits_);
    Crew(work, next, Child::most_at_once(width_), limits_).run();
}

}  // namespace iskra::cli
