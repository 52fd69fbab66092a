#include "common/debug_file.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/columns.hpp"
#include "common/limits.hpp"
#include "common/paths.hpp"
#include "common/text.hpp"

namespace iskra {
namespace {

using Json = nlohmann::json;

constexpr int kFormat = 2;

// In the order of their enumerations.
constexpr std::array<std::string_view, 2> kPlacementKinds{"code", "data"};
constexpr std::array<std::string_view, 3> kLocationKinds{"register", "memory", "constant"};
constexpr std::array<std::string_view, 6> kValueKinds{"number", "truth", "character",
                                                      "text",   "list",  "tuple"};

// 64-bit FNV-1a. It guards against a stale file, not against a forged one.
std::string hash_of(const Image& image) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const Byte byte : image.bytes) hash = (hash ^ byte) * 0x100000001B3;
    return fmt::format("{:016x}", hash);
}

// Writing

// Json's own braces would first make an array of each pair, which takes twice as long.
struct Member {
    const char* key;
    mutable Json value;  // To be moved out of its list.
};

Json object_of(std::initializer_list<Member> members) {
    Json::object_t object;
    for (const Member& member : members) object.emplace(member.key, std::move(member.value));
    return object;
}

Json write(const SourceFile& source) {
    return object_of({{"name", source.name()}, {"text", source.text()}});
}

Json write(const InlinedCall& call) {
    return object_of({{"caller", call.caller}, {"file", call.site.file}, {"line", call.site.line}});
}

Json write(const Symbol& symbol) {
    return object_of(
        {{"name", symbol.name}, {"value", symbol.value}, {"is_label", symbol.is_label}});
}

Json write(const Location& location) {
    Json object = object_of({{"from", location.from},
                             {"to", location.to},
                             {"kind", kLocationKinds[static_cast<std::size_t>(location.kind)]},
                             {"index", location.index},
                             {"bias", location.bias}});
    if (location.needs_store) object["needs_store"] = true;
    return object;
}

Json write(const std::optional<Dialect>& dialect) {
    if (!dialect) return nullptr;
    return object_of({{"core_only", dialect->core_only}, {"unchecked", dialect->unchecked}});
}

Json write(const std::optional<Optimisation>& optimisation) {
    if (!optimisation) return nullptr;
    return object_of({{"level", optimisation->level}, {"enabled", optimisation->enabled}});
}

Json write(const CodeRange& range) {
    return object_of({{"from", range.from}, {"to", range.to}});
}

Json write(const Placement& placement);
Json write(const Slot& slot);
Json write(const ValueShape& shape);
Json write(const Variable& variable);
Json write(const FunctionInfo& function);

template <typename Item>
Json write_all(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(write(item));
    return list;
}

Json write(const Placement& placement) {
    return object_of({{"address", placement.address},
                      {"size", placement.size},
                      {"kind", kPlacementKinds[static_cast<std::size_t>(placement.kind)]},
                      {"file", placement.origin.file},
                      {"line", placement.origin.line},
                      {"starts_statement", placement.starts_statement},
                      {"in_library", placement.in_library},
                      {"function", placement.function},
                      {"inlined_calls", write_all(placement.inlined_calls)},
                      {"trap_cause", placement.trap_cause}});
}

Json write(const Slot& slot) {
    Json object = object_of({{"low", write_all(slot.low)},
                             {"high", slot.high ? write_all(*slot.high) : Json()},
                             {"is_signed", slot.is_signed},
                             {"count", slot.count}});
    if (slot.base != 0) object["base"] = slot.base;
    return object;
}

Json write(const ValueShape& shape) {
    Json object = object_of({{"kind", kValueKinds[static_cast<std::size_t>(shape.kind)]}});
    if (shape.kind == ValueKind::Number) object["type"] = info(shape.type).name;
    if (is_scalar(shape.kind)) return object;
    object["items"] = write_all(shape.items);
    object["columns"] = write_all(shape.columns);
    if (!shape.is_in_memory()) return object;
    object["length"] = shape.length ? Json(*shape.length) : Json();
    object["follows_screen"] = shape.follows_screen;
    object["holds_lone_character"] = shape.holds_lone_character;
    return object;
}

Json write(const Variable& variable) {
    Json object = object_of({{"name", variable.name},
                             {"function", variable.function},
                             {"shape", write(variable.shape)},
                             {"slots", write_all(variable.slots)},
                             {"half_assigned", write_all(variable.half_assigned)}});
    if (variable.is_folded) object["is_folded"] = true;
    return object;
}

Json write(const FunctionInfo& function) {
    return object_of({{"name", function.name},
                      {"parameters", function.parameters},
                      {"is_recursive", function.is_recursive},
                      {"result", function.result ? write(*function.result) : Json()}});
}

// Reading. Each function throws Damage or a Json::exception unless its part is as it should be.

struct Damage {
    Message what;
};

Failure damaged(const Message& what) {
    return {say("it is damaged: {reason}", what)};
}

int read_number(const Json& object, const char* key, int lowest, int highest) {
    const Json& value = object.at(key);
    if (!value.is_number_integer() || value.get<double>() < lowest ||
        value.get<double>() > highest) {
        throw Damage{
            say("'{key}' is not a number from {lowest} to {highest}", key, lowest, highest)};
    }
    return value.get<int>();
}

std::string read_text(const Json& object, const char* key) {
    return object.at(key).get<std::string>();
}

// Names end up in traces and messages, where control characters could drive the terminal.
std::string read_name(const Json& object, const char* key) {
    return to_printable(read_text(object, key));
}

const Json::array_t& read_list(const Json& object, const char* key) {
    return object.at(key).get_ref<const Json::array_t&>();
}

// For the keys that a file of format 2 may lack.
bool has(const Json& object, const char* key) {
    return object.contains(key) && !object.at(key).is_null();
}

template <typename Kind>
Kind read_kind(const Json& object, std::span<const std::string_view> names) {
    const std::string name = read_text(object, "kind");
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return static_cast<Kind>(i);
    }
    throw Damage{say("a 'kind' is unknown")};
}

SourceLine read_line(const Json& object, const Sources& sources) {
    const int file = read_number(object, "file", 0, static_cast<int>(sources.size()) - 1);
    // The HLT of an empty program belongs to its line 1.
    return {file, read_number(object, "line", 0, std::max(sources[file].line_count(), 1))};
}

Placement read_placement(const Json& object, int first_free, const Sources& sources) {
    const int address = read_number(object, "address", first_free, kFirstPort - 1);
    Placement placement{
        .address = address,
        .size = read_number(object, "size", 1, kFirstPort - address),
        .kind = read_kind<Placement::Kind>(object, kPlacementKinds),
        .origin = read_line(object, sources),
        .starts_statement = object.at("starts_statement").get<bool>(),
        .in_library = object.at("in_library").get<bool>(),
    };
    placement.function = read_name(object, "function");
    placement.trap_cause = read_name(object, "trap_cause");
    for (const Json& call : read_list(object, "inlined_calls")) {
        const SourceLine site = read_line(call, sources);
        placement.inlined_calls.push_back({read_name(call, "caller"), site});
    }
    return placement;
}

Symbol read_symbol(const Json& object) {
    using Limits = std::numeric_limits<int>;
    const bool is_label = object.at("is_label").get<bool>();
    const int value = is_label ? read_number(object, "value", 0, kFirstPort)
                               : read_number(object, "value", Limits::min(), Limits::max());
    return {read_name(object, "name"), value, is_label};
}

// One with at most an entry for each address, so that looking through it at every step is quick.
const Json::array_t& read_short_list(const Json& object, const char* key) {
    const Json::array_t& list = read_list(object, key);
    if (list.size() > kMemorySize) throw Damage{say("the list '{key}' is too long", key)};
    return list;
}

CodeRange read_code_range(const Json& object) {
    const int from = read_number(object, "from", 0, kMemorySize);
    return {from, read_number(object, "to", from, kMemorySize)};
}

Location read_location(const Json& object, int count) {
    const auto kind = read_kind<Location::Kind>(object, kLocationKinds);
    const int highest_index = kind == Location::Kind::Register ? kRegisterCount - 1
                              : kind == Location::Kind::Memory ? kMemorySize - std::max(count, 1)
                                                               : 255;
    const auto [from, to] = read_code_range(object);
    return {from,
            to,
            kind,
            to_byte(read_number(object, "index", 0, highest_index)),
            to_byte(read_number(object, "bias", 0, 255)),
            has(object, "needs_store") && object.at("needs_store").get<bool>()};
}

Locations read_locations(const Json& object, const char* key, int count) {
    Locations locations;
    for (const Json& item : read_short_list(object, key)) {
        locations.push_back(read_location(item, count));
    }
    return locations;
}

std::vector<Slot> read_slots(const Json& object, const char* key) {
    std::vector<Slot> slots;
    for (const Json& item : read_list(object, key)) {
        Slot& slot = slots.emplace_back();
        slot.count = read_number(item, "count", 0, kMemorySize);
        slot.low = read_locations(item, "low", slot.count);
        if (!item.at("high").is_null()) slot.high = read_locations(item, "high", slot.count);
        slot.is_signed = item.at("is_signed").get<bool>();
        const NumberTypeInfo& any = info(NumberType::Exact);
        if (has(item, "base")) slot.base = read_number(item, "base", any.low, any.high);
    }
    return slots;
}

NumberType read_type(const Json& object) {
    const std::string name = read_text(object, "type");
    const auto found = std::ranges::find(kNumberTypes, name, &NumberTypeInfo::name);
    if (found == kNumberTypes.end()) throw Damage{say("a 'type' is unknown")};
    return static_cast<NumberType>(found - kNumberTypes.begin());
}

// Of a text or a table.
bool is_coherent(const ValueShape& shape) {
    if (!shape.is_in_memory()) return shape.kind == ValueKind::Tuple;
    if (shape.items.size() != 1) return false;
    const ValueShape& item = shape.items.front();
    const bool is_text = shape.kind == ValueKind::Text;
    if (is_text ? item.kind != ValueKind::Character : shape.holds_lone_character) return false;
    if (shape.follows_screen && !is_scalar(item.kind)) return false;
    return shape.columns.size() == std::max<std::size_t>(item.slot_count(), 1);
}

constexpr Phrase kIncoherentVariable = phrase("the parts of a variable do not fit together");

ValueShape read_shape(const Json& object) {
    ValueShape shape{.kind = read_kind<ValueKind>(object, kValueKinds)};
    if (shape.kind == ValueKind::Number) shape.type = read_type(object);
    if (is_scalar(shape.kind)) return shape;
    for (const Json& item : read_list(object, "items")) shape.items.push_back(read_shape(item));
    shape.columns = read_slots(object, "columns");
    if (shape.is_in_memory()) {
        if (!object.at("length").is_null()) {
            shape.length = read_number(object, "length", 0, std::numeric_limits<int>::max());
        }
        shape.follows_screen = object.at("follows_screen").get<bool>();
        shape.holds_lone_character = object.at("holds_lone_character").get<bool>();
    }
    if (is_too_intricate(shape)) {
        throw Damage{say("it has too many values, or is nested too deeply")};
    }
    if (!is_coherent(shape)) throw Damage{kIncoherentVariable};
    return shape;
}

// Every item of a table is shown under its name, so a huge one would be copied a thousand times.
std::string read_variable_name(const Json& value) {
    std::string name = to_printable(value.get<std::string>());
    if (width_of(name) > limits::kNameLength)
        throw Damage{say("the name of a variable is too long")};
    return name;
}

Variable read_variable(const Json& object) {
    Variable variable;
    variable.name = read_variable_name(object.at("name"));
    variable.function = read_name(object, "function");
    variable.shape = read_shape(object.at("shape"));
    variable.slots = read_slots(object, "slots");
    if (variable.slots.size() != variable.shape.slot_count()) throw Damage{kIncoherentVariable};
    for (const Json& item : read_short_list(object, "half_assigned")) {
        variable.half_assigned.push_back(read_code_range(item));
    }
    variable.is_folded = has(object, "is_folded") && object.at("is_folded").get<bool>();
    return variable;
}

// Format 1 had only plain bytes, and lists of them.
Variable read_variable_of_format_1(const Json& object) {
    const int length = read_number(object, "length", 0, kMemorySize);
    return plain_variable(read_variable_name(object.at("name")), read_name(object, "function"),
                          length, read_locations(object, "locations", length));
}

std::optional<Dialect> read_dialect(const Json& object) {
    if (object.is_null()) return std::nullopt;
    return Dialect{object.at("core_only").get<bool>(), object.at("unchecked").get<bool>()};
}

std::string read_choice(const Json& value, std::span<const std::string_view> names) {
    std::string name = value.get<std::string>();
    if (std::ranges::find(names, name) == names.end())
        throw Damage{say("an optimisation is unknown")};
    return name;
}

Optimisation read_optimisation(const Json& object) {
    Optimisation optimisation{read_choice(object.at("level"), kLevelNames)};
    for (const Json& name : read_short_list(object, "enabled"))
        optimisation.enabled.push_back(read_choice(name, kSwitchNames));
    return optimisation;
}

FunctionInfo read_function(const Json& object) {
    FunctionInfo function{.name = read_name(object, "name")};
    for (const Json& name : read_list(object, "parameters"))
        function.parameters.push_back(read_variable_name(name));
    function.is_recursive = object.at("is_recursive").get<bool>();
    if (!object.at("result").is_null()) function.result = read_variable(object.at("result"));
    return function;
}

// A file that does not say is taken to include nothing.
int read_given_sources(const Json& root, const Sources& sources) {
    const auto count =
        static_cast<int>(std::ranges::count_if(sources, [](const SourceFile& source) {
            return !source.name().starts_with("<runtime-lib>/");
        }));
    if (!has(root, "given_sources")) return std::max(count, 1);
    return read_number(root, "given_sources", 1, std::max(static_cast<int>(sources.size()), 1));
}

DebugInfo read_debug_info(const Json& root, int format) {
    DebugInfo info;
    for (const Json& source : read_list(root, "sources")) {
        info.sources.emplace_back(read_name(source, "name"), read_text(source, "text"));
    }
    info.given_sources = read_given_sources(root, info.sources);
    int first_free = 0;
    for (const Json& item : read_list(root, "placements")) {
        info.placements.push_back(read_placement(item, first_free, info.sources));
        first_free = info.placements.back().address + info.placements.back().size;
    }
    for (const Json& item : read_list(root, "symbols")) info.symbols.push_back(read_symbol(item));
    for (const Json& item : read_list(root, "variables")) {
        info.variables.push_back(format == 1 ? read_variable_of_format_1(item)
                                             : read_variable(item));
    }
    if (format == 1) return info;

    info.dialect = read_dialect(root.at("dialect"));
    if (has(root, "optimisation")) info.optimisation = read_optimisation(root.at("optimisation"));
    if (has(root, "functions")) {
        for (const Json& item : read_list(root, "functions"))
            info.functions.push_back(read_function(item));
    }
    return info;
}

// A parsed value takes up to a hundred times the room of its text, so 16 MiB of `[[[[` or `[{},{},`
// would fill the memory. This first pass stores nothing, and stops at what no real file has: a
// real file spends more than 8 bytes on a value, with its key.
class ShapeCheck : public Json::json_sax_t {
public:
    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(number_integer_t) override { return count(); }
    bool number_unsigned(number_unsigned_t) override { return count(); }
    bool number_float(number_float_t, const string_t&) override { return count(); }
    bool string(string_t&) override { return count(); }
    bool binary(binary_t&) override { return count(); }
    bool key(string_t&) override { return true; }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override {
        throw Damage{say("it is not JSON")};
    }

private:
    bool count() { return ++values_ <= limits::kDebugFileBytes / 8; }
    bool open() { return ++depth_ <= limits::kNesting && count(); }
    bool close() { return --depth_ >= 0; }

    std::size_t values_ = 0;
    int depth_ = 0;
};

}  // namespace

std::string debug_path_for(const std::string& image_path) {
    return with_extension(image_path, ".dbg");
}

std::string to_debug_file(const Program& program) {
    const Json root = object_of({{"format", kFormat},
                                 {"image_hash", hash_of(program.image)},
                                 {"dialect", write(program.debug.dialect)},
                                 {"optimisation", write(program.debug.optimisation)},
                                 {"sources", write_all(program.debug.sources)},
                                 {"given_sources", program.debug.given_sources},
                                 {"placements", write_all(program.debug.placements)},
                                 {"symbols", write_all(program.debug.symbols)},
                                 {"variables", write_all(program.debug.variables)},
                                 {"functions", write_all(program.debug.functions)}});
    return root.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<DebugInfo> parse_debug_file(std::string_view contents, const Image& image) {
    try {
        if (ShapeCheck check; !Json::sax_parse(contents, &check)) {
            throw Damage{say("it has too many values, or is nested too deeply")};
        }
        const Json root = Json::parse(contents);
        const int format = read_number(root, "format", 1, std::numeric_limits<int>::max());
        if (format > kFormat) {
            return Failure{say("it has format {format}, which needs a later release", format)};
        }
        if (read_text(root, "image_hash") != hash_of(image)) {
            return Failure{say("it is stale: it was made for another image")};
        }
        return read_debug_info(root, format);
    } catch (const Damage& damage) {
        return damaged(damage.what);
    } catch (const Json::exception&) {
        return damaged(say("a value is missing or of the wrong type"));
    }
}

}  // namespace iskra
