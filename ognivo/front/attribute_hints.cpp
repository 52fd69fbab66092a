#include "ognivo/front/attribute_hints.hpp"

#include <array>
#include <string>

namespace ognivo::front {
namespace {

using iskra::phrase;
using iskra::Phrase;

/// The first row that fits is used.
struct AttributeHint {
    std::string_view receivers;   // Modules, or a kind of value in angle brackets.
    std::string_view attributes;  // Empty for any. A star stands for the import of the module.
    Phrase hint;
};

constexpr Phrase kTextHint =
    phrase("a text never changes; go through its characters with 'for c in text:'");

constexpr auto kAttributeHints = std::to_array<AttributeHint>({
    {"time", "sleep *",
     phrase("frame(n) shows the screen for n/60 s, so frame(60) waits a second")},
    // Not every attribute, since `time` is as likely to be a variable.
    {"time datetime",
     "time time_ns clock monotonic perf_counter process_time localtime datetime now",
     phrase("there is no clock; frame(n) waits n/60 s, so count the frames")},

    {"random", "choice", phrase("pick an item of a list with a[randrange(len(a))]")},
    {"random", "shuffle sample",
     phrase("to shuffle a list, swap each item with a random one:\n"
            "for i in range(len(a)):\n    j = randint(0, i)\n    a[i], a[j] = a[j], a[i]")},
    {"random", "seed", phrase("the seed is set outside the program, with --seed")},
    {"random", "random uniform",
     phrase("there are no fractions; randrange(100) < 25 is true one time in four")},
    {"random", "", phrase("the module 'random' has only randint(a, b) and randrange(n)")},

    {"math", "sqrt isqrt",
     phrase("count up to the whole root of x:\n"
            "r = 0\nwhile r < 15 and (r + 1) * (r + 1) <= x:\n    r += 1")},
    {"math", "gcd", phrase("this loop leaves the answer in x:\nwhile y:\n    x, y = y, x % y")},
    {"math", "floor trunc", phrase("x // y rounds down already")},
    {"math", "ceil", phrase("to divide and round up, write x // y + (x % y != 0)")},
    {"math", "pow", phrase("write x ** n")},
    {"math", "factorial",
     phrase("multiply in a loop:\nf: u16 = 1\nfor i in range(2, n + 1):\n    f *= i")},
    {"math", "inf", phrase("the largest byte is 255, and the largest u16 is 65535")},
    {"math", "", phrase("there are only whole numbers; write a loop, or keep a table in a list")},

    {"sys os", "exit _exit", phrase("a program stops at its last line; leave a loop with 'break'")},
    {"sys", "stdout stderr", phrase("write print(x, end=\"\")")},
    {"sys", "stdin argv", phrase("read() gives the next input number")},
    {"os", "system", phrase("there is no operating system; clear() puts out every pixel")},
    {"sys os", "",
     phrase("there is no operating system and there are no files; use read() and print()")},
    {"turtle pygame tkinter", "",
     phrase("draw on the 8 by 8 screen with plot(x, y), unplot(x, y) and clear(), and show it with "
            "frame(n)")},
    {"keyboard msvcrt", "",
     phrase("keys() gives the keys held: 1 up, 2 down, 4 left, 8 right, 16 A, 32 B")},
    {"screen", "clear fill", phrase("clear() puts out every pixel")},
    {"numpy np", "", phrase("make a list with a = [0] * 10, and work on its items in a loop")},

    {"<text>", "format", phrase("put the values in an f-string: print(f\"x = {{x}}\")")},
    {"<text>", "join",
     phrase("print the items, with what goes between them as sep:\nprint(*a, sep=\" \")")},
    {"<text>", "split strip rstrip lstrip splitlines",
     phrase("the input is numbers: write int(input()), or a, b = map(int, input().split())")},
    {"<text>", "upper lower title capitalize swapcase",
     phrase("change one letter at a time: chr(ord(c) - 32) is the capital of a small letter, and + "
            "32 goes back")},
    {"<text>", "isdigit isalpha isalnum isupper islower isspace",
     phrase("compare the character: \"0\" <= c <= \"9\", or c in \"aeiou\"")},
    {"<text>", "center ljust rjust zfill",
     phrase("give a width in an f-string: {{x:>5}}, {{x:<5}}, {{x:^5}} or {{x:05}}")},
    {"<text>", "replace startswith endswith find encode decode", kTextHint},
    {"<text>", "", kTextHint},

    {"<number>", "bit_length",
     phrase("count the shifts that make x zero:\nn = 0\nwhile x:\n    x >>= 1\n    n += 1")},
    {"<number>", "bit_count",
     phrase("add up the bits of x:\nn = 0\nwhile x:\n    n += x & 1\n    x >>= 1")},
    {"<number>", "to_bytes from_bytes is_integer real imag",
     phrase("every number is whole; divmod(x, 256) gives the two bytes of a u16")},
    {"<number>", "", phrase("a number has only operators, such as + - * // % & | ^ << >>")},

    {"<turtle>", "forward backward left right goto penup pendown",
     phrase("there is no turtle; keep its place in x and y, and draw with plot(x, y)")},
    {"<dict>", "get items keys values add",
     phrase("there are no dictionaries or sets; keep a list, and use the key as its index")},

    {"<list>", "append extend insert",
     phrase(
         "make the list at its full length, a = [0] * 10, and count its items:\na[n] = x\nn += 1")},
    {"<list>", "pop remove",
     phrase("a list keeps its length, so count the items in use; to take the last, write:\n"
            "n -= 1\nx = a[n]")},
    {"<list>", "sort",
     phrase("sort it with loops:\nfor i in range(len(a)):\n    for j in range(i):\n"
            "        if a[i] < a[j]:\n            a[i], a[j] = a[j], a[i]")},
    {"<list>", "reverse",
     phrase("go through it with 'for x in reversed(a):', or make it anew:\na = list(reversed(a))")},
    {"<list>", "count", phrase("add up the matches:\nn = sum(item == x for item in a)")},
    {"<list>", "index",
     phrase("search in a loop:\ni = 0\nwhile i < len(a) and a[i] != x:\n    i += 1")},
    {"<list>", "clear fill",
     phrase("a list keeps its length; to zero it, write:\nfor i in range(len(a)):\n    a[i] = 0")},
    {"<list>", "copy", phrase("make a new list of its items:\nb = list(a)")},
    {"<list>", "length size len", phrase("write len(a)")},
    {"<list>", "", phrase("a list has no methods; write a loop")},
});

bool lists_word(std::string_view words, std::string_view word) {
    return (" " + std::string(words) + " ").find(" " + std::string(word) + " ") !=
           std::string::npos;
}

// Empty if no row fits.
Phrase attribute_row(std::string_view receiver, std::string_view attribute) {
    for (const AttributeHint& row : kAttributeHints) {
        if (!lists_word(row.receivers, receiver)) continue;
        if (row.attributes.empty() || lists_word(row.attributes, attribute)) return row.hint;
    }
    return {};
}

}  // namespace

bool is_in_random(std::string_view name) {
    return name == "randint" || name == "randrange";
}

Phrase hint_for_module(std::string_view module, std::string_view attribute) {
    return attribute_row(module, attribute.empty() ? "*" : attribute);
}

Phrase hint_for_attribute(const Expression& receiver, std::string_view attribute) {
    using enum Expression::Kind;
    if (receiver.kind == Text || receiver.kind == Format) return attribute_row("<text>", attribute);
    if (receiver.kind == List) return attribute_row("<list>", attribute);

    const Phrase of_module =
        receiver.kind == Name ? attribute_row(receiver.text, attribute) : Phrase{};
    if (!of_module.empty()) return of_module;

    if (receiver.kind == Call && receiver.text == "keys")
        return attribute_row("keyboard", attribute);

    for (const AttributeHint& row : kAttributeHints) {
        const bool is_of_value = row.receivers.starts_with('<') && !row.attributes.empty();
        if (is_of_value && lists_word(row.attributes, attribute)) return row.hint;
    }
    if (receiver.kind != Name && receiver.kind != Item) return attribute_row("<number>", attribute);
    return phrase("there are no objects or modules; use variables, lists and functions");
}

}  // namespace ognivo::front
