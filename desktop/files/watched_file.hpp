// Noticing that another program changed a file.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace iskra::desktop {

class WatchedFile {
public:
    WatchedFile(std::string path, std::string contents)
        : path_(std::move(path)), known_(std::move(contents)), last_seen_(known_) {}

    [[nodiscard]] const std::string& path() const { return path_; }

    /// The contents when the last change was reported. Nothing once the file is gone.
    [[nodiscard]] const std::optional<std::string>& known() const { return known_; }

    /// Whether the file has changed. That takes two looks in a row that agree, because editors
    /// empty or remove a file for a moment as they save it.
    bool poll();

private:
    std::string path_;
    std::optional<std::string> known_;
    std::optional<std::string> last_seen_;
};

}  // namespace iskra::desktop
