// Random choices that are the same with every compiler and standard library.
//
// C++ evaluates function arguments in any order, and braced lists from the left. So two choices in
// one expression always go in braces: `join({choice(), choice()})`.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

namespace iskra::differential {

class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    /// Both ends included.
    int between(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint32_t>(high - low + 1));
    }

    bool percent(int chance) { return between(0, 99) < chance; }

    template <typename Item>
    Item pick(std::initializer_list<Item> items) {
        return items.begin()[between(0, static_cast<int>(items.size()) - 1)];
    }

    template <typename Item>
    Item pick(const std::vector<Item>& items) {
        return items[between(0, static_cast<int>(items.size()) - 1)];
    }

    /// Mostly small numbers, and those at which flags and signs change.
    int byte() {
        if (percent(35)) return pick({0, 1, 127, 128, 255});
        if (percent(55)) return between(0, 9);
        return percent(30) ? pick({15, 16, 32, 64, 129, 254}) : between(0, 255);
    }

private:
    std::mt19937 engine_;
};

inline std::string join(std::initializer_list<std::string> parts) {
    std::string whole;
    for (const std::string& part : parts) whole += part;
    return whole;
}

}  // namespace iskra::differential
