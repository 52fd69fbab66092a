#include <algorithm>
#include <filesystem>
#include <set>
#include <vector>

#include <nlohmann/json.hpp>

#include "cli/page_program.hpp"
#include "common/debug_file.hpp"
#include "common/std_path.hpp"
#include "common/text.hpp"
#include "driver/load.hpp"
#include "host/files.hpp"
#include "host/os.hpp"

namespace iskra::cli {
namespace {

using Json = nlohmann::json;

// As the page reads a file that is dropped on it.
std::string text_of(const SourceFile& source) {
    std::string text;
    for (int number = 1; number <= source.line_count(); ++number) {
        const std::string_view line = source.line(number);
        text += (is_valid_utf8(line) ? std::string(line) : os::decode(line, 1251)) + '\n';
    }
    return text;
}

Result<Json> files_of(const ognivo::Compilation& loaded) {
    namespace fs = std::filesystem;
    const fs::path folder = fs::absolute(to_path(loaded.sources.front().name())).parent_path();
    Json files = Json::array();
    std::set<std::string> names;
    for (const SourceFile& source : loaded.sources) {
        if (source.name().starts_with('<')) continue;  // The page has the runtime library.
        if (Diagnostics mistakes; !check_is_source_text(source, 0, mistakes)) {
            return cannot_read(source.name(), mistakes.all().front().message);
        }
        const std::string name =
            normalised(from_path(fs::absolute(to_path(source.name())).lexically_proximate(folder)));
        if (names.insert(name).second) files.push_back({{"name", name}, {"text", text_of(source)}});
    }
    return files;
}

Json json_of(const ognivo::Options& options) {
    const auto& [fold, peephole, registers] = options.enabled;
    return {{"level", kLevelNames[static_cast<std::size_t>(options.level)]},
            {"enabled", {{"fold", fold}, {"peephole", peephole}, {"registers", registers}}},
            {"core_only", options.core_only},
            {"unchecked", options.unchecked}};
}

}  // namespace

Result<std::string> format_page_program(std::span<const std::string> paths,
                                        const std::optional<ognivo::Options>& options,
                                        std::span<const Byte> input) {
    const Result<ognivo::Compilation> loaded =
        driver::load(disk(), paths, options.value_or(ognivo::Options{}));
    if (!loaded) return loaded.failure();

    std::string numbers;
    for (const Byte number : input)
        numbers += (numbers.empty() ? "" : ", ") + std::to_string(number);
    Json program{{"input", numbers}};
    if (options) program["options"] = json_of(*options);
    if (driver::is_source_path(paths[0])) {
        const Result<Json> files = files_of(*loaded);
        if (!files) return files.failure();
        program["files"] = *files;
    } else {
        program["image"] = {
            {"name", file_name_of(paths[0])},
            {"bytes", loaded->program->image.bytes},
            {"debug_file", loaded->note.empty() ? to_debug_file(*loaded->program) : ""}};
    }
    return program.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace iskra::cli
