#include "grader/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace iskra::grader {

void run_in_parallel(std::size_t count, unsigned threads,
                     const std::function<void(std::size_t)>& task, const Progress& progress) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            task(index);
            ++done;
        }
    };

    if (threads == 0) threads = std::max(std::thread::hardware_concurrency(), 1U);
    std::vector<std::future<void>> workers(std::min<std::size_t>(threads, count));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
            if (progress) progress(done, count);
        }
        worker.get();
    }
}

}  // namespace iskra::grader
