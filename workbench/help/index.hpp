// The words of a whole program, as it is typed. It takes no build, and minds no errors.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "workbench/help/assembly_names.hpp"
#include "workbench/help/ognivo_names.hpp"

namespace iskra::workbench::help {

class Index {
public:
    Index(const Sources& given, bool core_only, const assembler::FileReader& read_include);
    Index(const Index&) = delete;
    Index& operator=(const Index&) = delete;

    [[nodiscard]] bool is_of(const Sources& given, bool core_only) const;
    [[nodiscard]] bool has_includes() const { return assembly_.has_includes(); }

    /// Those given, and then the routines and what is included. A build numbers them otherwise.
    [[nodiscard]] const SourceFile& file(int number) const { return files_[number]; }
    [[nodiscard]] std::optional<int> number_of(const std::string& name) const;

    /// The word that a place is in, or touches at either end.
    [[nodiscard]] std::optional<Mention> at(SourceLine line, int offset) const;

    /// A word may come twice; the first hides the second.
    [[nodiscard]] std::vector<Meaning> offers(const Gap& gap, const WordFilter& is_wanted) const;

private:
    [[nodiscard]] bool is_ognivo(int file) const { return file == 0 && ognivo_; }

    std::deque<SourceFile> files_;
    std::size_t given_count_;
    bool core_only_;
    std::optional<OgnivoNames> ognivo_;
    AssemblyNames assembly_;
};

}  // namespace iskra::workbench::help
