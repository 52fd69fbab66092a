#include "tests/support/costly_sources.hpp"

#include <fmt/core.h>

#include "common/limits.hpp"

namespace iskra::test {
namespace {

// The pattern for each i from 0 up, with i as {0} and i + 1 as {1}.
std::string numbered(int count, const std::string& pattern) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
    return text;
}

std::string nested_sums(int depth, int variables) {
    std::string text = numbered(variables + 1, "v{0} = read()\n");
    for (int i = 0; i < depth; ++i) text += std::string(i, ' ') + "while read():\n";
    const std::string indent(depth, ' ');
    return text + indent + numbered(variables, "v{0} += v{1}; ") +
           fmt::format("v{} += v0\nprint(v0)\n", variables);
}

// `body` is that of f1, f2 and so on, where f{0} is the function before.
std::string chain_of_functions(int count, const std::string& first, const std::string& body) {
    return "def f0(x): " + first + "\n" + numbered(count, "def f{1}(x): " + body + "\n") +
           fmt::format("f{}(read())\n", count);
}

std::string cut_to_limit(const std::string& text) {
    return text.substr(0, limits::kSourceBytes);
}

}  // namespace

std::vector<CostlySource> costly_sources() {
    const std::string too_complex = "too complex to optimise";
    const std::string too_big = "does not fit";
    const std::string too_long = "limit of 200000";
    const std::string stem(56, 'a');
    return {
        {"98 nested loops round 680 variables", nested_sums(98, 680), too_complex},
        {"98 nested loops round 300 variables", nested_sums(98, 300), too_complex},
        {"60 nested loops round 100 variables", nested_sums(60, 100), too_big},
        {"20 nested loops round 20 variables", nested_sums(20, 20), too_big},
        {"a loop with 500 variables and 500 breaks",
         numbered(500, "v{0} = read()\n") + "while True:\n" +
             numbered(500, " v{0} += 1\n if read(): break\n") + numbered(500, "print(v{0})\n"),
         too_big},
        {"1000 functions that return the one before",
         chain_of_functions(1000, "return read()", "return f{0}(x)"), too_complex},
        {"30 empty functions that call the one before twice",
         chain_of_functions(30, "y = x", "f{0}(x); f{0}(x)"), ""},
        {"1000 conditions in one 'and'", "print(" + numbered(1000, "read() and ") + "1)",
         too_complex},
        {"600 counted loops", numbered(600, "for i in range(9): print(i)\n"), too_complex},
        {"2000 names for one value, through 25 loops",
         "x = read()\n" + numbered(2000, "v{0} = x\n") + numbered(25, "while read(): x += 1\n") +
             "print(x)",
         ""},
        {"misspellings among 2500 long names",
         numbered(2500, stem + "{0} = 1\n") + numbered(50, "print(" + stem + "zz{0})\n"),
         "unknown name"},
        {"a chain of 99,000 comparisons", "x = read()\nprint(x" + numbered(99'000, "<x") + ")",
         too_big},
        {"a negative constant through 20,000 copies, each printed",
         "v0 = read()\nv0 = -1\n" + numbered(20'000, "v{1} = v{0}\nprint(v{0})\n"),
         "no byte is negative"},
        {"45,000 arguments with a separator of 45,000 parts",
         "print(" + numbered(45'000, "1,") + "sep=" + numbered(45'000, "''+") + "str(''))",
         "far too large"},
        {"4000 names for a table of 64 columns",
         "a = (1, 1, 1, 1, 1, 1, 1, 1)\nv0 = [(a, a, a, a, a, a, a, a)]\n" +
             numbered(4000, "v{1} = v0\n"),
         "far too large"},
        {"4900 shifts of a wide number",
         "a: i16 = read()\nn: u16 = read() * 257\na = a" + numbered(4900, "<<n"), too_big},
        {"1000 signed products and quotients",
         "a: i16 = read() - 9\nb: i16 = read() - 9\n" + numbered(1000, "a = a * b // b\n"),
         too_big},
        {"1 MiB of assignments", cut_to_limit(numbered(270'000, "x=1;")), too_long},
        {"1 MiB of one sum", cut_to_limit("x=1\nx=x" + numbered(530'000, "+x")), too_long},
        {"1 MiB of distinct names", cut_to_limit(numbered(140'000, "v{0}=1\n")), too_long},
    };
}

}  // namespace iskra::test
