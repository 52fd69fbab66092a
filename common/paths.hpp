// Files' names, as text alone: nothing here looks at a disk.
#pragma once

#include <string>

namespace iskra {

/// In lower case, with its dot: Windows users have files called `TASK.PY`.
[[nodiscard]] std::string extension_of(const std::string& path);

[[nodiscard]] std::string with_extension(const std::string& path, const std::string& extension);

/// The last part of a path.
[[nodiscard]] std::string file_name_of(const std::string& path);

/// What `name` means when the file at `path` mentions it.
[[nodiscard]] std::string beside(const std::string& path, const std::string& name);

/// With "." and ".." worked out, and '/' between its parts.
[[nodiscard]] std::string normalised(const std::string& path);

/// Whether `path` is `folder` or lies below it. Both must be `normalised`. An empty name is no
/// folder, and the current one is ".".
[[nodiscard]] bool is_within(const std::string& path, const std::string& folder);

}  // namespace iskra
