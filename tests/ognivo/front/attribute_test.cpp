// Python's modules and methods, each with a hint that suits its receiver.
#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

iskra::Message attribute_hint(const std::string& line) {
    const Compilation result = lowered("a = [3, 1, 2]\nx = read()\n" + line);
    CAPTURE(line);
    REQUIRE(result.diagnostics.all().size() == 1);
    return result.diagnostics.all()[0].hint;
}

}  // namespace

TEST_CASE("a method gets a hint for its receiver's kind") {
    const auto [line, advice] = GENERATE(table<std::string, std::string>({
        {"time.sleep(1)", "frame(60)"},
        {"sleep(1)", "frame(60)"},
        {"time.sleep(0.5)", "frame(30)"},
        {"frame(0.1)", "frame(30)"},
        {"print(0.5)", "whole number"},
        {"x = keys().left", "4 left"},
        {"screen.fill(0)", "clear()"},
        {"x = time.time()", "no clock"},
        {"time.append(x)", "full length"},
        {"x = random.randint(1, 6)", "import random"},
        {"x = random.choice(a)", "a[randrange(len(a))]"},
        {"x = math.pi", "whole number"},
        {"sys.exit()", "stops at its last line"},
        {"sys.stdout.write('a')", "print("},
        {"os.remove('a')", "no files"},
        {"turtle.clear()", "plot(x, y)"},
        {"t.forward(1)", "no turtle"},
        {"print('a'.upper())", "one letter at a time"},
        {"print('a'.count('a'))", "for c in text"},
        {"print(x.upper())", "one letter at a time"},
        {"print('{}'.format(x))", "f-string"},
        {"x = input().split()", "map(int, input().split())"},
        {"x = (x + 1).conjugate()", "a number has only operators"},
        {"x = a[0].bit_length()", "x >>= 1"},
        {"x = [1, 2].other()", "no methods"},
        {"x = a.length", "len(a)"},
        {"x = a.get(1)", "no dictionaries"},
        {"x = player.score", "no objects"},
    }));
    CHECK_THAT(english(attribute_hint(line)), contains(advice));
}

TEST_CASE("the code in a method's hint does the method's work") {
    const auto [line, result, printed] = GENERATE(table<std::string, std::string, std::string>({
        {"x.bit_length()", "n", "4"},
        {"x.bit_count()", "n", "2"},
        {"math.isqrt(x)", "r", "3"},
        {"math.gcd(x, y)", "x", "4"},
        {"a.sort()", "a[0], a[1], a[2]", "1 3 12"},
        {"a.reverse()", "a[0], a[1], a[2]", "1 12 3"},
        {"a.count(x)", "n", "1"},
        {"a.index(x)", "i", "1"},
        {"a.pop()", "x, n", "12 1"},
        {"a.append(x)", "a[2], n", "12 3"},
        {"a.clear()", "a[0], a[1], a[2]", "0 0 0"},
        {"a.copy()", "b[0], b[1], b[2]", "3 12 1"},
        {"random.shuffle(a)", "a[0] + a[1] + a[2]", "16"},
        {"' '.join(a)", "", "3 12 1\n"},
    }));
    const auto language = GENERATE(iskra::Language::English, iskra::Language::Russian);
    const std::string hint = attribute_hint(line).in(language);
    const std::string code = hint.substr(hint.find('\n') + 1);
    CHECK(output("from random import randint\na = [3, 12, 1]\nb = [0] * 3\nx, y, n = read(), "
                 "read(), read()\n" +
                     code + "\nprint(" + result + ")",
                 {12, 8, 2}) == printed + "\n");
}

}  // namespace ognivo::test
