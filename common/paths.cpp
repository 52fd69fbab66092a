#include "common/paths.hpp"

#include <algorithm>
#include <cctype>

#include "common/std_path.hpp"

namespace iskra {

std::string extension_of(const std::string& path) {
    std::string extension = from_path(to_path(path).extension());
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return extension;
}

std::string with_extension(const std::string& path, const std::string& extension) {
    return from_path(to_path(path).replace_extension(extension));
}

std::string file_name_of(const std::string& path) {
    return from_path(to_path(path).filename());
}

std::string beside(const std::string& path, const std::string& name) {
    return from_path(to_path(path).parent_path() / to_path(name));
}

std::string normalised(const std::string& path) {
    std::string name = from_path(to_path(path).lexically_normal());
    if (kHasWindowsPaths) std::ranges::replace(name, '\\', '/');
    return name;
}

bool is_within(const std::string& path, const std::string& folder) {
    const auto way_there = to_path(path).lexically_relative(to_path(folder));
    return !folder.empty() && !way_there.empty() && *way_there.begin() != "..";
}

}  // namespace iskra
