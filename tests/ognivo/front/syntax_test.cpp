#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

TEST_CASE("indentation becomes tokens") {
    CHECK(text_of(view(lowered("if 1:\n\n  # a comment\n  x = (\n'a')"), Stage::Tokens)) ==
          "  1  KEYWORD if\n  1  NUMBER  1\n  1  SYMBOL  :\n  1  NEWLINE\n"
          "  4  INDENT\n  4  NAME    x\n  4  SYMBOL  =\n  4  SYMBOL  (\n"
          "  5  TEXT    \"a\"\n  5  SYMBOL  )\n  5  NEWLINE\n  5  DEDENT\n  5  END\n");
}

TEST_CASE("the tree shows precedence and knows its lines") {
    const StageText tree =
        view(lowered("x = 1\nif x & 2 == 0:\n  x -= -x\nelse:\n  print(1 + 2 - x)"), Stage::Ast);
    CHECK(text_of(tree) == R"(Assign
  Name x
  Number 1
If
  Compare ==
    Binary &
      Name x
      Number 2
    Number 0
  Then
    Update -=
      Name x
      Unary -
        Name x
Else
  Evaluate
    Call print
      Binary + -
        Number 1
        Number 2
        Name x
)");
    CHECK(tree.front().origin.line == 1);
    CHECK(tree.back().origin.line == 5);
}

TEST_CASE("Python's lexical rules hold") {
    CHECK(output("print(0x1F, 0Xf_f, 0b101, 0o17, 1_0, 00, 0_0)") == "31 255 5 15 10 0 0\n");
    CHECK(output("a = 1; b = 2;\nif a < b: print(a); print(b)") == "1\n2\n");
    CHECK(output("x = 1 + \\\n        2\nprint(x,  # why\n\n  x,\n)") == "3 3\n");
    CHECK(output("if 1:\n\tif 1:\n\t print(1)\n\tprint(2)\n\f\n        # far\nprint(3)") ==
          "1\n2\n3\n");
    CHECK(output("x = read()\nprint(1if x else 2, 0or 3)", {1}) == "1 3\n");
    CHECK(output("match = 1\ncase = 2\nprint(match + case)") == "3\n");
    check_silent({"", "\n\n", "# only a comment", "   ", "'''A docstring.'''"});
}

TEST_CASE("strings mean what they mean in Python") {
    CHECK(output(R"(print("a\tb\\\"\101\x41\u044F\U0000044F\xe9\q", 'it\'s'))") ==
          "a\tb\\\"AAяяé\\q it's\n");
    CHECK(output(R"(print(r"\n\"", u"a" 'b' "#"))") == "\\n\\\" ab#\n");
    CHECK(output("print('''a\r\n'b'\\\r\nc''')") == "a\n'b'c\n");
    CHECK(output(R"(x = 4; print(f"{{{x}}} { x + 1 }{x != 4}" "{x}" F'{ord("A")}', rf"\{x}"))") ==
          "{4} 5False{x}65 \\4\n");
    CHECK(output("print(f'''{1 +\n2}\n''', end='')") == "3\n");
}

TEST_CASE("a source builds the same image however it was saved") {
    const auto image_of = [](const std::string& source) {
        const Compilation result = compile({iskra::SourceFile("Мои задачи/урок 1.py", source)}, {});
        REQUIRE(result.program);
        CHECK(result.program->debug.placements.front().origin.line == 2);
        return result.program->image;
    };
    const iskra::Image clean = image_of("#\nif read() > 1:\n    print(7)\n");
    CHECK(image_of("# 5\" disk\r\nif read() > 1:\r\n    print(7)") == clean);
    CHECK(image_of("#\rif read() > 1:\r\tprint(7) \r") == clean);
    CHECK(image_of("\xEF\xBB\xBF#\nif read() > 1:\n    print(7)  # семь\n") == clean);
    CHECK(image_of("\xEF\xBB\xBF#\nif read() > 1:\n    print(7)  # \xF1\xE5\xEC\xFC\n") == clean);
    CHECK(image_of("'\xF1\xE5\xEC\xFC'\nif read() > 1:\n    print(7)\n") == clean);
    check_each({
        {std::string("\xFF\xFEx\0", 4), "UTF-16"},
        {"print('\xF1\xE5\xEC\xFC')", "1: error: this text is not in UTF-8"},
        {"\xF1\xE5 = 1", "not Latin"},
    });
}

TEST_CASE("valid Python that is not Ognivo is named") {
    check_each({
        {"x = 1e3", "floating-point"},
        {"x = 1e-3", "floating-point"},
        {"x = .5", "floating-point"},
        {"x = 2j", "complex"},
        {"print(b'a')", "byte strings"},
        {"print('\\N{BULLET}')", "by name"},
        {"x = {1: 2}", "dictionaries"},
        {"x = ()", "from 1 to 255 items"},
        {"x = None", "'None'"},
        {"x = ...", "'...'"},
        {"x = lambda: 1", "'lambda'"},
        {"x = 1 @ 2", "'@'"},
        {"x = 1 is 1", "'is'"},
        {"a = [1]\nx = a[0:1]", "slices"},
        {"print(i for i in range(3))", "a generator"},
        {"x, *y = 1, 2", "unpacking"},
        {"*x, y = 1, 2", "unpacking"},
        {"a = [1]\na.sort()", "methods"},
        {"a = [1] + [2]", "never grows"},
        {"print(f'{1!r}')", "conversions"},
        {"print(1, flush=True)", "'flush='"},
        {"plot(1, y=2)", "no parameter called 'y'"},
        {"print(sorted(1))", "Python's 'sorted'"},
        {"class A:\n  def f(self): pass\nx = A()", "classes"},
        {"try:\n  x = 1\nexcept E:\n  x = 2\nfinally:\n  pass\nprint(x)", "exceptions"},
        {"try: x = 1\nexcept: x = 2", "exceptions"},
        {"raise E", "exceptions"},
        {"with a as b:\n  print(b)", "'with'"},
        {"x = 1\ndel x", "'del'"},
        {"match 1:\n  case 1:\n    x = 1\n  case _: pass\nprint(x)", "'match'"},
        {"a = [1]\nfor i, x in a: print(i, x)", "one value for each target"},
        {"assert 1, f'{1}'", "message"},
        {"@wraps\ndef f(): pass", "decorators"},
        {"async def f(): pass", "coroutines"},
        {"def f(): yield 1", "generators"},
        {"def f(a=read()): pass", "a default must be"},
        {"def f(*a): pass", "'*' among parameters"},
        {"def f(a: float): pass", "Ognivo's types"},
        {"import math", "the module 'math'"},
        {"def f():\n  nonlocal x", "'nonlocal'"},
        {"def f():\n  def g(): pass\n  g()", "'def' inside"},
    });
}

TEST_CASE("what is not Python is refused") {
    check_each({
        {"x = 1__0", "neither a number"},
        {"x = 0x", "neither a number"},
        {"x = 0b12", "neither a number"},
        {"x = 1 \\ \nprint(1)", "last character"},
        {"x = 1 + \\", "last character"},
        {"x = $", "'$'"},
        {"print('''a)\n", "no closing quote"},
        {"print('\\x4')", "not the code"},
        {"print('\\ud800')", "not the code"},
        {"print(f'{1')", "not closed"},
        {"print(f'1}')", "closes nothing"},
        {"print(f'{}')", "expected a value"},
        {"print(end='', 1)", "after a named"},
        {"print(end='', end='')", "twice"},
        {"x = 1 if 2", "expected 'else'"},
        {"x = 1 + not 2", "expected a value"},
        {"x = 1;;", "expected a value"},
        {"if 1: if 2: pass", "must start a line"},
        {" x = 1", "indented"},
        {"def f(a, a): pass", "two parameters"},
        {"def f(a):\n  global a", "declared global"},
        {"x = 1\ndef f():\n  print(x)\n  global x", "declared global"},
        {"def f():\n  global x\n  x: int = 1", "annotated"},
        {"while 1:\n  def f(): break", "'def' inside"},
    });
}

TEST_CASE("one mistake gives one error") {
    check_each({
        {"N = 4\na = [0] * N\nprint(N / 2)", "3: error: division"},
        {"x = 0\nx /= 2\nprint(1 // x)", "2: error: division"},
        {"a = [1, 2,\n     3, 4\nprint(a[0])", "1: error: this '[' is never closed"},
        {"print(1,\n  2 – 1)", "2: error: the character"},
        {"if (read() > 1:\n  x = 1\nelse:\n  x = 2\nprint(x)", "1: error: this '('"},
        {"def f(a b):\n  return a\nprint(f(1, 2))", "1: error: expected ','"},
        {"def f(a):\n  return a a\nprint(f(1))", "2: error: expected the end"},
        {"deff f(a):\n  return a\nprint(f(1))", "1: error: no statement starts"},
        {"for i range(3):\n  if i: break", "1: error: a 'for' loop needs"},
        {"x = 1 № комментарий здесь", "1: error: the character"},
    });
}

TEST_CASE("one run reports every independent error up to twenty") {
    CHECK(complaints("x = 0.5\nif x = 1:\n  print(y)\nframe(300)\ndef f():\n  n += 1\n") ==
          "1: error: floating-point numbers are not part of Ognivo\n"
          "2: error: '=' assigns, so it cannot stand in a condition\n"
          "3: error: unknown name 'y'\n"
          "4: error: this number does not fit in a byte\n"
          "6: error: 'n' is read before it is assigned\n");
    std::string source;
    for (int i = 0; i < 50; ++i) source += "x = = 1\n";
    CHECK(lowered(source).diagnostics.all().size() == 20);
}

}  // namespace
}  // namespace ognivo::test
