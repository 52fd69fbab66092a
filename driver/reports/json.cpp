#include "driver/reports/json.hpp"

#include <vector>

#include <nlohmann/json.hpp>

#include "common/text.hpp"
#include "emulator/devices.hpp"

namespace iskra::driver {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Span& span, const std::string& message, const Sources& sources) {
    const bool has_line = span.line > 0;
    return {{"file", sources[span.file].name()},
            {"line", has_line ? Json(span.line) : Json()},
            {"column", has_line ? Json(column_of(span, sources)) : Json()},
            {"message", message}};
}

Json json_of(const Diagnostics& diagnostics, const Sources& sources, Language language) {
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        Json object = json_of(diagnostic.span, diagnostic.message.in(language), sources);
        object["severity"] = diagnostic.severity == Severity::Error ? "error" : "warning";
        object["hint"] = diagnostic.hint.in(language);
        object["notes"] = Json::array();
        for (const Note& note : diagnostic.notes) {
            object["notes"].push_back(json_of(note.span, note.message.in(language), sources));
        }
        list.push_back(object);
    }
    return list;
}

std::string to_line(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string format_json(Status status, const Machine& machine, std::string_view output,
                        const Diagnostics& warnings, const Sources& sources, Language language) {
    const SourceFile picture("", screen_to_text(machine.screen()));
    std::vector<std::string> screen;
    for (int row = 1; row <= picture.line_count(); ++row) screen.emplace_back(picture.line(row));

    const Cpu& cpu = machine.cpu;
    return to_line({
        {"status", std::string(name_of(status))},
        {"cycles", machine.cycles},
        {"output", to_valid_utf8(output)},
        {"screen", screen},
        {"registers", cpu.reg},
        {"pc", cpu.pc},
        {"sp", cpu.sp},
        {"flags", {{"z", cpu.z}, {"c", cpu.c}, {"n", cpu.n}}},
        {"memory", machine.memory},
        {"diagnostics", json_of(warnings, sources, language)},
    });
}

std::string format_json(const Diagnostics& diagnostics, const Sources& sources, Language language) {
    return to_line(
        {{"status", "build-error"}, {"diagnostics", json_of(diagnostics, sources, language)}});
}

}  // namespace iskra::driver
