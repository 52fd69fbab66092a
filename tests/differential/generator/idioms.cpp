#include "tests/differential/generator/idioms.hpp"

#include <fmt/core.h>

#include "tests/differential/generator/code.hpp"

namespace iskra::differential {
namespace {

// "[3, 0, 2]"
std::string list_below(Dice& dice, int limit, int length) {
    Listing items;
    for (int i = 0; i < length; ++i) items.add(std::to_string(dice.between(0, limit - 1)));
    return "[" + items.text + "]";
}

Idiom sums(Dice& dice) {
    return dice.pick<Idiom>({
        {10, "$x = $x << 1 | $y >> 7"},
        {14, "$x = $x << 1 | $y >> 7\n$y <<= 1"},
        {14, "$x = $x >> 1 | $y << 7\n$y += $k"},
        {15, "if $x & 0x80:\n    $x = $x << 1 ^ $b\nelse:\n    $x <<= 1"},
        {12, "$x += $y\n$y ^= $x\n$z -= $k"},
        {12, "$x = ($x + $k) & $m\nprint($x)"},
        {12, "$x, $y = $y, $x + $y + $k"},
        {10, "$x += $e"},
        {14, "$x = $x * 5 + $k\n$y ^= $x >> $l"},
        {14, "$x += $y * $z"},
        {14, "$y += $x // 10\n$x %= 10"},
        {14, "$A = $x\n$B = $y\nif $A < $B:\n    $A += $b\n$x = $A - $B"},
        {26,
         "$A = $x\n$B = $y\n$G = $B - $A if $A < $B else $A - $B\n$z = max($z, $G)\n"
         "$S = 1 if $A < $B else $b\n$x ^= $S\n$y -= $S"},
        {24,
         "$A = $x\nif $A != $k:\n    if $A & 1:\n        $x = 3 * $A + 1\n"
         "    else:\n        $x = $A >> 1"},
    });
}

Idiom tests(Dice& dice) {
    const std::string test = dice.pick({
        "$k <= $x <= $k + $b % 99",
        "$k <= $x & 15 <= 9",
        "$y <= $x <= $z",
        "$y <= $x < $y + $k",
        "$y <= $x <= $y + $k",
        "not $r <= $x < $r + $k",
        "$x == 0 or $x == 7",
        "$x == $r or $x == $s or $x == $k",
        "$x or $y or $z",
        "not ($x or $y)",
        "$x & 0x80",
        "not $x & 0x80",
    });
    return {15, join({"if ", test, ":\n    ",
                      dice.pick({"$z += $k", "$x = $r", "$y -= 1", "print($x)", "plot($x, $r)"})})};
}

Idiom key_tests(Dice& dice) {
    Idiom idiom{2, "$K = keys()"};
    const char* next = dice.pick({"if", "if", "elif"});
    const int first = dice.pick({0, 0, 0, 2});
    const int count = dice.between(2, 4);
    for (int i = 0; i < count; ++i) {
        const char* guard = dice.pick({"", "", "", i % 2 == 0 ? " and $x > 0" : " and $x < 7"});
        idiom.body += fmt::format("\n{} $K & {}{}:\n    ${} {}= 1", i == 0 ? "if" : next,
                                  1 << (first + i), guard, "xxyy"[i], "-+-+"[i]);
        idiom.bytes += 9;
    }
    return idiom;
}

// Equality tests of one value. In its `arm`, {0} is a number, {1} a letter and {2} a text.
Idiom chain(Dice& dice) {
    const Idiom arm = dice.pick<Idiom>({{5, "$y = {0}"},
                                        {5, "return {0}"},
                                        {5, "return {0}"},
                                        {8, "$y = {0}; $z = {0} ^ $k"},
                                        {6, "print('{1}', end='')"},
                                        {7, "print('{1}')"},
                                        {10, "print({2})"}});
    const auto write_arm = [&] {
        const int number = dice.byte();
        const char letter = static_cast<char>(dice.between('A', 'Z'));
        const char* text = dice.pick({"$t", "$u", "'up'", "'no'", "'да'", "'go'"});
        return "\n    " + fmt::format(fmt::runtime(arm.body), number, letter, text);
    };
    const int count = dice.between(3, dice.percent(50) ? 5 : 9);
    const bool is_dense = dice.percent(60);
    std::vector<int> cases{dice.pick({0, 0, 1, 2})};
    while (std::ssize(cases) < count)
        cases.push_back(cases.back() + (is_dense ? 1 : dice.between(1, 5)));
    // The value reaches every case, and mostly something beyond them.
    int mask = 3;
    while (mask < cases.back()) mask = 2 * mask + 1;
    const std::string value = join({dice.pick({"$x", "$x", "keys()", "random()"}), " & ",
                                    std::to_string(dice.percent(10) ? 255 : mask)});
    if (dice.percent(25)) std::swap(cases[0], cases[dice.between(1, count - 1)]);

    std::string arms;
    for (const int constant : cases)
        arms += fmt::format("{}if $K == {}:{}", arms.empty() ? "" : "\nel", constant, write_arm());
    const bool has_else = dice.percent(50);
    if (has_else) arms += "\nelse:" + write_arm();
    const int bytes = 8 + arm.bytes * count;
    if (!arm.body.starts_with("return")) return {bytes, "$K = " + value + "\n" + arms};

    std::string function = "def $F($K):\n    ";
    for (const char c : has_else ? arms : arms + "\nreturn $r")
        function += c == '\n' ? "\n    " : std::string(1, c);
    return {bytes, "$y += $F(" + value + ")", function};
}

Idiom texts(Dice& dice) {
    return dice.pick<Idiom>({
        {14, "print($t)"},
        {18, "print($t, $x)"},
        {26, "print($t, end=' ')\nprint($u)"},
        {30, "if $c:\n    print($t)\nelse:\n    print($u)"},
        {30, "print($t if $x & $k else $u)"},
    });
}

Idiom drawing(Dice& dice) {
    return dice.pick<Idiom>({
        {18, "clear()\nscreen[$r] = $x\nscreen[$s] = $b"},
        {22, "clear()\nscreen[0] = 255\nscreen[7] = 255\nscreen[$x & 7] |= $y"},
        {24, "clear()\nfor $I in range(8):\n    screen[$I] = $x + $I"},
        {26, "clear()\nfor $I in range($k):\n    plot($x, $I)"},
        {18, "for $I in range($k):\n    plot($x + $I, $y)"},
        {16, "for $I in range(3):\n    plot($x + $I, $r)"},
        {20, "plot($x, $y)\nplot($x + 1, $y)\nplot($x + 2, $y)"},
        {16, "$X = $x & 3\nplot($X, $r)\nplot($X + 1, $r)\nplot($X + 2, $r)"},
        {20, "clear()\nplot($x, $r)\nplot($y, $s)\nframe(1)"},
        {10, "plot($x, $y)"},
    });
}

Idiom lookups(Dice& dice) {
    const int length = dice.between(3, 6);
    // Now and then an item is no index of the other list, and the program traps when it gets there.
    const std::string indexes = list_below(dice, dice.percent(15) ? length + 1 : length, 4);
    const std::string tables = "$T = " + indexes + "\n$L = " + list_below(dice, 256, length);
    return dice.pick<Idiom>({
        {22, "$y ^= $L[$T[$x & 3]]", tables},
        {28, "$L[$T[$x & 3]] += $y\nprint($L[$k % 3])", tables},
        {28, "for $I in $T:\n    $x += $L[$I]", tables},
        {32,
         "$B = 0\nfor $I in range(1, 3):\n    if $L[$I] < $L[$B]:\n        $B = $I\n$L[$B] += $x",
         tables},
        {34, "for $I in range(4):\n    $L[$T[$I]] ^= $x\n    $x += $L[$I % 3]", tables},
    });
}

Idiom loops(Dice& dice) {
    const int rows = dice.between(2, 3);
    const int columns = dice.between(2, 4);
    const std::string matrix =
        fmt::format("$N = {}\n$M = {}", columns, list_below(dice, 10, rows * columns));
    const std::string nest =
        fmt::format("for $I in range({}):\n    for $J in range($N):\n        ", rows);
    return dice.pick<Idiom>({
        {30, nest + "$x += $M[$I * $N + $J]", matrix},
        {38, nest + "$M[$I * $N + $J] += $x + $J\n    print($M[$I * $N])", matrix},
        {42, nest + "if $M[$I * $N + $J] > $x & 7:\n            plot($J, $I)", matrix},
        {24, "for $I in range($k + 4):\n    if $I % 3 == 0:\n        $x += $I"},
        {22, "for $I in range($r, 10):\n    $x = $x * 2 + $I % 3"},
        {26, "for $I in range(1, 9):\n    if $I % ($k + 1) == 1:\n        print($I ^ $x)"},
    });
}

Idiom calls(Dice& dice) {
    const std::string show = "def $F($A):\n    print($A, end=' ')\n    screen[$r] ^= $A";
    const std::string base = dice.pick({"$N < 2:\n        return $N", "$N < 2:\n        return $k",
                                        "$N <= $k % 3 + 1:\n        return $N + $b"});
    return dice.pick<Idiom>({
        {24, "$F($x)\nfor $I in range($k):\n    $x += $I\n    $F($x)", show},
        {24, "if $c:\n    $F($x)\nelse:\n    $y += $k\n    $F($y)", show},
        {26, "$F($r)\n$x += $F($s) + $F($y & 7)",
         "def $F($A):\n    screen[$A] += $b\n    print($k)\n    return keys()"},
        {36, "$y += $F($x & 7)",
         "def $F($N):\n    if " + base + "\n    return $F($N - 1) + $F($N - 2)"},
        {36, "$F($x & 3)",
         "def $F($N):\n    if $N == 0:\n        return\n"
         "    $F($N - 1)\n    print($N)\n    $F($N - 1)"},
    });
}

}  // namespace

Idiom any_idiom(Dice& dice) {
    return dice.pick({sums, sums, sums, tests, tests, key_tests, chain, chain, texts, texts,
                      drawing, drawing, drawing, lookups, loops, calls, calls})(dice);
}

Idiom game_idiom(Dice& dice) {
    return dice.pick<Idiom>({
        {30, "if $P == 0 or $P == 7:\n    $D = -$D\n$P += $D\nplot($P, $y)", "$P = $k\n$D = 1"},
        {30, "$P += $D\nif not 0 < $P < 7:\n    $D = -$D\nplot($r, $P)", "$P = $k\n$D = -1"},
        {28, "if $P == 0:\n    $D = 1\nif $P == 6:\n    $D = -1\n$P += $D\n$x ^= $P",
         "$P = $r\n$D = 1"},
        {16, "$P = ($P + 1) % 8\nplot($P, $y)", "$P = $r"},
        {16, "$P = ($P - 1) & 7\nscreen[$P] = $x", "$P = $r"},
        {14, "$P += $k\nplot($x, $P)", "$P = $b"},
        {20, "$P += 1\nif $P == 8:\n    $P = 0\nplot($P, $s)", "$P = $r"},
        {24, "$P -= 1\nif $P == 0:\n    $P = $l\n    $x += 1\nplot($x, $P)", "$P = $k"},
    });
}

}  // namespace iskra::differential
