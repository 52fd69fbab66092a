#include "common/paths.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "common/text.hpp"

namespace iskra {
namespace {

using Path = std::filesystem::path;

constexpr bool kHasWindowsPaths = Path::preferred_separator == '\\';

// On Windows a path is UTF-16, and making one throws on bytes that are not UTF-8.
Path path_from(const std::string& name) {
    return kHasWindowsPaths ? to_valid_utf8(name) : name;
}

}  // namespace

std::string extension_of(const std::string& path) {
    std::string extension = path_from(path).extension().string();
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return extension;
}

std::string with_extension(const std::string& path, const std::string& extension) {
    return path_from(path).replace_extension(extension).string();
}

std::string file_name_of(const std::string& path) {
    return path_from(path).filename().string();
}

std::string beside(const std::string& path, const std::string& name) {
    return (path_from(path).parent_path() / path_from(name)).string();
}

std::string normalised(const std::string& path) {
    std::string name = path_from(path).lexically_normal().string();
    if (kHasWindowsPaths) std::ranges::replace(name, '\\', '/');
    return name;
}

bool is_within(const std::string& path, const std::string& folder) {
    const Path way_there = path_from(path).lexically_relative(path_from(folder));
    return !folder.empty() && !way_there.empty() && *way_there.begin() != "..";
}

}  // namespace iskra
