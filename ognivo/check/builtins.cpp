#include "ognivo/check/builtins.hpp"

namespace ognivo::check {
namespace {

using iskra::phrase;
using iskra::Phrase;

struct Replacement {
    std::string_view name;
    Phrase hint;
};

constexpr Phrase kWholeNumbers = phrase("every value is a whole number already, so leave it out");
constexpr Phrase kStopping = phrase("a program stops at its last line; leave a loop with 'break'");

constexpr std::array kReplacements{
    Replacement{"input", phrase("write x = read() in place of x = int(input())")},
    Replacement{"sum",
                phrase("add the items up in a loop:\ntotal = 0\nfor x in a:\n    total += x")},
    Replacement{"abs",
                phrase("no byte is negative; for abs(a - b), write a - b if a > b else b - a")},
    Replacement{"int", kWholeNumbers},
    Replacement{"float", kWholeNumbers},
    Replacement{"round", kWholeNumbers},
    Replacement{"bool", phrase("write x != 0")},
    Replacement{"str", phrase("give the number to print as it is: print(\"x =\", x)")},
    Replacement{"chr", phrase("text is printed only from quotes: print(\"A\")")},
    Replacement{"pow", phrase("write x * x for a square, and 1 << n for a power of two")},
    Replacement{"divmod", phrase("write q, r = a // b, a % b")},
    Replacement{"list", phrase("a list is made by a = [1, 2, 3] or a = [0] * 10")},
    Replacement{"enumerate", phrase("write 'for i in range(len(a)):' and use a[i]")},
    Replacement{"zip", phrase("write 'for i in range(len(a)):' and use a[i] and b[i]")},
    Replacement{"reversed", phrase("write 'for i in range(len(a) - 1, -1, -1):' and use a[i]")},
    Replacement{"sleep",
                phrase("frame(n) shows the screen for n/60 s, so frame(60) waits a second")},
    Replacement{"randint", phrase("random() gives 0 to 255, so random() % 6 + 1 gives 1 to 6")},
    Replacement{"randrange", phrase("random() gives 0 to 255, so random() % 6 gives 0 to 5")},
    Replacement{"exit", kStopping},
    Replacement{"quit", kStopping},
    Replacement{"__name__", phrase("remove the test; the program starts at its first line")},
};

constexpr auto kOtherPythonNames = std::to_array<std::string_view>(
    {"all",    "any",    "bin", "bytearray",  "bytes", "dict", "eval", "exec",
     "filter", "format", "hex", "isinstance", "iter",  "map",  "next", "oct",
     "open",   "repr",   "set", "sorted",     "tuple", "type"});

}  // namespace

std::optional<Phrase> replacement_for(std::string_view python_name) {
    for (const Replacement& replacement : kReplacements) {
        if (replacement.name == python_name) return replacement.hint;
    }
    for (const std::string_view name : kOtherPythonNames) {
        if (name == python_name) return Phrase{};
    }
    return std::nullopt;
}

}  // namespace ognivo::check
