// What a check is worth. Counting in hundredths keeps every sum exact.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace iskra::grader {

struct Points {
    std::int64_t hundredths = 0;

    constexpr Points& operator+=(Points more) {
        hundredths += more.hundredths;
        return *this;
    }

    auto operator<=>(const Points&) const = default;
};

inline constexpr Points kOnePoint{100};

/// With no more decimals than it needs: "2", "2.5", "0.25".
[[nodiscard]] std::string to_text(Points points, char decimal_mark = '.');

}  // namespace iskra::grader
