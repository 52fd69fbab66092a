// Files' names as other computers write them, and as any computer can hold them.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace iskra::intake {

/// A name from an archive or a disk. It is UTF-8, in which a Mac writes "й" as two characters, or
/// else CP866, as Russian Windows writes it.
[[nodiscard]] std::string decoded(std::string_view name);

/// The same for names that differ only in letter case.
[[nodiscard]] std::string folded(std::string_view name);

[[nodiscard]] bool is_named_like_program(const std::string& path);
[[nodiscard]] bool is_named_like_archive(const std::string& path);
[[nodiscard]] bool could_hold_program(const std::string& path);  // Either of those.

/// Gives each student a file that no other has, even on a disk that ignores letter case.
class FeedbackNames {
public:
    /// Has no folder in it, and nothing that Windows refuses or a shell takes for an option.
    [[nodiscard]] std::string take(std::string_view student);

private:
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> repeats_;
};

}  // namespace iskra::intake
