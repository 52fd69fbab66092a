#include "ognivo/check/builtins.hpp"

namespace ognivo::check {
namespace {

struct Replacement {
    std::string_view name;
    std::string_view hint;
};

constexpr std::string_view kWholeNumbers = "every value is a whole number already, so leave it out";
constexpr std::string_view kStopping =
    "a program stops at its last line; leave a loop with 'break'";

constexpr std::array kReplacements{
    Replacement{"input", "write x = read() in place of x = int(input())"},
    Replacement{"sum", "add the items up in a loop:\ntotal = 0\nfor x in a:\n    total += x"},
    Replacement{"abs", "no byte is negative; for abs(a - b), write a - b if a > b else b - a"},
    Replacement{"int", kWholeNumbers},
    Replacement{"float", kWholeNumbers},
    Replacement{"round", kWholeNumbers},
    Replacement{"bool", "write x != 0"},
    Replacement{"str", "give the number to print as it is: print(\"x =\", x)"},
    Replacement{"chr", "text is printed only from quotes: print(\"A\")"},
    Replacement{"pow", "write x * x for a square, and 1 << n for a power of two"},
    Replacement{"divmod", "write q, r = a // b, a % b"},
    Replacement{"list", "a list is made by a = [1, 2, 3] or a = [0] * 10"},
    Replacement{"enumerate", "write 'for i in range(len(a)):' and use a[i]"},
    Replacement{"zip", "write 'for i in range(len(a)):' and use a[i] and b[i]"},
    Replacement{"reversed", "write 'for i in range(len(a) - 1, -1, -1):' and use a[i]"},
    Replacement{"sleep", "frame(n) shows the screen for n/60 s, so frame(60) waits a second"},
    Replacement{"randint", "random() gives 0 to 255, so random() % 6 + 1 gives 1 to 6"},
    Replacement{"randrange", "random() gives 0 to 255, so random() % 6 gives 0 to 5"},
    Replacement{"exit", kStopping},
    Replacement{"quit", kStopping},
    Replacement{"__name__", "remove the test; the program starts at its first line"},
};

constexpr auto kOtherPythonNames = std::to_array<std::string_view>(
    {"all",    "any",    "bin", "bytearray",  "bytes", "dict", "eval", "exec",
     "filter", "format", "hex", "isinstance", "iter",  "map",  "next", "oct",
     "open",   "repr",   "set", "sorted",     "tuple", "type"});

}  // namespace

std::optional<std::string_view> replacement_for(std::string_view python_name) {
    for (const Replacement& replacement : kReplacements) {
        if (replacement.name == python_name) return replacement.hint;
    }
    for (const std::string_view name : kOtherPythonNames) {
        if (name == python_name) return "";
    }
    return std::nullopt;
}

}  // namespace ognivo::check
