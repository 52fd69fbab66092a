#include "common/paths.hpp"

#include <cctype>
#include <filesystem>

namespace iskra {

using Path = std::filesystem::path;

std::string extension_of(const std::string& path) {
    std::string extension = Path(path).extension().string();
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return extension;
}

std::string with_extension(const std::string& path, const std::string& extension) {
    return Path(path).replace_extension(extension).string();
}

std::string file_name_of(const std::string& path) {
    return Path(path).filename().string();
}

std::string beside(const std::string& path, const std::string& name) {
    return (Path(path).parent_path() / name).string();
}

std::string normalised(const std::string& path) {
    return Path(path).lexically_normal().string();
}

bool is_within(const std::string& path, const std::string& folder) {
    const Path way_there = Path(path).lexically_relative(folder);
    return !folder.empty() && !way_there.empty() && *way_there.begin() != "..";
}

}  // namespace iskra
