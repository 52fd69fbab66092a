// The second stage: from tokens to a syntax tree.
#pragma once

#include <optional>

#include "common/diagnostic.hpp"
#include "common/source.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::front {

/// Call it even if the lexer reported errors. After a mistake it goes on from the next line, so
/// the tree is always fit to check.
[[nodiscard]] Module parse(const Tokens& tokens, iskra::Diagnostics& diagnostics);

/// In the lenient manner: each broken line gives a guess at what it binds, and every block is kept.
/// The tree is fit for resolving names and finding constants, and has no doubtful names.
[[nodiscard]] Module parse_leniently(const Tokens& tokens);

/// Reads a whole text as one expression, such as a breakpoint's condition; spaces around it do not
/// matter. Only the syntax is judged: names are not looked up, a number may be above 255, and
/// `[0x80]` is a List of one item. Gives nothing if `diagnostics` holds an error afterwards.
[[nodiscard]] std::optional<Expression> parse_expression(const iskra::SourceFile& source,
                                                         iskra::Diagnostics& diagnostics);

}  // namespace ognivo::front
