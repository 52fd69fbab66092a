#include "common/message.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "common/messages/catalogue.hpp"
#include "tests/support/catch.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

// Each argument with its format, and any stray brace.
std::set<std::string> fields_of(std::string_view pattern) {
    static const std::regex kField(R"(\{\{|\}\}|\{[^{}]*\}|[{}])");
    const std::string text(pattern);
    std::set<std::string> fields(std::sregex_token_iterator(text.begin(), text.end(), kField), {});
    fields.erase("{{");
    fields.erase("}}");
    return fields;
}

bool is_sound(const Translation& entry) {
    const bool has_plural = !entry.phrase.plural.empty();
    const std::set<std::string> fields =
        fields_of(has_plural ? entry.phrase.plural : entry.phrase.english);
    const auto fits = [&](std::string_view form) {
        return !form.empty() && fields_of(form) == fields;
    };
    if (!has_plural) return fits(entry.forms[0]);
    return fields.contains("{count}") && std::ranges::all_of(entry.forms, fits) &&
           std::ranges::includes(fields, fields_of(entry.phrase.english));
}

}  // namespace

TEST_CASE("every translation has the arguments of its English") {
    REQUIRE(russian_catalogue().size() > 1000);
    for (const Translation& entry : russian_catalogue().subspan(1)) {  // After the header.
        CAPTURE(std::string(entry.phrase.english));
        CHECK(is_sound(entry));
    }
}

TEST_CASE("a translation whose arguments differ is noticed") {
    const Phrase at{.english = "{name} at {address:02X}"};
    CHECK(is_sound({at, {"{address:02X}: {name}, {{{name}}}"}}));
    for (const char* form : {"", "{name}", "{name} {address}", "{name} {address:02X} {line}",
                             "{name} {address:02X} {", "{имя} {address:02X}"}) {
        CHECK(!is_sound({at, {form}}));
    }
    const Phrase bytes{.english = "a byte", .plural = "{count} bytes"};
    CHECK(is_sound({bytes, {"{count}", "{count}", "{count}"}}));
    CHECK(!is_sound({bytes, {"один", "{count}", "{count}"}}));  // That form serves 21 too.
    CHECK(!is_sound({bytes, {"{count}", "{count}"}}));
}

TEST_CASE("a count chooses one of the three Russian forms") {
    const auto [count, expected] = GENERATE(table<int, std::string>({{0, "0 ошибок"},
                                                                     {1, "1 ошибка"},
                                                                     {2, "2 ошибки"},
                                                                     {5, "5 ошибок"},
                                                                     {11, "11 ошибок"},
                                                                     {14, "14 ошибок"},
                                                                     {21, "21 ошибка"},
                                                                     {104, "104 ошибки"},
                                                                     {112, "112 ошибок"},
                                                                     {-1, "-1 ошибка"}}));
    const Message errors = say_plural("{count} error", "{count} errors", count);
    CHECK(russian(errors) == expected);
    CHECK(english(errors).ends_with('s') == (count != 1 && count != -1));
}

TEST_CASE("a message is worded only when it is shown and users' text stays text") {
    const Message inner = say("there is no file '{path}'", "{path} {0} }");
    const Message outer = say("line {line}: {message}", 7, inner);
    CHECK(english(outer) == "line 7: there is no file '{path} {0} }'");
    CHECK(russian(outer) == "строка 7: файла '{path} {0} }' нет");
    CHECK(russian(verbatim("hint:")) == "hint:");
    CHECK(russian(say("not in the catalogue: {{{x}}} {x:02X}", 10)) ==
          "not in the catalogue: {10} 0A");
    CHECK(english(say_number(1'234'567)) == "1,234,567");
    CHECK(russian(say_number(1'234'567)) == "1\u00A0234\u00A0567");
}

TEST_CASE("empty messages are left out of a list") {
    CHECK(english(lines_of({{}, verbatim("a"), verbatim(""), verbatim("b")})) == "a\nb");
    CHECK(lines_of({{}, {}}).empty());
}

TEST_CASE("the environment chooses the language") {
    using enum Language;
    CHECK(choose_language({}) == English);
    CHECK(choose_language({.lang = "ru_RU.UTF-8"}) == Russian);
    CHECK(choose_language({.lang = "rue_UA"}) == English);
    CHECK(choose_language({.lc_messages = "de_DE", .lang = "ru_RU"}) == English);
    CHECK(choose_language({.lc_all = "ru_UA", .lc_messages = "en_US"}) == Russian);
    CHECK(choose_language({.language = "uk:ru:en", .lc_all = "en_US"}) == Russian);
    CHECK(choose_language({.language = "de", .lang = "ru"}) == Russian);
    CHECK(choose_language({.language = "ru", .lc_all = "C"}) == English);
}
