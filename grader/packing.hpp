// Values as bytes, on their way to a job or back. Only the program that packed them ever unpacks
// them, so this is no file format.
#pragma once

#include <string>

namespace iskra::grader {

/// For the requests and answers of messages.hpp.
template <typename Value>
[[nodiscard]] std::string pack(const Value& value);

template <typename Value>
[[nodiscard]] Value unpack(const std::string& bytes);

}  // namespace iskra::grader
