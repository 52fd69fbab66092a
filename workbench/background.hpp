// Work that must not stall the window, of which only the latest matters.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <utility>

namespace iskra::workbench {

/// Runs one job at a time on another thread. A newer job waits for the running one, whose stop
/// token is set and whose result is dropped. Use it from one thread, and keep calling `take`.
template <typename Value>
class Background {
public:
    using Job = std::function<Value(const std::stop_token&)>;

    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void start(Job job) {
        cancel();
        waiting_ = std::move(job);
        launch_waiting();
    }

    void cancel() {
        stop_->request_stop();
        waiting_ = nullptr;
    }

    [[nodiscard]] bool is_busy() const { return running_.valid(); }

    /// The latest job's result, once, when it is ready.
    [[nodiscard]] std::optional<Value> take() {
        if (!is_busy() || running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return std::nullopt;
        }
        std::optional<Value> value = running_.get();
        if (stop_->stop_requested()) value.reset();
        launch_waiting();
        return value;
    }

private:
    void launch_waiting() {
        if (is_busy() || !waiting_) return;
        stop_.emplace();
        running_ =
            std::async(std::launch::async, std::exchange(waiting_, nullptr), stop_->get_token());
    }

    std::optional<std::stop_source> stop_{std::in_place};  // Made anew for each job.
    Job waiting_;
    std::future<Value> running_;
};

}  // namespace iskra::workbench
