// The passages that real programs are made of, as patterns. `$` and a letter is a blank, which
// stands for the same thing throughout one idiom:
//
//     $x $y $z  variables      $k $l  from 1 to 7     $b  a byte      $e  an expression
//     $t $u     texts          $r $s  from 0 to 7     $m  a mask      $c  a condition
//
// A capital letter stands for a new name.
#pragma once

#include <string>

#include "tests/differential/harness/dice.hpp"

namespace iskra::differential {

struct Idiom {
    int bytes = 0;  // Roughly what it comes to at -Os.
    std::string body{};
    std::string setup{};  // What the body needs at the top of the program.
};

/// One that may stand anywhere, and any number of times.
[[nodiscard]] Idiom any_idiom(Dice& dice);

/// One that keeps variables of its own from round to round, and so cannot stand in a function.
[[nodiscard]] Idiom game_idiom(Dice& dice);

}  // namespace iskra::differential
