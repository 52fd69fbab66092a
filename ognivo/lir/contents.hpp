// What the registers are known to hold at one place in the code.
#pragma once

#include <array>

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

class Contents {
public:
    /// Each is nothing if it is not known.
    struct Register {
        Value constant{};
        int copy_of = kNone;  // Another register.
        int cell = kNone;     // One that holds the same.

        bool operator==(const Register&) const = default;
    };

    [[nodiscard]] static Contents at_reset();

    [[nodiscard]] const Register& operator[](int r) const { return registers_[r]; }
    [[nodiscard]] bool are_equal(int first, int second) const;
    /// Whether Z is set exactly if the register is 0.
    [[nodiscard]] bool zero_flag_tells(int r) const { return compared_ == Pair{r, kNone}; }

    /// The constant that the instruction would leave in its register `a`, if that is known.
    [[nodiscard]] Value result_of(const Instruction& instruction) const;

    void apply(const Instruction& instruction, const Program& program);
    void forget_flags() { compared_ = kNothingCompared; }
    /// For the way that a JZ takes. Returns false if, for all that is known so far, it does not.
    [[nodiscard]] bool assume_zero_flag();
    /// Keeps what `other` knows too, and returns whether anything was lost.
    bool meet(const Contents& other);

private:
    using Pair = std::array<int, 2>;
    static constexpr Pair kNothingCompared{kNone, kNone};

    void forget(int r);
    void forget_cell(int cell);

    std::array<Register, kRegisterCount> registers_{};
    /// The registers that are equal if Z is set. With no second, the first is 0 then.
    Pair compared_ = kNothingCompared;
};

/// By block; nothing for one that cannot be reached.
[[nodiscard]] std::vector<std::optional<Contents>> contents_on_entry(const Function& fn,
                                                                     bool is_main,
                                                                     const Program& program);

}  // namespace ognivo::lir
