// The words of an Ognivo file, which is always a program's first.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ognivo/analysis/analysis.hpp"
#include "workbench/help/meaning.hpp"

namespace iskra::workbench::help {

class OgnivoNames {
public:
    OgnivoNames(const SourceFile& source, bool core_only);

    /// The word that a place is in, or touches at either end.
    [[nodiscard]] std::optional<Mention> at(int line, int offset) const;

    /// What could be typed there: the nearest scope first, and the keywords last.
    [[nodiscard]] std::vector<Meaning> offers(const Gap& gap, const WordFilter& is_wanted) const;

    /// At the top level.
    [[nodiscard]] bool has_variable(std::string_view word) const;

private:
    ognivo::analysis::Analysis analysis_;
    bool core_only_;
    int line_count_;
};

}  // namespace iskra::workbench::help
