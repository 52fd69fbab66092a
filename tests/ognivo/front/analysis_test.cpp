// In each text a '$' marks the cursor.
#include "ognivo/analysis/analysis.hpp"

#include <fmt/core.h>

#include "common/limits.hpp"
#include "ognivo/analysis/vocabulary.hpp"
#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

using analysis::Analysis;
using analysis::Name;

std::pair<Analysis, analysis::Cursor> analysed(std::string text, const Options& options = {}) {
    const std::size_t mark = text.find('$');
    const iskra::SourceFile before("", text.substr(0, mark + 1));
    const int line = before.line_count();
    return {Analysis(iskra::SourceFile("test.py", text.erase(mark, 1)), options),
            {line, static_cast<int>(before.line(line).size()) - 1}};
}

// "local f.x at 2:4", and whatever else is known.
std::string summary(const Name& name) {
    constexpr std::array kKinds{"global",  "local",  "parameter", "list",   "function",
                                "builtin", "module", "keyword",   "unknown"};
    std::string text = fmt::format("{} {}{}{}", kKinds[static_cast<std::size_t>(name.kind)],
                                   name.function, name.function.empty() ? "" : ".",
                                   name.signature.empty() ? name.text : name.signature);
    if (name.length) text += fmt::format("[{}]", *name.length);
    if (name.constant) text += fmt::format(" = {}", *name.constant);
    if (name.definition.line > 0)
        text += fmt::format(" at {}:{}", name.definition.line, name.definition.offset);
    return text;
}

std::string meaning(const std::string& text, const Options& options = {}) {
    const auto [analysis, cursor] = analysed(text, options);
    const std::optional<analysis::Mention> mention = analysis.at(cursor);
    return mention ? summary(mention->name) : "nothing";
}

// The program's own names, locals as "f.x"; or "nothing" if not even the built-ins are visible.
std::string visible(const std::string& text) {
    const auto [analysis, cursor] = analysed(text);
    const std::vector<Name> names = analysis.visible_at(cursor);
    std::string list;
    for (const Name& name : names) {
        if (name.definition.line == 0) continue;
        const bool is_local = name.kind == Name::Kind::Local || name.kind == Name::Kind::Parameter;
        list += (list.empty() ? "" : " ") + (is_local ? name.function + "." : "") + name.text;
    }
    return names.empty() ? "nothing" : list;
}

TEST_CASE("analysis says what a word is") {
    CHECK(meaning("x = read()\nprint($x)") == "global x at 1:0");
    CHECK(meaning("N = 3 * 4\nprint($N)") == "global N = 12 at 1:0");
    CHECK(meaning("N = 3\nN += 1\nprint($N)") == "global N at 1:0");
    CHECK(meaning("N = 4\na = [1, 2] * N\n$a[0] = 1") == "list a[8] at 2:0");
    CHECK(meaning("def f(a, b):\n  return $b") == "parameter f.b at 1:9");
    CHECK(meaning("def f():\n  for i in range(3): print($i)") == "local f.i at 2:6");
    CHECK(meaning("def f(a, b): pass\n$f(1, 2)") == "function f(a, b) at 1:4");
    CHECK(meaning("def $f(f): pass") == "function f(f) at 1:4");
    CHECK(meaning("pl$ot(1, 2)") == "builtin plot(x, y)");
    CHECK(meaning("$screen[0] = 1") == "list screen[8]");
    CHECK(meaning("wh$ile 1: pass") == "keyword while");
    CHECK(meaning("print(co$unt)") == "unknown count");
    CHECK(meaning("end = 1\nprint(1, $end='')") == "unknown end");
    CHECK(meaning("end = 1\nprint($end=") == "unknown end");
    CHECK(meaning("sort = 1\na.$sort()") == "unknown sort");
}

TEST_CASE("a word is found from its start to its end") {
    const auto [analysis, cursor] = analysed("$ab = 1 + ab  # ab\nprint('ab')");
    std::string found;
    for (int offset = 0; offset < 20; ++offset) {
        const std::optional<analysis::Mention> mention = analysis.at({cursor.line, offset});
        found += mention ? std::to_string(mention->span.offset) : "-";
    }
    CHECK(found == "000------999--------");
    CHECK(!analysis.at({2, 8}));
    CHECK(!analysis.at({0, 0}));
    CHECK(!analysis.at({3, 0}));
}

TEST_CASE("built-ins and functions describe themselves") {
    const auto [analysis, cursor] = analysed("def f():\n  'Рисует.'\n$");
    const std::vector<Name> names = analysis.visible_at(cursor);
    REQUIRE(names.size() == 31);
    CHECK(english(names[0].description) == "Рисует.");
    CHECK(english(names[1].description) ==
          "Gives a number without its sign. abs(a - b) never wraps.");
    CHECK_THAT(russian(names[1].description), contains("Даёт число без знака."));
    for (const Name& name : std::span(names).subspan(1)) {
        CAPTURE(name.text);
        CHECK(analysis::is_builtin(name.text));
        CHECK(russian(name.description) != english(name.description));
    }
}

TEST_CASE("the core language has three built-ins") {
    const auto [analysis, cursor] = analysed("x = $", {.core_only = true});
    std::string names;
    for (const Name& name : analysis.visible_at(cursor)) names += name.text + ' ';
    CHECK(names == "x plot print read ");
    CHECK(meaning("$keys()", {.core_only = true}) == "unknown keys");
}

TEST_CASE("analysis follows Python's scopes") {
    CHECK(visible("x = y = 1\ndef f(a):\n  x = $a\ndef g(b): pass\nz = 1") == "f.a f.x f g y z");
    CHECK(visible("def f(a): pass\n$") == "f");
    CHECK(visible("def f():\n  global n\n  n = 1\n  $") == "f n");
    CHECK(visible("def f(a): pass\n$def g(b): pass") == "g.b f g");
    CHECK(meaning("n = 0\ndef f():\n  global $n\n  n += 1") == "global n at 1:0");
    CHECK(meaning("n = 0\ndef f():\n  print($n)\n  n = 1") == "local f.n at 4:2");
    CHECK(meaning("def f(max): return $max") == "parameter f.max at 1:6");
    CHECK(meaning("a = [1]\na = [2]\nprint($a[0])") == "list a at 1:0");
}

TEST_CASE("a global hides a built-in once it may be bound") {
    CHECK(meaning("max = $max(1, read())") == "builtin max(a, b)");
    CHECK(meaning("$max = max(1, read())") == "global max at 1:0");
    CHECK(meaning("max = $max(1, ") == "builtin max(a, b)");
    CHECK(meaning("max = read(); print($max") == "global max at 1:0");
    CHECK(visible("$\nfor max in range(2): pass").empty());
    CHECK(visible("max = 1\n$") == "max");
    CHECK(visible("def f(): $pass\nmax = 1") == "f max");
}

TEST_CASE("a blank line is in the function above if it is indented") {
    CHECK(visible("def f(a):\n    b = a\n    $\nf(1)") == "f.a f.b f");
    CHECK(visible("def f(a):\n    b = a\n\n# why\n    $") == "f.a f.b f");
    CHECK(visible("def f(a):\n    b = a\n$\nf(1)") == "f");
    CHECK(visible("def f(a):\n    b = a\n$\n    return b") == "f.a f.b f");
    CHECK(visible("def f(a):\n\t$") == "f.a f");
    CHECK(visible("def f(a): pass\nif 1:\n    $") == "f");
}

TEST_CASE("no name is visible in a comment or in quoted text") {
    for (const char* line :
         {"#$", "x = 1 # a$ b", "print('$')", "print('a$", "'''a\n$\nb'''", "'''a\n\n$",
          "\"$\"\"a\"\"\"", "print(f'a$ {x}')", "print(f'{x}$')", "print(f'{{$}}')",
          "print(f'{x} $", "b'$'", "print(f'{ord(\"$\")}')", "print(«a$»)"}) {
        CAPTURE(line);
        CHECK(visible(std::string("x = 1\n") + line) == "nothing");
    }
    for (const char* line :
         {"$# a", "# a\n$", "print($'a')", "print('a'$)", "print('a\n$", "'''a\nb'''$",
          "print(f'{$}')", "print(f'a {x + $} b')", "print(f'{x}{$')", "print(f'a {$",
          "f'''a\n{x +\n$}'''", "print(f'{ord(\"a\")$}')", "b'a'$"}) {
        CAPTURE(line);
        CHECK(visible(std::string("x = 1\n") + line) == "x");
    }
    CHECK(meaning("def f(a): print(f'{$a}')") == "parameter f.a at 1:6");
    CHECK(meaning("def f(a): print(f'{a$')") == "parameter f.a at 1:6");
    CHECK(meaning("def f(a): print(f'a = {a$") == "parameter f.a at 1:6");
}

TEST_CASE("a half-typed statement defines its names") {
    CHECK(visible("x = $") == "x");
    CHECK(visible("def f():\n  x = $\n  y = 2") == "f.x f.y f");
    CHECK(visible("a, b = c = $") == "a b c");
    CHECK(visible("x: int = $") == "x");
    CHECK(visible("x = 1; y = ; z = $") == "x y z");
    CHECK(visible("a[i], b = 1 +$") == "b");
    CHECK(visible("def f():\n  global n,\n  n = $") == "f n");
    CHECK(visible("for i in range($") == "i");
    CHECK(visible("for i, x in enumerate(a):\n  $") == "i x");
    CHECK(meaning("a = [1, 2,\nprint($a") == "list a at 1:0");
}

TEST_CASE("a half-typed use defines nothing") {
    CHECK(visible("count = 1\nprint(co$") == "count");
    CHECK(meaning("count = 1\nprint(co$") == "unknown co");
    CHECK(meaning("count = 1\nprint(count$") == "global count = 1 at 1:0");
    CHECK(meaning("N = 1\nN$ +") == "global N = 1 at 1:0");
    CHECK(visible("def f(a):\n  co$\n  print(a, end=") == "f.a f");
    CHECK(visible("if x = 5:\n  $").empty());
    CHECK(visible("plot(1, $\ndef f(a): pass\ny = 1") == "f y");
}

TEST_CASE("the block under a broken header is still understood") {
    for (const char* header : {"def f(a, b", "def f(a, b)", "def f(a, b,", "def f(a b):",
                               "def f(a, b=N):", "def f(a: list, *b) -> x:", "def f a, b:"}) {
        CAPTURE(header);
        CHECK(visible(header + std::string("\n  c = a\n  $\ndef g(d): pass")) == "f.a f.b f.c f g");
    }
    CHECK(meaning("def f(a, b\n  pass\n$f(1, 2)") == "function f(a, b) at 1:4");
    CHECK(visible("def (a):\n  b = $") == ".a .b");
    CHECK(visible("def\n  b = 1\n$").empty());
    for (const char* header : {"if a ==", "if (a", "while:", "for",
                               "whlie a:", "else:", "try:", "match a:", "while a: pass\n  else:"}) {
        CAPTURE(header);
        CHECK(visible("def f(a):\n  " + std::string(header) + "\n    b = 1\n  $") == "f.a f.b f");
    }
    CHECK(meaning("iff 1:\n  x = 1\n$x") == "global x at 2:2");
    CHECK(visible("def f():\n  def g(a):\n    $") == "f.a f.g f");
}

TEST_CASE("analysis goes on after any number of errors") {
    const std::string mistake = GENERATE("?\n", "1 +\n", "if:\n  pass\n", "print(unknown)\n");
    const int times = GENERATE(1, 30, 300);
    std::string text;
    for (int i = 0; i < times; ++i) text += mistake;
    CAPTURE(mistake, times);
    CHECK(visible(text + "a = [1]\ndef f(x):\n  global n\n  for y in a:\n    n = z = $") ==
          "f.x f.y f.z a f n");
}

TEST_CASE("offsets are bytes of a line, however the file was saved") {
    CHECK(meaning("\xEF\xBB\xBFx = read()\r\nprint('Привет', $x)\r\n") == "global x at 1:0");
    CHECK(meaning("\xEF\xBB\xBF$x = read()") == "global x at 1:0");
    CHECK(visible("def f(a):\r\n    # Счёт\r\n    $\r\n") == "f.a f");
    CHECK(visible("def f(a):\r  pass\r$\r") == "f");
    CHECK(visible("# \xCF\xF0\xE8$") == "nothing");
    CHECK(meaning("счёт = read()\nprint(счёт$)") == "global счёт at 1:0");
    CHECK(meaning("x = read()\nprint(х$)") == "global x at 1:0");  // A Cyrillic letter.
}

TEST_CASE("analysis knows nothing of a file that the compiler refuses to read") {
    CHECK(visible("$").empty());
    CHECK(visible("x = $" + std::string(iskra::limits::kNesting + 1, '(')) == "nothing");
    CHECK(visible("x = $" + std::string(iskra::limits::kSourceBytes, ' ')) == "nothing");
    CHECK(meaning(std::string("$x = \0", 6)) == "nothing");
}

}  // namespace
}  // namespace ognivo::test
