// One window's place in the recovery folder: a folder with its text, and a lock.
//
// The system drops the lock when its holder ends in any way, so a locker that has text and can be
// locked is that of a window which is gone. Text is written and removed only under the lock.
#pragma once

#include <ctime>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "desktop/recovery/kept_text.hpp"

namespace iskra::desktop {

class Locker {
public:
    /// A new and empty one.
    static Result<std::unique_ptr<Locker>> create(const std::string& recovery_folder);

    /// Null if another window holds it.
    static Result<std::unique_ptr<Locker>> take(const std::string& folder);

    Locker(const Locker&) = delete;
    Locker& operator=(const Locker&) = delete;

    /// Unlocks it. It stays on the disk if it has text.
    ~Locker();

    [[nodiscard]] bool has_text() const;
    Result<KeptText> read() const;
    [[nodiscard]] std::optional<Failure> write(const KeptText& kept) const;
    [[nodiscard]] std::optional<Failure> remove_text() const;

private:
    Locker(std::string folder, int lock);

    std::string folder_;
    int lock_;  // A file descriptor.
};

/// What a window that is gone has left.
struct Leftover {
    std::unique_ptr<Locker> locker;  // Null if it cannot be locked.
    Result<KeptText> text;
    std::time_t time;  // When it was written.
};

/// The newest first. No other window gets them for as long as these are held.
[[nodiscard]] std::vector<Leftover> take_leftovers(const std::string& recovery_folder);

}  // namespace iskra::desktop
