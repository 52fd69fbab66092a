#include "grader/toml_mistakes.hpp"

#include <algorithm>
#include <initializer_list>

namespace iskra::grader {
namespace {

// A description reads "Error while parsing array: expected comma or closing ']', saw 'x'".
Message mistake_in(std::string_view description, bool is_at_line_end) {
    const auto has = [&](std::initializer_list<std::string_view> parts) {
        return std::ranges::any_of(parts, [&](std::string_view part) {
            return description.find(part) != std::string_view::npos;
        });
    };
    if (has({"cannot redefine", "cannot insert"})) return say("this key is given twice");
    if (has({"string: encountered end"}) || (has({"string: "}) && is_at_line_end)) {
        return say("the text has no closing quotes");
    }
    if (has({"control character"})) return say("a control character cannot stand here");
    if (has({"escape sequence", "unicode scalar", "backslash"})) {
        return say("unknown escape in a text; a backslash itself is written twice");
    }
    if (has({"table header"})) return say("expected a heading such as [[case]]");
    if (has({"expected '='"})) return say("expected '=' after the key");
    if (has({"expected value,"})) return say("expected a value after '='");
    if (has({"saw comma", "dangling comma"})) return say("there is a comma too many");
    if (has({"array: "})) return say("expected ',' or the list's closing ']'");
    if (has({"inline table: "})) return say("expected ',' or the closing '}}' on the same line");
    if (has({"expected a comment"})) return say("only a comment can follow the value on its line");
    if (has({"expected keys", "key: "})) return say("expected a key, in Latin letters");
    if (has({"leading zero"})) return say("a number cannot start with 0");
    if (has({"not representable", "too long", "length limit"}))
        return say("the number is too large");
    if (has({"value: ", "boolean: ", "integer: ", "floating-point: ", "date: ", "time: "})) {
        return say("expected a number, true, false, a list, or text in quotes");
    }
    return say("something is missing or out of place here");
}

}  // namespace

Message explain_toml_mistake(std::string_view description, bool is_at_line_end) {
    return say("this is not TOML: {mistake}", mistake_in(description, is_at_line_end));
}

}  // namespace iskra::grader
