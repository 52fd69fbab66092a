#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "common/limits.hpp"
#include "host/files.hpp"

namespace iskra::test {

namespace fs = std::filesystem;

std::string project_path(const std::string& relative) {
    return (fs::path(ISKRA_SOURCE_DIR) / relative).string();
}

std::vector<std::string> files_in(const std::string& folder, const std::string& extension) {
    std::vector<std::string> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator(project_path(folder))) {
        if (entry.path().extension() == extension) paths.push_back(entry.path().string());
    }
    std::ranges::sort(paths);
    return paths;
}

std::string contents_of(const std::string& path) {
    const Result<std::string> contents = disk().read(path, 256 * limits::kMebibyte);
    if (!contents) throw std::runtime_error(contents.failure().message.in(Language::English));
    return *contents;
}

std::string golden(const std::string& path, const std::string& actual) {
    if (std::getenv("ISKRA_UPDATE_GOLDEN") != nullptr) {
        std::ofstream(path, std::ios::binary) << actual;
    }
    return contents_of(path);
}

ScratchFolder::ScratchFolder() : root_((fs::temp_directory_path() / "iskra-XXXXXX").string()) {
    if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("cannot make " + root_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string ScratchFolder::path(const std::string& name) const {
    return (fs::path(root_) / name).string();
}

std::string ScratchFolder::write(const std::string& name, const std::string& contents) const {
    fs::create_directories(fs::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
}

}  // namespace iskra::test
