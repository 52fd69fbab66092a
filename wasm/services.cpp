#include "wasm/services.hpp"

#include <algorithm>
#include <vector>

#include "driver/load.hpp"
#include "driver/numbers.hpp"
#include "grader/cases.hpp"
#include "pictures/lamps.hpp"
#include "pictures/pictures.hpp"
#include "wasm/project.hpp"
#include "workbench/examples.hpp"
#include "workbench/graph_layout.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/machine.hpp"

namespace iskra::workbench::json {

ISKRA_JSON_MEMBERS(Point, x, y);
ISKRA_JSON_MEMBERS(Box, corner, size);
ISKRA_JSON_MEMBERS(Arrow, path, closes_loop);
ISKRA_JSON_MEMBERS(GraphLayout, boxes, arrows, size);
ISKRA_JSON_MEMBERS(GifFrame, screen, delay);

ISKRA_JSON_MEMBERS(wasm::Project, files, image_name, image, debug_file, input);

}  // namespace iskra::workbench::json

namespace iskra::wasm {
namespace {

using workbench::json::Json;
using workbench::json::Malformed;
using workbench::json::parameter;
using workbench::json::written;

constexpr std::size_t kLongestColouredLine = 2000;

// The lines of a text, from one of them on. A very long one has no spans.
Json colours(const Json& request) {
    const SourceFile file(parameter<std::string>(request, "name"),
                          parameter<std::string>(request, "text"));
    const int first = parameter<int>(request, "line");
    ognivo::StageText lines;
    char open_quote = 0;
    for (int number = 1; number <= file.line_count(); ++number) {
        const ColouredLine line =
            colour_line(file.line(number), syntax_of(file.name()), open_quote);
        open_quote = line.open_quote;
        if (number < first) continue;
        const std::string_view text = file.line(number);
        lines.emplace_back();
        if (text.size() > kLongestColouredLine) continue;
        lines.back() = {.text = std::string(text), .spans = line.spans};
    }
    return written(lines);
}

// As the window shows it, with neither a byte order mark nor carriage returns.
Result<Json> decode(const Json& request) {
    const auto bytes = parameter<std::vector<Byte>>(request, "bytes");
    const SourceFile file(parameter<std::string>(request, "name"), {bytes.begin(), bytes.end()});
    if (Diagnostics mistakes; !check_is_source_text(file, 0, mistakes)) {
        const Diagnostic& mistake = mistakes.all().front();
        return Failure{lines_of(
            {joined(std::array{verbatim(file.name()), mistake.message}, ": "), mistake.hint})};
    }
    std::string text;
    for (int number = 1; number <= file.line_count(); ++number) {
        text += shown_text(file.line(number)) + '\n';
    }
    if (!text.empty() && bytes.back() != '\n' && bytes.back() != '\r') text.pop_back();
    return Json(text);
}

// Nothing, unless the project's input or its files would be refused.
Result<Json> vet(const Project& project) {
    if (const auto input = driver::parse_byte_list(project.input); !input) return input.failure();
    if (project.image_name.empty()) {
        if (const std::optional<Failure> stray = check_for_strays(project.files)) return *stray;
        if (const auto sources = sources_among(project.files); !sources) return sources.failure();
    } else if (const auto image = driver::read_image(files_of(project), project.image_name);
               !image) {
        return image.failure();
    }
    return Json();
}

// Nothing, unless the cases may not travel in a link. One that is being opened may have mistakes,
// which Check will show.
Result<Json> vet_cases(const Json& request) {
    const SourceFile cases("cases.toml", parameter<std::string>(request, "cases"));
    const bool is_new_link = parameter<bool>(request, "is_new_link");
    Diagnostics mistakes;
    const std::optional<grader::Suite> suite = grader::parse_cases(cases, mistakes);
    if (suite && suite->has_hidden_checks()) {
        return Failure{say("it has hidden cases, and a link can hide nothing")};
    }
    if (!is_new_link) return Json();
    if (!suite) {
        const Diagnostic& first = mistakes.all().front();
        if (first.span.line == 0) return Failure{first.message};
        return Failure{
            say("on line {line} of the cases, {mistake}", first.span.line, first.message)};
    }
    if (suite->against && !suite->against->source) {
        return Failure{say("the reference's text must stand under [against], as 'source'")};
    }
    return Json();
}

Json examples(const Json& request) {
    Json groups = Json::array();
    for (const auto& [title, programs] : workbench::example_groups()) {
        groups.push_back({{"title", Message(title).in(parameter<Language>(request, "language"))},
                          {"programs", written(programs)}});
    }
    return groups;
}

Json graph_layout(const Json& request, const workbench::Session& session) {
    const ognivo::Graph graph = graph_view(session);
    std::vector<workbench::Point> sizes;
    for (const Json& size : request.at("sizes")) sizes.push_back({size.at("x"), size.at("y")});
    if (sizes.size() != graph.nodes.size()) return {};  // A newer build has come in between.
    return written(workbench::lay_out(graph, sizes, request.at("spacing")));
}

Result<Json> png(const workbench::Session& session) {
    const Result<std::string> file = to_png(screen_view(session).rows);
    if (!file) return file.failure();
    return Json(std::vector<Byte>(file->begin(), file->end()));
}

Json animation(const workbench::Session& session) {
    const Animation recorded = animation_of(session);
    return {{"frames", written(gif_frames(recorded.pictures()))},
            {"cut_at", recorded.is_cut_short() ? Animation::kMaxPictures : 0}};
}

// The inks are digits, which JSON carries much more quickly than it does a list.
Json paint(const Json& request) {
    const std::vector<Byte> pixels = lamps::paint(request.at("screen").get<Screen>());
    std::string inks(pixels.begin(), pixels.end());
    for (char& ink : inks) ink += '0';
    return {{"side", lamps::kSide}, {"palette", lamps::kPalette}, {"inks", inks}};
}

}  // namespace

Project project_in(const Json& request) {
    return parameter<Project>(request, "program");
}

Result<Json> serve(const std::string& name, const Json& request,
                   const workbench::Session& session) {
    if (name == "colours") return colours(request);
    if (name == "decode") return decode(request);
    if (name == "vet") return vet(project_in(request));
    if (name == "vet_cases") return vet_cases(request);
    if (name == "examples") return examples(request);
    if (name == "new_program") {
        return written(workbench::new_program(parameter<Syntax>(request, "syntax")));
    }
    if (name == "graph_layout") return graph_layout(request, session);
    if (name == "png") return png(session);
    if (name == "animation") return animation(session);
    if (name == "paint") return paint(request);
    throw Malformed("no such service: " + name);
}

}  // namespace iskra::wasm
