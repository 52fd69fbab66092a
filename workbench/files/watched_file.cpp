#include "workbench/files/watched_file.hpp"

#include "common/limits.hpp"
#include "host/files.hpp"

namespace iskra::workbench {

bool WatchedFile::poll() {
    std::optional<std::string> seen;
    if (!is_special_file(path_)) {  // Reading a pipe would hang the window.
        if (Result<std::string> contents = read_file(path_, limits::kDebugFileBytes)) {
            seen = std::move(*contents);
        }
    }
    const bool has_changed = seen == last_seen_ && seen != known_;
    if (has_changed) known_ = seen;
    last_seen_ = std::move(seen);
    return has_changed;
}

}  // namespace iskra::workbench
