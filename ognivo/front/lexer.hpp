// The first stage: from text to tokens, by Python's lexical rules.
#pragma once

#include "common/diagnostic.hpp"
#include "common/source.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

/// Takes any bytes at all, as file 0 of the build. Even after errors the tokens are fit to parse:
/// each line ends in a Newline, each Indent has its Dedent, nesting is within the limit, and End
/// comes last.
[[nodiscard]] Tokens tokenize(const iskra::SourceFile& source, iskra::Diagnostics& diagnostics);

/// Likewise, in the lenient manner. A text that is past a limit has no tokens but End, and no code.
[[nodiscard]] Scanned tokenize_leniently(const iskra::SourceFile& source);

}  // namespace ognivo::front
