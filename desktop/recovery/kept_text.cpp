#include "desktop/recovery/kept_text.hpp"

#include <cstdint>
#include <exception>
#include <limits>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/text.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

using Json = nlohmann::json;

constexpr int kRecoveryFormat = 1;

// JSON's strings are Unicode, but texts and paths are any bytes.
Json bytes_to_json(const std::string& bytes) {
    if (is_valid_utf8(bytes)) return bytes;
    return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
}

// These readers throw, as the library's do, at a value of the wrong kind.
struct OutOfRange : std::exception {};

int number_from_json(const Json& value, int most = std::numeric_limits<int>::max()) {
    if (!value.is_number_unsigned() || value.get<double>() > most) throw OutOfRange();
    return value.get<int>();
}

std::string bytes_from_json(const Json& value) {
    if (!value.is_array()) return value.get<std::string>();
    std::string bytes;
    for (const Json& byte : value) bytes += static_cast<char>(number_from_json(byte, 0xFF));
    return bytes;
}

KeptText kept_from_json(const Json& root) {
    KeptText kept;
    for (const Json& entry : root.at("documents").get_ref<const Json::array_t&>()) {
        KeptDocument document{.path = bytes_from_json(entry.at("path")),
                              .is_draft = entry.at("is_draft").get<bool>(),
                              .text = bytes_from_json(entry.at("text"))};
        if (document.path.empty()) throw OutOfRange();
        if (!entry.at("saved").is_null()) document.saved = bytes_from_json(entry.at("saved"));
        kept.documents.push_back(std::move(document));
    }
    kept.shown = number_from_json(root.at("shown"), length_of(kept.documents) - 1);
    kept.row = number_from_json(root.at("row"));
    kept.column = number_from_json(root.at("column"));
    return kept;
}

}  // namespace

std::string to_recovery_file(const KeptText& kept) {
    Json root{{"format", kRecoveryFormat},
              {"shown", kept.shown},
              {"row", kept.row},
              {"column", kept.column}};
    for (const KeptDocument& document : kept.documents) {
        root["documents"].push_back(
            {{"path", bytes_to_json(document.path)},
             {"is_draft", document.is_draft},
             {"text", bytes_to_json(document.text)},
             {"saved", document.saved ? bytes_to_json(*document.saved) : Json()}});
    }
    return root.dump() + '\n';
}

Result<KeptText> parse_recovery_file(std::string_view json, const std::string& path) {
    try {
        const Json root = Json::parse(json);
        const int format = number_from_json(root.at("format"));
        if (format > kRecoveryFormat) {
            return Failure{say("'{path}' was written by a newer version of Iskra-8", path)};
        }
        if (format != kRecoveryFormat) throw OutOfRange();
        return kept_from_json(root);
    } catch (const std::exception&) {
        return Failure{say("'{path}' is damaged", path)};
    }
}

}  // namespace iskra::desktop
