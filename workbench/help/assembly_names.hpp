// The words of a program's assembly files. The assembler's own lexer reads them, but nothing is
// assembled: a line with a mistake still defines its label, and so do both parts of an `.if`.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assembler/assembler.hpp"
#include "workbench/help/meaning.hpp"

namespace iskra::workbench::help {

class AssemblyNames {
public:
    /// Reads all of `files` but an Ognivo one, and appends what they include and every runtime
    /// routine. `files` must outlive this.
    AssemblyNames(std::deque<SourceFile>& files, const assembler::FileReader& read_include);

    /// The word that a place is in, or touches at either end.
    [[nodiscard]] std::optional<Mention> at(SourceLine line, int offset) const;

    /// What could be typed there: statements at the start of a line, and operands after that.
    [[nodiscard]] std::vector<Meaning> offers(const Gap& gap, const WordFilter& is_wanted) const;

    /// Where the user's files define a global name. It has no line if they do not.
    [[nodiscard]] Span definition_of(std::string_view word) const;

    /// Whether any file besides those given was asked for.
    [[nodiscard]] bool has_includes() const { return has_includes_; }

private:
    // Scopes are numbered. After these comes one for each global label and each macro.
    static constexpr int kNoScope = -1;
    static constexpr int kGlobals = 0;
    static constexpr int kMacros = 1;
    static constexpr int kRoutines = 2;

    /// The scopes that a line sees.
    struct Context {
        int globals = kGlobals;
        int locals = kNoScope;
        int macro = kNoScope;  // Its parameters, and its own local names.

        bool operator==(const Context&) const = default;
    };

    struct Definition {
        WordKind kind = WordKind::Label;
        Span span{};
    };

    using Key = std::pair<int, std::string>;
    using Names = std::map<Key, Definition>;

    class Reader;

    [[nodiscard]] Context context_of(SourceLine line) const;
    [[nodiscard]] std::optional<Meaning> look_up(int scope, std::string_view word) const;
    [[nodiscard]] std::optional<Meaning> statement_named(std::string_view word,
                                                         std::string_view operands) const;
    [[nodiscard]] std::optional<Meaning> operand_named(std::string_view word,
                                                       const Context& context) const;
    [[nodiscard]] std::optional<Mention> included_at(SourceLine line, int offset) const;
    [[nodiscard]] Meaning describe(const Names::value_type& name) const;

    const std::deque<SourceFile>& files_;
    Names names_;
    std::vector<std::string> scope_labels_{"", "", ""};    // The global label of each, if any.
    std::map<SourceLine, Context> contexts_;               // From each of these lines on.
    std::map<SourceLine, std::pair<Span, int>> includes_;  // The quoted name, and its file.
    bool has_includes_ = false;
};

}  // namespace iskra::workbench::help
