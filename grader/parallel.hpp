// Sharing numbered tasks among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace iskra::grader {

/// Told now and then, always on the caller's thread, how many tasks are done.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Calls `task` with each of 0 to `count` - 1, starting them in that order, and waits for them all.
/// 0 `threads` means one for each core. `progress` may be empty.
void run_in_parallel(std::size_t count, unsigned threads,
                     const std::function<void(std::size_t)>& task, const Progress& progress = {});

}  // namespace iskra::grader
