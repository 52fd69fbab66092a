// Values as bytes, on their way to a job or back. Only the program that packed them ever unpacks
// them, so this is no file format.
#pragma once

#include <string>

namespace iskra::grader {

/// For a `Submission`, and for what is in messages.hpp. Of a program's debug
/// information, it keeps only what names the line and the cause of a stop.
template <typename Value>
[[nodiscard]] std::string pack(const Value& value);

template <typename Value>
[[nodiscard]] Value unpack(const std::string& bytes);

}  // namespace iskra::grader
