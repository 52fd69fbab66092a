// Messages whose wording takes more than looking up a sentence.
#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

iskra::Diagnostic only_diagnostic(const std::string& source) {
    const Compilation result = lowered(source);
    CAPTURE(source);
    REQUIRE(result.diagnostics.all().size() == 1);
    return result.diagnostics.all()[0];
}

TEST_CASE("a count agrees with its noun in both languages") {
    const auto [length, in_english, in_russian] = GENERATE(table<int, std::string, std::string>({
        {1, "1 item", "1 элемент"},
        {2, "2 items", "2 элемента"},
        {11, "11 items", "11 элементов"},
        {21, "21 items", "21 элемент"},
    }));
    const iskra::Message message =
        only_diagnostic("a = [0] * " + std::to_string(length) + "\nprint(a[99])").message;
    CHECK(english(message) == "index 99 is out of range: 'a' has " + in_english);
    CHECK(russian(message) == "индекс 99 выходит за границы списка: в 'a' " + in_russian);
}

TEST_CASE("what is expected and what is found make one sentence") {
    const auto [source, in_english, in_russian] =
        GENERATE(table<std::string, std::string, std::string>({
            {"x = ", "expected a value, but found the end of the line",
             "здесь ожидается значение, а строка уже закончилась"},
            {"x = 1 'a'", "expected the end of the line, but found text in quotes",
             "здесь строка должна закончиться, а стоит текст в кавычках"},
            {"def f(a b): pass", "expected ',', but found 'b'", "здесь ожидается ',', а стоит 'b'"},
            {"def f(1): pass", "expected the name of a parameter, but found '1'",
             "здесь ожидается имя параметра, а стоит '1'"},
            {"def if(): pass", "'if' is a keyword, so it cannot be the name of a function",
             "'if' — ключевое слово, так нельзя назвать функцию"},
        }));
    const iskra::Message message = only_diagnostic(source).message;
    CHECK(english(message) == in_english);
    CHECK(russian(message) == in_russian);
}

TEST_CASE("braces and backslashes in a hint come out as they must be typed") {
    const auto [source, ending] = GENERATE(table<std::string, std::string>({
        {"print(f'}')", ": }}"},
        {"print(f'{')", ": {{"},
        {"print('\\x1')", ": \\\\"},
        {"print('{}'.format(1))", ": print(f\"x = {x}\")"},
    }));
    const iskra::Message hint = only_diagnostic(source).hint;
    CAPTURE(english(hint), russian(hint));
    CHECK(english(hint).ends_with(ending));
    CHECK(russian(hint).ends_with(ending));
    CHECK(russian(hint) != english(hint));
}

}  // namespace
}  // namespace ognivo::test
