// Assembly labels for a program's names.
//
// A program may call things `R0`, `OUT`, `L1` or `__plot`, and two functions may each have an `x`.
// A prefix keeps its names apart from assembly's own (`v_x`, `v_fib_n`, `f_fib`), and a number
// settles whatever clash remains (`v_x_2`).
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::target {

/// The same program always gets the same labels. The arguments are indexes into it.
class Labels {
public:
    explicit Labels(const ir::Program& program);

    [[nodiscard]] const std::string& variable(int index) const { return variables_[index]; }

    /// `SCREEN` for the built-in list.
    [[nodiscard]] const std::string& list(int index) const { return lists_[index]; }

    /// For an assembly routine, the symbol to CALL, which the linker binds to it.
    [[nodiscard]] const std::string& function(int index) const { return functions_[index]; }

    /// A label unlike any other so far: `stem` itself if that is free. The stem must start with a
    /// letter, and be no register.
    [[nodiscard]] std::string fresh(std::string_view stem);

private:
    std::unordered_map<std::string, int> uses_;  // How often each name has been asked for.
    std::vector<std::string> variables_;
    std::vector<std::string> lists_;
    std::vector<std::string> functions_;
};

}  // namespace ognivo::target
