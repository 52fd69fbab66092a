// Where the tables that a program makes are kept. There is no heap, so room is set aside for each
// place in the source that makes one: a *site*.
//
// In Python a site makes a new table each time that it runs. One copy is enough if the last table
// is no longer in use by then. Otherwise the site has several: one for each run, if those can be
// counted; or else one more than there are variables that could hold on to an old table, and it
// takes a copy that none of them does.
#pragma once

#include <cstdint>
#include <vector>

#include "ognivo/check/types.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

struct Site {
    enum class Placement : std::uint8_t {
        Preset,  // It lies in the image, items and all, and takes no code.
        Fixed,   // It is always made in the same place.
        Next,    // It is made in the next free part of its room.
    };

    const front::Expression* expression = nullptr;
    Placement placement = Placement::Preset;
    bool runs_once = false;  // So that its constant items can lie in the image.
    int family = kNone;      // Unless it is preset.
    int room = 0;            // How many items it makes in one run of its family.
};

/// A variable, or an expression whose value waits while more code runs, that can hold a table.
struct Holder {
    int symbol = kNone;
    const front::Expression* expression = nullptr;  // If there is no symbol.
    TypeId type = 0;
};

/// A site, with the sites that make its rows, and theirs. They are made and given up together.
struct Family {
    std::vector<int> sites{};  // The outermost first.
    int copies = 1;
    bool takes_turns = false;  // Each run takes the next copy; otherwise one that is not held.
    std::vector<Holder> holders{};
};

struct Storage {
    std::vector<Site> sites{};
    std::vector<Family> families{};
};

}  // namespace ognivo::check
