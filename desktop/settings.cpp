#include "desktop/settings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/limits.hpp"
#include "common/std_path.hpp"
#include "common/text.hpp"
#include "desktop/files/user_folders.hpp"
#include "host/files.hpp"

namespace iskra::desktop {
namespace {

using Json = nlohmann::json;

constexpr int kFormat = 1;
constexpr int kLargestWindow = 16'384;

constexpr std::array kRadixes{10, 16, 2};  // In the order of `Base`.

constexpr std::array kZoomSteps{kLeastZoom, 67,  80,  90,  100, 110,
                                125,        150, 175, 200, 250, kMostZoom};

constexpr std::array kPaneKeys{
    std::pair{"code", &Panes::code},     std::pair{"upper", &Panes::upper},
    std::pair{"source", &Panes::source}, std::pair{"screen", &Panes::screen},
    std::pair{"output", &Panes::output}, std::pair{"variables", &Panes::variables},
    std::pair{"stack", &Panes::stack},
};

// In the order of `Panel`.
constexpr std::array kPanelNames{"stages", "screen",    "registers", "memory",
                                 "output", "variables", "stack",     "levels"};

template <typename Number>
void read_number(const Json& object, const char* key, Number least, Number most, Number& number) {
    if (!object.contains(key) || !object[key].is_number()) return;
    const auto value = object[key].get<double>();
    if (value >= least && value <= most) number = static_cast<Number>(value);
}

void read_flag(const Json& object, const char* key, bool& flag) {
    if (object.contains(key) && object[key].is_boolean()) flag = object[key].get<bool>();
}

const Json& list_at(const Json& object, const char* key) {
    static const Json kNone = Json::array();
    return object.contains(key) && object[key].is_array() ? object[key] : kNone;
}

std::set<Panel> read_hidden(const Json& names) {
    std::set<Panel> hidden;
    for (std::size_t i = 0; i < kPanelNames.size(); ++i) {
        if (std::find(names.begin(), names.end(), kPanelNames[i]) != names.end()) {
            hidden.insert(static_cast<Panel>(i));
        }
    }
    return hidden;
}

std::vector<ProgramPaths> read_recent(const Json& programs) {
    const auto is_path = [](const Json& path) { return path.is_string(); };
    std::vector<ProgramPaths> recent;
    for (const Json& paths : programs) {
        if (recent.size() == kMostRecentPrograms) break;
        if (paths.is_array() && !paths.empty() &&
            std::all_of(paths.begin(), paths.end(), is_path)) {
            recent.push_back(paths.get<ProgramPaths>());
        }
    }
    return recent;
}

}  // namespace

Settings parse_settings(std::string_view json) {
    const Json root = Json::parse(json, nullptr, /*allow_exceptions=*/false);
    Settings settings;
    read_flag(root, "dark", settings.dark);
    read_flag(root, "heat_map", settings.heat_map);
    read_number(root, "zoom", kLeastZoom, kMostZoom, settings.zoom);
    read_number(root, "text_zoom", kLeastZoom, kMostZoom, settings.text_zoom);
    read_number(root, "width", 320, kLargestWindow, settings.width);
    read_number(root, "height", 200, kLargestWindow, settings.height);
    read_number(root, "speed", 0, workbench::kFastestSpeed, settings.speed);
    for (std::size_t i = 0; i < kRadixes.size(); ++i) {
        if (root.contains("base") && root["base"] == kRadixes[i])
            settings.base = static_cast<workbench::Base>(i);
    }
    if (root.contains("language") && root["language"].is_string()) {
        settings.language = language_named(root["language"].get<std::string>());
    }
    for (const auto& [key, pane] : kPaneKeys) {
        if (!root.contains("panes")) break;
        read_number(root["panes"], key, Panes::kLeast, Panes::kMost, settings.panes.*pane);
    }
    if (root.contains("margin") && root["margin"] == "bytes") {
        settings.margin = workbench::Measure::Bytes;
    }
    settings.hidden = read_hidden(list_at(root, "hidden"));
    settings.recent = read_recent(list_at(root, "recent"));
    return settings;
}

Settings load_settings(const std::string& path) {
    if (disk().is_special(path)) return {};
    const Result<std::string> contents = disk().read(path, limits::kMebibyte);
    return contents ? parse_settings(*contents) : Settings{};
}

std::optional<Failure> save_settings(const Settings& settings, const std::string& path) {
    Json root{{"format", kFormat},
              {"dark", settings.dark},
              {"heat_map", settings.heat_map},
              {"zoom", settings.zoom},
              {"text_zoom", settings.text_zoom},
              {"width", settings.width},
              {"height", settings.height},
              {"speed", settings.speed},
              {"margin", settings.margin == workbench::Measure::Bytes ? "bytes" : "cycles"},
              {"recent", settings.recent},
              {"base", kRadixes[static_cast<std::size_t>(settings.base)]}};
    for (const auto& [key, pane] : kPaneKeys) root["panes"][key] = settings.panes.*pane;
    for (const Panel panel : settings.hidden) {
        root["hidden"].push_back(kPanelNames[static_cast<std::size_t>(panel)]);
    }
    if (settings.language) root["language"] = code_of(*settings.language);

    const std::string folder = from_path(to_path(path).parent_path());
    if (std::optional<Failure> failure = make_private_folder(folder)) return failure;
    return write_files(std::array{OutputFile{path, root.dump(2) + '\n'}});
}

void remember(Settings& settings, const ProgramPaths& program) {
    // JSON cannot hold a path that is not UTF-8.
    if (program.empty() || !std::ranges::all_of(program, is_valid_utf8)) return;
    std::vector<ProgramPaths>& recent = settings.recent;
    std::erase_if(recent,
                  [&](const ProgramPaths& paths) { return paths.front() == program.front(); });
    recent.insert(recent.begin(), program);
    if (recent.size() > kMostRecentPrograms) recent.pop_back();
}

int length_after_zoom(int length, int standard, int old_zoom, int new_zoom) {
    const int in_proportion = (length * new_zoom + old_zoom / 2) / old_zoom;
    return std::max(in_proportion, std::min(length, standard * new_zoom / 100));
}

int zoom_in(int zoom) {
    return zoom >= kMostZoom ? kMostZoom : *std::ranges::upper_bound(kZoomSteps, zoom);
}

int zoom_out(int zoom) {
    return zoom <= kLeastZoom ? kLeastZoom : *(std::ranges::lower_bound(kZoomSteps, zoom) - 1);
}

}  // namespace iskra::desktop
