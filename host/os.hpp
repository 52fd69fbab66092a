// All that differs between POSIX and Windows in handling files; each has a source of its own. Paths
// are UTF-8. A function that can fail leaves the reason in `errno`.
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

namespace iskra::os {

[[nodiscard]] std::FILE* open_to_read(const std::string& path);

/// As those of a `FileSystem`.
[[nodiscard]] bool is_special(const std::string& path);
[[nodiscard]] bool is_link(const std::string& path);
[[nodiscard]] std::string real_path(const std::string& path);
[[nodiscard]] std::string identity(const std::string& path);

/// The absolute path of the file that writing to `path` would change, which need not exist yet.
[[nodiscard]] std::string target_of(const std::string& path);

/// The same for all the ways to spell such a path: Windows ignores letter case.
[[nodiscard]] std::string comparable(const std::string& target);

/// See `iskra::is_written_in_place`.
[[nodiscard]] bool is_written_in_place(const std::string& path);

/// These give a descriptor, or -1. A draft is a new file, which is refused if `target` could not be
/// written, and gets its permissions.
[[nodiscard]] int open_in_place(const std::string& path);
[[nodiscard]] int create_draft(const std::string& draft, const std::string& target);

[[nodiscard]] bool sync_file(int descriptor);
[[nodiscard]] bool replace(const std::string& draft, const std::string& target);
void sync_folder(const std::string& folder);
void remove_file(const std::string& path);

/// Makes the file if need be, and locks it until the descriptor that it gives is closed. `errno` is
/// EWOULDBLOCK if another process holds it.
[[nodiscard]] int lock_file(const std::string& path);

/// Empty if the environment has none of that name.
[[nodiscard]] std::string variable(const std::string& name);

/// What asks the process to end, such as Ctrl+C, waits for `work`.
void hold_interruptions(const std::function<void()>& work);

/// From one of the code pages of Windows to UTF-8.
[[nodiscard]] std::string decode(std::string_view bytes, unsigned code_page);

#ifdef _WIN32
[[nodiscard]] std::wstring to_wide(std::string_view text);
[[nodiscard]] std::string from_wide(std::wstring_view text);
#endif

}  // namespace iskra::os
