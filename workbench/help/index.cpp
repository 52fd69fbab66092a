#include "workbench/help/index.hpp"

#include <algorithm>

#include "workbench/text/characters.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench::help {

Index::Index(const Sources& given, bool core_only, const assembler::FileReader& read_include)
    : files_(given.begin(), given.end()),
      given_count_(given.size()),
      core_only_(core_only),
      assembly_(files_, read_include) {
    if (!given.empty() && syntax_of(given.front().name()) == Syntax::Ognivo)
        ognivo_.emplace(given.front(), core_only);
}

bool Index::is_of(const Sources& given, bool core_only) const {
    const auto is_same = [](const SourceFile& one, const SourceFile& other) {
        return one.name() == other.name() && one.text() == other.text();
    };
    return core_only == core_only_ && given.size() == given_count_ &&
           std::equal(given.begin(), given.end(), files_.begin(), is_same);
}

std::optional<int> Index::number_of(const std::string& name) const {
    const auto found = std::ranges::find(files_, name, &SourceFile::name);
    if (found == files_.end()) return std::nullopt;
    return static_cast<int>(found - files_.begin());
}

std::optional<Mention> Index::at(SourceLine line, int offset) const {
    if (offset < 0 || offset > length_of(files_[line.file].line(line.line))) return std::nullopt;
    const bool is_in_ognivo = is_ognivo(line.file);
    std::optional<Mention> mention =
        is_in_ognivo ? ognivo_->at(line.line, offset) : assembly_.at(line, offset);
    if (!mention) return std::nullopt;

    Meaning& meaning = mention->meaning;
    if (is_in_ognivo && meaning.kind == WordKind::Routine) {
        const Span label = assembly_.definition_of(meaning.word);
        if (label.line > 0) meaning.definition = label;
    }
    // The two languages do not see each other's names, but debug information has one list of both.
    if (!is_in_ognivo && ognivo_ && ognivo_->has_variable(meaning.debug_name))
        meaning.debug_name.clear();
    return mention;
}

std::vector<Meaning> Index::offers(const Gap& gap, const WordFilter& is_wanted) const {
    return is_ognivo(gap.span.file) ? ognivo_->offers(gap, is_wanted)
                                    : assembly_.offers(gap, is_wanted);
}

}  // namespace iskra::workbench::help
