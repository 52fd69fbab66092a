// How values that commands and views share are written in JSON.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/diagnostic.hpp"
#include "common/ink.hpp"
#include "emulator/debug/memory_roles.hpp"
#include "workbench/commands.hpp"
#include "workbench/text/syntax.hpp"
#include "workbench/views/run.hpp"
#include "workbench/views/stages.hpp"
#include "workbench/word_kind.hpp"

namespace iskra::workbench::json {

using Json = nlohmann::json;

// The names of each enumeration's values, in order.

constexpr auto names_of(Severity) {
    return std::array{"error", "warning", "note"};
}
constexpr auto names_of(Language) {
    return std::array{"en", "ru"};
}
constexpr auto names_of(Ink) {
    return std::array{"plain", "keyword", "builtin", "definition", "number",
                      "text",  "comment", "margin",  "quote"};
}
constexpr auto names_of(MemoryRole::Kind) {
    return std::array{"free", "code", "data", "variable", "stack", "screen", "port"};
}
constexpr auto names_of(ognivo::Level) {
    return std::array{"O0", "O1", "O2", "Os"};
}
constexpr auto names_of(Subject::Kind) {
    return std::array{"register", "pc", "sp", "flag", "memory", "variable", "pixel"};
}
constexpr auto names_of(Syntax) {
    return std::array{"ognivo", "assembly"};
}
constexpr auto names_of(WordKind) {
    return std::array{"keyword",  "builtin",     "type",      "variable", "constant",
                      "function", "instruction", "directive", "register", "port",
                      "routine",  "label",       "macro",     "file"};
}
constexpr auto names_of(Mood) {
    return std::array{"calm", "busy", "bad"};
}
constexpr auto names_of(Base) {
    return std::array{"decimal", "hex", "binary"};
}
constexpr auto names_of(Measure) {
    return std::array{"cycles", "bytes"};
}
constexpr auto names_of(Motion) {
    return std::array{"run_or_pause", "pause",          "step_over",
                      "step_into",    "step_out",       "step_instruction",
                      "run_back",     "step_line_back", "step_instruction_back",
                      "reset"};
}
constexpr auto names_of(StageTab) {
    return std::array{"tokens", "tree",       "ir",       "byte_ir", "folded",      "graph",
                      "ssa",    "allocation", "assembly", "bytes",   "disassembly", "one_line"};
}

/// A struct's members with their names; `ISKRA_JSON_MEMBERS` lists them.
template <typename Struct>
struct Members;

// The binding does not compile if a member is left out.
#define ISKRA_JSON_MEMBER(member) visit(#member, whole.member);
#define ISKRA_JSON_MEMBERS(Struct, ...)                                               \
    template <>                                                                       \
    struct Members<Struct> {                                                          \
        static void each(auto& whole, const auto& visit) {                            \
            [[maybe_unused]] const auto& [__VA_ARGS__] = whole;                       \
            NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(ISKRA_JSON_MEMBER, __VA_ARGS__)) \
        }                                                                             \
    }

ISKRA_JSON_MEMBERS(SourceLine, file, line);
ISKRA_JSON_MEMBERS(Subject, kind, index, item);
ISKRA_JSON_MEMBERS(LineBreakpoint, file, line, condition);
ISKRA_JSON_MEMBERS(ognivo::CoursePasses, fold, peephole, registers);
ISKRA_JSON_MEMBERS(ognivo::Options, level, enabled, core_only, unchecked);

/// A request that no front end should have sent. Its text is for that front end's author.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <std::integral Number>
void read(const Json& json, Number& number) {
    const bool fits = json.is_number_unsigned()  ? std::in_range<Number>(json.get<std::uint64_t>())
                      : json.is_number_integer() ? std::in_range<Number>(json.get<std::int64_t>())
                                                 : false;
    if (!fits) throw Malformed("not a whole number in range: " + json.dump());
    json.get_to(number);
}

inline void read(const Json& json, bool& flag) {
    json.get_to(flag);
}

inline void read(const Json& json, std::string& text) {
    json.get_to(text);
}

template <typename Enumeration>
    requires std::is_enum_v<Enumeration>
void read(const Json& json, Enumeration& value) {
    constexpr auto kNames = names_of(Enumeration{});
    const auto found = std::find(kNames.begin(), kNames.end(), json.get<std::string>());
    if (found == kNames.end()) throw Malformed("no such value: " + json.dump());
    value = static_cast<Enumeration>(found - kNames.begin());
}

inline void read(const Json& json, SourceFile& source) {
    source = {json.at("name").get<std::string>(), json.at("text").get<std::string>()};
}

inline void read(const Json& json, Sources& sources) {
    for (const Json& entry : json.get_ref<const Json::array_t&>()) {
        read(entry, sources.emplace_back("", ""));
    }
}

template <typename Item>
void read(const Json& json, std::vector<Item>& items);

/// A member that is left out keeps its default. A key that names no member is refused.
template <typename Struct>
    requires std::is_class_v<Struct>
void read(const Json& json, Struct& value) {
    std::size_t used = 0;
    if constexpr (!std::is_empty_v<Struct>) {
        Members<Struct>::each(value, [&](const char* name, auto& member) {
            if (!json.contains(name)) return;
            read(json[name], member);
            ++used;
        });
    }
    if (used != json.get_ref<const Json::object_t&>().size()) {
        throw Malformed("an unknown key in " + json.dump());
    }
}

template <typename Item>
void read(const Json& json, std::vector<Item>& items) {
    for (const Json& entry : json.get_ref<const Json::array_t&>())
        read(entry, items.emplace_back());
}

template <typename Value>
Value parameter(const Json& request, const char* name) {
    Value value{};
    read(request.at(name), value);
    return value;
}

Json written(const SourceFile& source);
Json written(const ognivo::StageLine& line);

template <typename Value>
Json written(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return names_of(value).at(static_cast<std::size_t>(value));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
        return value;
    } else if constexpr (std::ranges::range<Value>) {
        Json items = Json::array();
        for (const auto& item : value) items.push_back(written(item));
        return items;
    } else {
        Json object;
        Members<Value>::each(
            value, [&](const char* name, const auto& member) { object[name] = written(member); });
        return object;
    }
}

/// What `respond` makes of the parsed request, as text; or the error, if that is malformed.
[[nodiscard]] std::string answer(std::string_view request,
                                 const std::function<Json(Json& request)>& respond);

}  // namespace iskra::workbench::json
