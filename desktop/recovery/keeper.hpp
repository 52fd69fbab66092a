// Keeps a copy of a window's unsaved text on the disk, for as long as there is any.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "desktop/clock.hpp"
#include "desktop/files/project.hpp"
#include "desktop/recovery/locker.hpp"

namespace iskra::desktop {

/// Destroying it leaves the copy, as a crash would.
class Keeper {
public:
    explicit Keeper(std::string recovery_folder) : folder_(std::move(recovery_folder)) {}

    [[nodiscard]] const std::string& folder() const { return folder_; }

    /// Brings the copy up to date once a second, and removes it as soon as nothing is unsaved.
    /// Says whether `failure()` has come or gone.
    bool tick(const Project& project, Clock::time_point now);
    [[nodiscard]] Clock::time_point next_tick() const { return next_look_; }

    void keep_now(const Project& project);

    /// Removes the copy, when the user has given the text up.
    void forget();

    /// Goes on in the locker that the text was restored from, so that it is never without a copy.
    void adopt(std::unique_ptr<Locker> locker);

    /// Why the latest copy could not be written. It stays until one can.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

private:
    [[nodiscard]] std::optional<Failure> write(const KeptText& kept);

    std::string folder_;
    std::unique_ptr<Locker> locker_;  // Null while there is no copy.
    std::vector<KeptDocument> written_;
    Clock::time_point next_look_;
    std::optional<Failure> failure_;
};

}  // namespace iskra::desktop
