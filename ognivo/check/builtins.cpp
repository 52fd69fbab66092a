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

constexpr Phrase kImport = phrase("start the program with 'from random import randint, randrange'");
constexpr Phrase kFormats = phrase("print it with a format: f\"{{n:b}}\" or f\"{{n:x}}\"");
constexpr Phrase kTables =
    phrase("there is no heap; keep a list of fixed length, such as [0] * 10");

constexpr std::array kReplacements{
    Replacement{"float", kWholeNumbers},
    Replacement{"round", kWholeNumbers},
    Replacement{"pow", phrase("write x ** n")},
    Replacement{"bin", kFormats},
    Replacement{"hex", kFormats},
    Replacement{"format", kFormats},
    Replacement{"sorted",
                phrase("sort it with loops:\nfor i in range(len(a)):\n    for j in range(i):\n"
                       "        if a[i] < a[j]:\n            a[i], a[j] = a[j], a[i]")},
    Replacement{"filter", phrase("write a 'for' loop with an 'if' inside it")},
    Replacement{"dict", kTables},
    Replacement{"set", kTables},
    Replacement{"bytearray", kTables},
    Replacement{"bytes", kTables},
    Replacement{"tuple", phrase("write the items out, (a, b), or make a list with list(a)")},
    Replacement{"sleep",
                phrase("frame(n) shows the screen for n/60 s, so frame(60) waits a second")},
    Replacement{"randint", kImport},
    Replacement{"randrange", kImport},
    Replacement{"random.randint", phrase("start the program with 'import random'")},
    Replacement{"random.randrange", phrase("start the program with 'import random'")},
    Replacement{"exit", kStopping},
    Replacement{"quit", kStopping},
    Replacement{"__name__",
                phrase("it stands only in the top-level line: if __name__ == \"__main__\":")},
};

constexpr auto kOtherPythonNames = std::to_array<std::string_view>(
    {"eval", "exec", "isinstance", "iter", "next", "oct", "open", "repr", "type"});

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
