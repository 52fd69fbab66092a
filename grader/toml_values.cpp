#include "grader/toml_values.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace iskra::grader {

// toml++ counts columns in characters from 1.
void TomlValues::error(const toml::source_region& place, Message message, Message hint) {
    if (diagnostics_.is_full()) return;
    const int line = std::min(static_cast<int>(place.begin.line), source_.line_count());
    const std::u32string before =
        to_code_points(source_.line(line)).substr(0, std::max(place.begin.column, 1U) - 1);
    diagnostics_.error({0, line, static_cast<int>(to_utf8(before).size()), 1}, std::move(message),
                       std::move(hint));
}

void TomlValues::reject_key(const toml::key& key, std::span<const std::string> known,
                            Message hint) {
    if (diagnostics_.is_full()) return;
    if (hint.empty()) {
        const std::string nearest = nearest_word(key.str(), known);
        hint = nearest.empty() ? say("the keys here are {keys}", listed(known))
                               : say("did you mean '{name}'?", nearest);
    }
    error(key.source(), say("unknown key '{key:.100}'", key.str()), std::move(hint));
}

std::uint64_t TomlValues::number(const toml::node& node, std::uint64_t least, std::uint64_t most) {
    const std::int64_t value = node.value_exact<std::int64_t>().value_or(-1);
    if (std::cmp_greater_equal(value, least) && std::cmp_less_equal(value, most)) return value;
    error(node.source(),
          most == kAnyCount ? say("expected a whole number of {least} or more", least)
                            : say("expected a whole number from {least} to {most}", least, most),
          node.is_string() ? say("write it without quotes") : Message());
    return least;
}

bool TomlValues::truth(const toml::node& node) {
    if (!node.is_boolean()) error(node.source(), say("expected true or false"));
    return node.value_or(false);
}

std::string TomlValues::text(const toml::node& node) {
    if (!node.is_string()) {
        error(node.source(), say("expected text in quotes"),
              node.is_integer()
                  ? say("a number that a program prints looks like {example}", R"("12\n")")
                  : Message());
    }
    return node.value_or(std::string());
}

const toml::array& TomlValues::list(const toml::node& node, std::string_view example) {
    if (node.is_array()) return *node.as_array();
    error(node.source(), say("expected a list, such as {example}", example));
    return no_items_;
}

std::vector<Byte> TomlValues::bytes(const toml::node& node) {
    std::vector<Byte> values;
    for (const toml::node& item : list(node, "[3, 4]")) {
        values.push_back(to_byte(number(item, 0, 255)));
    }
    return values;
}

std::size_t TomlValues::choice(const toml::node& node, std::span<const std::string> words) {
    const auto word = std::ranges::find(words, node.value_or(std::string()));
    if (word != words.end()) return word - words.begin();
    error(node.source(), say("expected one of these, in quotes: {words}", listed(words)));
    return 0;
}

std::string TomlValues::listed(std::span<const std::string> words) {
    std::string all;
    for (const std::string& word : words) all += (all.empty() ? "" : ", ") + word;
    return all;
}

}  // namespace iskra::grader
