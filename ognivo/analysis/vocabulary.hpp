// The words that mean something in every program, for an editor that looks at one word at a time.
#pragma once

#include <string_view>

namespace ognivo::analysis {

/// Any of Python's, since those that Ognivo lacks cannot be names either.
[[nodiscard]] bool is_keyword(std::string_view word);

/// A built-in function, or the list `screen`. A program may still give the name another meaning.
[[nodiscard]] bool is_builtin(std::string_view word);

}  // namespace ognivo::analysis
