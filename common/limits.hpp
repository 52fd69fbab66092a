// The limits on input that the manual states. Past one comes an error that names it.
#pragma once

#include <cstddef>

namespace iskra::limits {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

inline constexpr std::size_t kSourceBytes = kMebibyte;  // Also for a cases file.
inline constexpr std::size_t kDebugFileBytes = 16 * kMebibyte;
inline constexpr int kShapeDepth = 32;   // Of the tables in one variable of a debug file,
inline constexpr int kShapeParts = 256;  // and the shapes that describe it.
inline constexpr std::size_t kKeptOutputBytes = 16 * kMebibyte;
inline constexpr int kNesting = 100;             // Of brackets, blocks, macros and includes.
inline constexpr std::size_t kNameLength = 255;  // Of an Ognivo name.
inline constexpr std::size_t kTokens = 200'000;  // Of an Ognivo file.
inline constexpr int kAssemblyStatements = 100'000;
inline constexpr std::size_t kAssemblyOperandTokens = 300'000;  // In all, after expansion.
inline constexpr std::size_t kIncludedFiles = 1000;
inline constexpr std::size_t kExpandedTextBytes = 4 * kMebibyte;  // Added by macros and includes.
inline constexpr int kReportedErrors = 20;

}  // namespace iskra::limits
