// What an editor asks about a program: what is at a position, and which names are visible there.
//
//     const Analysis analysis(source, options);
//     if (const std::optional<Mention> mention = analysis.at({.line = 3, .offset = 10}))
//         go_to(mention->name.definition);
//     for (const Name& name : analysis.visible_at(cursor)) offer(name.text);
//
// The compiler's own lexer, parser and name resolution do the work, in a lenient manner: the text
// may have any number of errors, and a half-typed `x = ` or `def f(a, b` still defines its names.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/message.hpp"
#include "common/number_type.hpp"
#include "common/source.hpp"
#include "ognivo/analysis/outline.hpp"
#include "ognivo/analysis/words.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/token.hpp"
#include "ognivo/options.hpp"

namespace ognivo::analysis {

using front::Cursor;

/// What a word means.
struct Name {
    enum class Kind : std::uint8_t {
        Global,  // A variable.
        Local,
        Parameter,
        List,  // A global that names one table, whose length is plain to see; `screen` too.
        Function,
        Builtin,
        Module,  // `random`, once it is imported.
        Keyword,
        Unknown,  // Misspelt or half typed; or an attribute, an annotation or a named argument.
    };

    Kind kind = Kind::Unknown;
    std::string text{};
    std::string function{};             // That a Local or a Parameter belongs to.
    iskra::Span definition{};           // Its first binding; no line if the text has none.
    std::string signature{};            // Of a Function or a Builtin: "plot(x, y)".
    iskra::NumberType type{};           // Of a variable, if it is declared.
    std::optional<int> length{};        // Of a List.
    std::optional<Integer> constant{};  // Of a Global that is one.
    iskra::Message description{};       // Of what is built in; of a Function, its docstring.
    bool is_in_comprehension = false;   // A variable that exists only inside its brackets.
    bool is_assembly = false;           // A Function whose body is `...`.

    bool operator==(const Name&) const = default;
};

/// A name or a keyword where it stands in the text.
struct Mention {
    iskra::Span span{};
    Name name{};
};

/// A value that keeps nothing of its source. Making one costs about as much as parsing. Of a file
/// that is not text, or is past a limit on size or nesting, it knows nothing.
class Analysis {
public:
    /// Picks the names that are worth describing. An empty one picks all.
    using Filter = std::function<bool(std::string_view name)>;

    /// Of the options only `core_only` matters, which leaves three built-ins.
    explicit Analysis(const iskra::SourceFile& source, const Options& options = {});

    /// The word that the cursor is in, or touches at either end.
    [[nodiscard]] std::optional<Mention> at(Cursor cursor) const;

    /// What each name that has a meaning would mean if it were typed here, even one defined further
    /// down: the locals, the globals and then the built-ins, each sorted. There are none in a
    /// comment or in quoted text, apart from the braces of an f-string.
    [[nodiscard]] std::vector<Name> visible_at(Cursor cursor, const Filter& is_wanted = {}) const;

    /// Each use of a built-in function or of `screen`, in the order of the text.
    [[nodiscard]] std::vector<Word> builtins_used() const;

    /// False in a comment and in quoted text, apart from the braces of an f-string.
    [[nodiscard]] bool is_code(Cursor cursor) const { return outline_.is_code(cursor); }

private:
    // These take the index of a symbol.
    [[nodiscard]] bool is_available(int index) const;
    [[nodiscard]] Name describe(int index) const;

    bool core_only_;
    check::Facts facts_;
    Outline outline_;
    std::vector<Word> words_;
    std::vector<std::string> docstrings_;  // By function.
};

}  // namespace ognivo::analysis
