#include "desktop/files/user_folders.hpp"

#include <filesystem>

#include "common/std_path.hpp"
#include "host/os.hpp"
#include "host/system_error.hpp"

namespace iskra::desktop {
namespace {

std::string absolute_folder_in(const char* variable) {
    const std::string value = os::variable(variable);
    return to_path(value).is_absolute() ? value : "";
}

std::string place_for(const char* name, const char* variable, const char* default_below_home) {
    const std::string home = absolute_folder_in("HOME");
    std::string base = absolute_folder_in(kHasWindowsPaths ? "LOCALAPPDATA" : variable);
    if (base.empty() && !home.empty()) base = home + default_below_home;
    return base.empty() ? "" : base + "/iskra/" + name;
}

}  // namespace

std::string settings_path() {
    return place_for("workbench.json", "XDG_CONFIG_HOME", "/.config");
}

std::string recovery_folder() {
    return place_for("recovery", "XDG_STATE_HOME", "/.local/state");
}

std::optional<Failure> make_private_folder(const std::string& path) {
    namespace fs = std::filesystem;
    fs::path folder;
    for (const fs::path& part : to_path(path)) {
        folder /= part;
        std::error_code error;
        if (fs::is_directory(folder, error)) continue;
        if (fs::create_directory(folder, error)) {
            std::error_code ignored;  // Some file systems have no permissions.
            fs::permissions(folder, fs::perms::owner_all, ignored);
        } else if (error) {
            return Failure{say("cannot make the folder '{path}': {reason}", from_path(folder),
                               describe_error(error))};
        }
    }
    return std::nullopt;
}

}  // namespace iskra::desktop
