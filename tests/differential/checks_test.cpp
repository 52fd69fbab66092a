// The judge gives the answers that the language states, and each comparison can fail.

#include "tests/differential/harness/cpython.hpp"
#include "tests/support/catch.hpp"

namespace iskra::differential {
namespace {

using test::contains;

Sample with_input(const std::string& source, std::vector<Byte> input = {200, 100}) {
    return {.source = source, .settings = {.input = std::move(input)}};
}

Behaviour interpreted(const std::string& source) {
    return compare_levels(with_input(source), {}).interpreted;
}

TEST_CASE("the judge wraps plain numbers, and keeps exact ones or traps") {
    struct Case {
        std::string source;  // It follows `a = read()` and `b = read()`, which give 200 and 100.
        std::string output;
        std::string trap{};
    };
    const std::vector<Case> cases{
        {"t = [250]; t[0] += 10; print(t[-1], b - a, (a + b) // 2, a < b)", "4 156 22 False\n"},
        {"x: u16 = a + b; y = x; print(x, y, (a + b) // 2 + x)", "300 44 450\n"},
        {"x: i8 = -1; print(a + b > 255 + x, a + b if x else 0, x < 0 and a + b)", "True 44 300\n"},
        {"x: i8 = -1\nif x < 0 and a + b == 44: print(x // 2, x % 3)", "-1 2\n"},
        {"print(abs(b - a), sum(range(b)), '*' * (b - a), sum([a, b]))", "100 4950  44\n"},
        {"K = 1000; N = -1; x: i16 = K * N; print(x, K, -1, a + N)", "-1000 1000 -1 199\n"},
        {"def f(w, h=2) -> u16: return w * h\nprint(f(a), f(h=b, w=a + b))", "400 4400\n"},
        {"t: list[i8] = [-1]; u = t\nfor v in u: print(v * a)", "-200\n"},
        {"x: u16 = 60000; print((x * 75 + 74) & 0xFFFF, x * x % 256)", "43626 0\n"},
        {"x: u16 = 60000; print(x * 75 // 75 & 0xFFFF)", "", "overflow on line 2"},
        {"x: i8 = b; print(x)\nx += b", "100\n", "overflow on line 3"},
        {"for i in range(255, a + b): print(i)", "255\n", "overflow on line 2"},
        {"for _ in range(255, a + 57): print(1)", "1\n1\n"},
        {"x: i8 = b - 101; t = [1]; print(t[x])", "", "index out of range on line 2"},
        {"print(chr(a))", "", "chr of a number outside 0 to 127 on line 2"},
        {"print(a // (b - b))", "", "division by zero on line 2"},
        {"assert a < b, 'order'", "", "assertion failed: order on line 2"},
    };
    std::vector<Sample> samples;
    samples.reserve(cases.size());
    for (const Case& one : cases)
        samples.push_back(with_input("a = read(); b = read()\n" + one.source));
    const std::vector<Judgement> judged = run_in_cpython(samples);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        CAPTURE(cases[i].source);
        CHECK(judged[i].model.output == cases[i].output);
        CHECK(judged[i].model.trap == cases[i].trap);
    }
}

TEST_CASE("the judge has the machine's devices") {
    const std::vector samples{with_input(R"(from random import randint
if __name__ == "__main__":
    a, b = map(int, input("? ").split())
    plot(9, 0)
    frame(randint(1, 6))
    print(a, b, int(input().strip()))
)")};
    const Behaviour run = run_in_cpython(samples)[0].plain;
    std::uint32_t state = 0;
    const Byte chance = next_random(state);
    using enum PortEvent::Kind;
    CHECK(run.events ==
          std::vector<PortEvent>{{Read, port::kIn, 200},
                                 {Read, port::kIn, 100},
                                 {Read, port::kRandom, chance},
                                 {Write, port::kFrame, to_byte(1 + chance % 6), {0x40}}});
    CHECK(run.output == "? ");
    CHECK(run.status == Status::InputExhausted);
}

TEST_CASE("declared numbers may part from plain Python only by an overflow") {
    const std::vector samples{with_input("x: u16 = read(); print(x)\nx *= 400; print(x)")};
    const Judgement judged = run_in_cpython(samples)[0];
    CHECK(judged.plain.output == "200\n80000\n");
    const auto check = [&](const std::string& source) {
        return check_declared(judged, interpreted(source));
    };
    CHECK(check(samples[0].source).empty());
    CHECK_THAT(check("x: u16 = read(); print(x)\nprint(x * 400 & 0xFFFF)"), contains("14464"));
    CHECK_THAT(check("x: u16 = read(); print(x + 1)\nx *= 400"), contains("201"));
    CHECK_THAT(check("x: u16 = read(); print(x)\nassert x > 200"), contains("80000"));
}

TEST_CASE("a note that is missing, or has no wrap behind it, is noticed") {
    const std::vector samples{
        with_input("print(read() + 100)"),
        with_input("if read() < 5: x = 1\nprint(x)"),
        with_input("x = read()\nwhile x != 0: x += 1"),
        with_input("print(read() + 100 & 255)"),
        with_input("print(read() + 1)"),
        with_input("x: i8 = read(); print(x)"),
        // Plain Python has more values to choose from than the judge's device can give.
        with_input("from random import randint\nn = read() + 100\nrandint(0, n)"),
    };
    const std::vector<Judgement> judged = run_in_cpython(samples);
    const Noted some{"note"};
    CHECK_THAT(check_note(judged[0], {}), contains("there is no note"));
    CHECK_THAT(check_note(judged[1], {}), contains("there is no note"));
    CHECK(check_note(judged[0], {.ran_out_of_steps = true}).empty());
    CHECK(judged[2].plain.status == Status::CycleLimit);
    CHECK(check_note(judged[3], {}).empty());
    CHECK_THAT(check_note(judged[4], some), contains("nothing wrapped"));
    CHECK_THAT(check_note(judged[5], some), contains("nothing wrapped"));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        CAPTURE(samples[i].source);
        CHECK(check_note(judged[i], compare_levels(samples[i], {}).noted).empty());
    }
}

TEST_CASE("byte IR may print through another port, but nothing else") {
    const auto between = [](const std::string& a, const std::string& b) {
        return difference_as_bytes(interpreted(a), interpreted(b));
    };
    CHECK(between("print('12')", "print(12)").empty());
    CHECK_THAT(between("print('300')", "print(44)"), contains("as byte IR"));
    CHECK_THAT(between("print('1'); read()", "read(); print(1)"), contains("IN gives"));
    CHECK_THAT(between("pass", "def f(): f()\nf()"), contains("does not stop"));
}

TEST_CASE("every kind of difference is noticed") {
    const auto run = [](const std::string& source) {
        return compare_levels({.source = source, .settings = {.input = {0}}}, {}).interpreted;
    };
    const auto between = [&](const std::string& a, const std::string& b) {
        return exact_difference(run(a), run(b));
    };
    CHECK_THAT(between("print(1); read()", "read(); print(1)"), contains("OUT gets 1"));
    CHECK_THAT(between("print(1)", "print('1')"), contains("CHAR gets 49"));
    CHECK_THAT(between("print(1); print(2)", "print(1)"), contains("event 2"));
    CHECK_THAT(between("plot(0, 0); frame(1)", "frame(1); plot(0, 0)"), contains("FRAME"));
    CHECK_THAT(between("plot(0, 0)", "plot(1, 0)"), contains("screen"));
    CHECK_THAT(between("assert read()", "\nassert read()"), contains("line 2"));
    CHECK_THAT(between("assert read()", "1 // read()"), contains("division by zero"));
    CHECK_THAT(between("print(2)", "def f(): f()\nprint(1); f()"), contains("OUT gets 1"));
    CHECK(between("print(1); print(2)", "def f(): f()\nprint(1); f()").empty());
    CHECK_THAT(compare_levels({.source = "print(x)"}, {}).difference, contains("unknown name"));
}

}  // namespace
}  // namespace iskra::differential
