// Pieces of source, put together with few brackets, so that precedence is tested too.
#pragma once

#include <cstdint>
#include <string>

namespace iskra::differential {

// clang-format off
enum Precedence : std::uint8_t {
    kConditional, kOr, kAnd, kNot, kComparison, kBitOr, kBitXor, kBitAnd, kShift, kSum, kProduct,
    kUnary, kPower, kAtom,
};
// clang-format on

struct Code {
    std::string text{};
    Precedence precedence = kAtom;
    /// The compiler may know its value, and so refuse it as a divisor, an index or an overflow.
    bool may_be_constant = false;

    /// In brackets, if it binds more loosely than that.
    [[nodiscard]] std::string at(int least) const {
        return precedence < least ? "(" + text + ")" : text;
    }
};

/// Written in braces, its parts are chosen from the left.
struct Operation {
    Code left;
    std::string sign;
    Code right;
};

[[nodiscard]] Code combine(const Operation& operation);
[[nodiscard]] Code conditional(const Code& test, const Code& if_true, const Code& if_false);
[[nodiscard]] Code decimal(int value);

/// Parts with commas between them.
struct Listing {
    std::string text{};

    void add(const std::string& part) { text.append(text.empty() ? "" : ", ").append(part); }
};

}  // namespace iskra::differential
