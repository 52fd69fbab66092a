// What a front end hands to a session, which itself opens no file, starts no thread and reads no
// clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "common/file_system.hpp"

namespace iskra::workbench {

/// A moment, counted from any earlier one that the host likes.
using Time = std::chrono::nanoseconds;

using Work = std::function<void()>;

struct Host {
    /// Where included files and images come from. It must outlive the session and its work.
    const FileSystem* files = nullptr;

    /// Does the work at once, later, or on another thread. The session's next tick takes its
    /// result.
    std::function<void(Work)> start_work = [](const Work& work) { work(); };

    /// For each run of a session that was given no seed.
    std::function<std::uint32_t()> draw_seed = [] { return std::uint32_t{0}; };
};

}  // namespace iskra::workbench
