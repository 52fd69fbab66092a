#include "workbench/json/help.hpp"

#include "workbench/views/help.hpp"

namespace iskra::workbench::json {

ISKRA_JSON_MEMBERS(TextPlace, file, line, offset);
ISKRA_JSON_MEMBERS(HoverView, offset, length, heading, value, meaning, topic);
ISKRA_JSON_MEMBERS(DefinitionView, place, length, topic, refusal);
ISKRA_JSON_MEMBERS(Offer, text, kind, heading, meaning);
ISKRA_JSON_MEMBERS(CompletionView, typed, offers);
ISKRA_JSON_MEMBERS(ReferenceEntry, kind, section, heading, meaning, facts, code);
ISKRA_JSON_MEMBERS(SyntaxView, syntax, comment_sign);

std::optional<Json> help_view_of(const Session& session, const std::string& name,
                                 const Json& request) {
    const auto text = [&](const char* key) { return parameter<std::string>(request, key); };
    const auto place = [&] {
        return TextPlace{text("file"), parameter<int>(request, "line"),
                         parameter<int>(request, "offset")};
    };
    if (name == "hover") return written(hover_view(session, place()));
    if (name == "definition") return written(definition_view(session, place()));
    if (name == "topic") return written(topic_view(session, place()));
    if (name == "completion") {
        return written(completion_view(session, place(), parameter<bool>(request, "is_asked")));
    }
    if (name == "reference") return written(reference_view(session, text("query")));
    if (name == "syntax") return written(syntax_view(text("file")));
    return std::nullopt;
}

}  // namespace iskra::workbench::json
