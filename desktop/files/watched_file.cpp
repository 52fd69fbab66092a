#include "desktop/files/watched_file.hpp"

#include "common/limits.hpp"
#include "host/files.hpp"

namespace iskra::desktop {

bool WatchedFile::poll() {
    std::optional<std::string> seen;
    if (!disk().is_special(path_)) {  // Reading a pipe would hang the window.
        if (Result<std::string> contents = disk().read(path_, limits::kDebugFileBytes)) {
            seen = std::move(*contents);
        }
    }
    const bool has_changed = seen == last_seen_ && seen != known_;
    if (has_changed) known_ = seen;
    last_seen_ = std::move(seen);
    return has_changed;
}

}  // namespace iskra::desktop
