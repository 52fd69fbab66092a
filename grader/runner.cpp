#include "grader/runner.hpp"

namespace iskra::grader {

void run_each(Runner& runner, std::size_t count,
              const std::function<std::string(std::size_t, const Runner::StopClock&)>& work,
              const std::function<void(std::size_t, const Result<std::string>&)>& receive) {
    std::size_t started = 0;
    runner.run(
        [&](const std::string& request, const Runner::StopClock& stop_clock) {
            return work(std::stoul(request), stop_clock);
        },
        [&]() -> std::optional<Runner::Job> {
            if (started == count) return std::nullopt;
            const std::size_t index = started++;
            return Runner::Job{
                std::to_string(index),
                [&, index](const Result<std::string>& answer) { receive(index, answer); }};
        });
}

}  // namespace iskra::grader
