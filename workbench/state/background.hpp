// Work that the host does for a session, of which only the latest matters.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "workbench/host.hpp"

namespace iskra::workbench {

/// Gives the host one job at a time. A newer job waits for the running one, whose result is
/// dropped. Keep calling `take`.
template <typename Value>
class Background {
public:
    using Job = std::function<Value()>;

    /// `host` must outlive this.
    explicit Background(const Host& host) : host_(host) {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void start(Job job) {
        cancel();
        waiting_ = std::move(job);
        launch_waiting();
    }

    void cancel() {
        if (running_) running_->is_unwanted = true;
        waiting_ = nullptr;
    }

    [[nodiscard]] bool is_busy() const { return running_ != nullptr; }

    /// The latest job's result, once, when it is ready. Throws what the job threw.
    [[nodiscard]] std::optional<Value> take() {
        while (running_ && running_->is_done) {
            const std::shared_ptr<Outcome> done = std::exchange(running_, nullptr);
            if (done->error) std::rethrow_exception(done->error);
            if (!done->is_unwanted) return std::move(done->value);
            launch_waiting();
        }
        return std::nullopt;
    }

private:
    /// Shared with the job, which may outlive this.
    struct Outcome {
        std::atomic<bool> is_unwanted = false;
        std::atomic<bool> is_done = false;  // Until then, the rest is the job's alone.
        std::optional<Value> value;
        std::exception_ptr error;
    };

    void launch_waiting() {
        if (is_busy() || !waiting_) return;
        running_ = std::make_shared<Outcome>();
        host_.start_work([outcome = running_, job = std::exchange(waiting_, nullptr)] {
            try {
                if (!outcome->is_unwanted) outcome->value = job();
            } catch (...) {
                outcome->error = std::current_exception();
            }
            outcome->is_done = true;
        });
    }

    const Host& host_;
    Job waiting_;
    std::shared_ptr<Outcome> running_;
};

}  // namespace iskra::workbench
