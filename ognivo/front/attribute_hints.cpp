#include "ognivo/front/attribute_hints.hpp"

#include <array>
#include <string>

namespace ognivo::front {
namespace {

/// The first row that fits is used.
struct AttributeHint {
    std::string_view receivers;   // Modules, or a kind of value in angle brackets.
    std::string_view attributes;  // Empty for any.
    std::string_view hint;
};

constexpr auto kAttributeHints = std::to_array<AttributeHint>({
    {"time", "sleep", "frame(n) shows the screen for n/60 s, so frame(60) waits a second"},
    // Not every attribute, since `time` is as likely to be a variable.
    {"time datetime",
     "time time_ns clock monotonic perf_counter process_time localtime datetime now",
     "there is no clock; frame(n) waits n/60 s, so count the frames"},

    {"random", "choice", "pick an item of a list with a[random() % len(a)]"},
    {"random", "shuffle sample",
     "to shuffle a list, swap each item with a random one:\n"
     "for i in range(len(a)):\n    j = random() % (i + 1)\n    a[i], a[j] = a[j], a[i]"},
    {"random", "seed", "the seed is set outside the program, with --seed"},
    {"random", "random uniform", "there are no fractions; random() < 64 is true one time in four"},
    {"random", "randint", "random() gives 0 to 255, so random() % 6 + 1 gives 1 to 6"},
    {"random", "", "random() gives 0 to 255, so random() % 6 gives 0 to 5"},

    {"math", "sqrt isqrt",
     "count up to the whole root of x:\n"
     "r = 0\nwhile r < 15 and (r + 1) * (r + 1) <= x:\n    r += 1"},
    {"math", "gcd", "this loop leaves the answer in x:\nwhile y:\n    x, y = y, x % y"},
    {"math", "floor trunc", "x // y rounds down already"},
    {"math", "ceil", "to divide and round up, write x // y + (x % y != 0)"},
    {"math", "pow", "write x * x for a square, and 1 << n for a power of two"},
    {"math", "inf", "the largest value is 255"},
    {"math", "",
     "every value is a whole number from 0 to 255; write a loop, or keep a table in a list"},

    {"sys os", "exit _exit", "a program stops at its last line; leave a loop with 'break'"},
    {"sys", "stdout stderr", "write print(x, end=\"\")"},
    {"sys", "stdin argv", "read() gives the next input number"},
    {"os", "system", "there is no operating system; clear() puts out every pixel"},
    {"sys os", "", "there is no operating system and there are no files; use read() and print()"},
    {"turtle pygame tkinter", "",
     "draw on the 8 by 8 screen with plot(x, y), unplot(x, y) and clear(), and show it with "
     "frame(n)"},
    {"keyboard msvcrt", "",
     "keys() gives the keys held: 1 up, 2 down, 4 left, 8 right, 16 A, 32 B"},
    {"screen", "clear fill", "clear() puts out every pixel"},
    {"numpy np", "", "make a list with a = [0] * 10, and work on its items in a loop"},

    {"<text>", "format", "put the values in an f-string: print(f\"x = {x}\")"},
    {"<text>", "join", "print the items one by one:\nfor x in a:\n    print(x, end=\" \")"},
    {"<text>", "split strip rstrip lstrip splitlines",
     "text is not a value; the input is numbers, and each read() gives the next"},
    {"<text>",
     "upper lower title capitalize swapcase replace startswith endswith find center ljust rjust "
     "zfill encode decode isdigit isalpha isupper islower isspace",
     "text is not a value and stands only in print and ord, so write it as it should appear"},
    {"<text>", "", "text is not a value: it stands only in print and ord"},

    {"<number>", "bit_length",
     "count the shifts that make x zero:\nn = 0\nwhile x:\n    x >>= 1\n    n += 1"},
    {"<number>", "bit_count",
     "add up the bits of x:\nn = 0\nwhile x:\n    n += x & 1\n    x >>= 1"},
    {"<number>", "to_bytes from_bytes is_integer real imag",
     "every value is one byte already, so leave this out"},
    {"<number>", "", "a number has only operators, such as + - * // % & | ^ << >>"},

    {"<turtle>", "forward backward left right goto penup pendown",
     "there is no turtle; keep its place in x and y, and draw with plot(x, y)"},
    {"<dict>", "get items keys values add",
     "there are no dictionaries or sets; keep a list, and use the key as its index"},

    {"<list>", "append extend insert",
     "make the list at its full length, a = [0] * 10, and count its items:\na[n] = x\nn += 1"},
    {"<list>", "pop remove",
     "a list keeps its length, so count the items in use; to take the last, write:\n"
     "n -= 1\nx = a[n]"},
    {"<list>", "sort",
     "sort it with loops:\nfor i in range(len(a)):\n    for j in range(i):\n"
     "        if a[i] < a[j]:\n            a[i], a[j] = a[j], a[i]"},
    {"<list>", "reverse",
     "swap the items in a loop:\nfor i in range(len(a) // 2):\n    j = len(a) - 1 - i\n"
     "    a[i], a[j] = a[j], a[i]"},
    {"<list>", "count", "count them in a loop:\nn = 0\nfor item in a:\n    n += item == x"},
    {"<list>", "index", "search in a loop:\ni = 0\nwhile i < len(a) and a[i] != x:\n    i += 1"},
    {"<list>", "clear fill",
     "a list keeps its length; to zero it, write:\nfor i in range(len(a)):\n    a[i] = 0"},
    {"<list>", "copy",
     "make a second list, and copy the items:\nfor i in range(len(a)):\n    b[i] = a[i]"},
    {"<list>", "length size len", "write len(a)"},
    {"<list>", "", "a list has only a[i] and len(a); write a loop for the rest"},
});

bool lists_word(std::string_view words, std::string_view word) {
    return (" " + std::string(words) + " ").find(" " + std::string(word) + " ") !=
           std::string::npos;
}

// Empty if no row fits.
std::string_view attribute_row(std::string_view receiver, std::string_view attribute) {
    for (const AttributeHint& row : kAttributeHints) {
        if (!lists_word(row.receivers, receiver)) continue;
        if (row.attributes.empty() || lists_word(row.attributes, attribute)) return row.hint;
    }
    return {};
}

}  // namespace

std::string_view hint_for_attribute(const Expression& receiver, std::string_view attribute) {
    using enum Expression::Kind;
    if (receiver.kind == Text || receiver.kind == Format) return attribute_row("<text>", attribute);
    if (receiver.kind == List) return attribute_row("<list>", attribute);

    const std::string_view of_module =
        receiver.kind == Name ? attribute_row(receiver.text, attribute) : "";
    if (!of_module.empty()) return of_module;

    if (receiver.kind == Call && receiver.text == "keys")
        return attribute_row("keyboard", attribute);

    for (const AttributeHint& row : kAttributeHints) {
        const bool is_of_value = row.receivers.starts_with('<') && !row.attributes.empty();
        if (is_of_value && lists_word(row.attributes, attribute)) return row.hint;
    }
    if (receiver.kind != Name) return attribute_row("<number>", attribute);
    return "there are no objects or modules; use variables, lists and functions";
}

}  // namespace ognivo::front
