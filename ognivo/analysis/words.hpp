// The names and keywords of a text, each with the symbol that it means.
#pragma once

#include <string>
#include <vector>

#include "common/source.hpp"
#include "ognivo/analysis/outline.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/front/token.hpp"

namespace ognivo::analysis {

struct Word {
    iskra::Span span{};
    std::string text{};
    int symbol = check::kNone;
};

/// In the order of the text. The tree lacks most words of a broken line, so those are looked up
/// from where they stand.
[[nodiscard]] std::vector<Word> find_words(const front::Tokens& tokens, const front::Module& module,
                                           const check::Facts& facts, const Outline& outline);

}  // namespace ognivo::analysis
