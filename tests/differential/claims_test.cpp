// The debugger's values of every kind against the interpreter's, before every instruction.
#include "tests/differential/harness/claims.hpp"

#include <string>

#include "tests/emulator/compiled.hpp"

namespace iskra::differential {
namespace {

struct Claimant {
    Program program;
    ognivo::ir::Program ir;

    Claimant(const std::string& source, ognivo::Level level)
        : program(test::built(source, level)),
          ir(*stack_ir(ognivo::compile({SourceFile("test.py", source)}, {}, ognivo::Stage::Ir))) {}

    [[nodiscard]] ClaimsChecked check() const {
        return check_claims(program, ir, {.input = {1, 200, 0, 255, 1, 130, 0, 7, 1, 99}});
    }
};

const char* const kWideSum = "x: i16 = -300\nwhile True:\n    x += read()\n    frame(0)\n";

const char* const kWideGlobal = R"(x: u16 = 250
def add():
    global x
    x = (x + read()) & 0xFFFF
    frame(0)
while x != 2000:
    add()
    add()
)";

// The optimiser leaves the first low byte to the image, and stores only the high one.
const char* const kHalfConstant = R"(x: u16 = read() * 256 + 5
def f():
    global x
    x = (x + read()) & 0xFFFF
    if read(): f()
    frame(x >> 8)
    frame(x & 255)
f()
f()
)";

// The function needs only the high byte, so the low one stays in a register.
const char* const kHalfInMemory = R"(def f():
    if read() & 1: f()
    frame(x >> 8)
x: u16 = 1
while True:
    f()
    frame(x & 255)
    x = 768 + read()
    f()
    frame(x & 255)
    x = read()
)";

const char* const kWideRecursion = R"(def f(n: u16):
    if read():
        f((n + 255) & 0xFFFF)
    frame(n >> 8)
    frame(n & 255)
f(2)
f(300)
)";

const char* const kWideItems = R"(a: list[i16] = [255, -1]
while True:
    i = read()
    a[i] = read() - 100
    frame(a[0] < 0)
)";

const char* const kTextsAndCharacters = R"(words = ["no", "three"]
while True:
    word = words[read()]
    c = word[1]
    is_big = read() > 100
    print(word, c)
    frame(is_big)
)";

const char* const kReferences = R"(def bump(items):
    items[read()] = read()
    frame(items[0])
a = [1, 2]
b = [3, 4, 5]
while True:
    bump(a)
    bump(b)
    bump(screen)
)";

const char* const kRowsAndTuples = R"(m = [[1, 2], [3, 4]]
pairs = [(5, True), (6, False)]
while True:
    m[0], m[1] = m[1], m[0]
    row = m[0]
    pair = pairs[read()]
    row[pair[1]] = read()
    frame(m[1][0] + pair[0])
)";

}  // namespace

TEST_CASE("the debugger is told no wrong value of any kind") {
    const std::string source =
        GENERATE(kWideSum, kWideGlobal, kHalfConstant, kHalfInMemory, kWideRecursion, kWideItems,
                 kTextsAndCharacters, kReferences, kRowsAndTuples);
    const ognivo::Level level = test::any_level();
    CAPTURE(source, level);
    const ClaimsChecked checked = Claimant(source, level).check();
    CAPTURE(checked.difference);
    CHECK(checked.difference.empty());
    CHECK(checked.values > 10);
}

TEST_CASE("a wrong claim of each kind is noticed") {
    const auto [source, spoil] = GENERATE(table<std::string, void (*)(Variable&)>({
        {kWideSum, [](Variable& x) { x.slots[0].is_signed = false; }},
        {kWideSum, [](Variable& x) { x.slots[0].high.reset(); }},
        {kWideSum, [](Variable& x) { x.half_assigned.clear(); }},
        {kWideItems, [](Variable& a) { a.half_assigned.clear(); }},
        {kTextsAndCharacters,
         [](Variable& words) { ++words.shape.items[0].columns[0].low[0].index; }},
        {kRowsAndTuples, [](Variable& m) { m.shape.items[0].length = 1; }},
    }));
    CAPTURE(source);
    Claimant claimant(source, ognivo::Level::O1);
    spoil(claimant.program.debug.variables[0]);
    CHECK_THAT(claimant.check().difference, test::contains("never hold"));
}

}  // namespace iskra::differential
