// A breakpoint's condition, as the debugger sees it: something to evaluate. The emulator knows no
// language to write one in; driver/condition.hpp makes one of an Ognivo expression.
#pragma once

#include <functional>
#include <string_view>

#include "common/result.hpp"
#include "emulator/debug/storage.hpp"

namespace iskra {

/// What a condition is evaluated in.
struct Scope {
    Storage storage;
    std::string_view function;  // Whose variables hide the globals.
};

/// Holds unless it gives 0. Fails where there is no value: a variable is optimised out, an index is
/// out of range.
using Condition = std::function<Result<int>(const Scope&)>;

}  // namespace iskra
