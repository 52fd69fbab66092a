#include "workbench/text/syntax.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>
#include <utility>

#include "common/memory_map.hpp"
#include "common/paths.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

constexpr auto kKeywords = std::to_array<std::string_view>(
    {"and", "assert", "break", "continue", "def", "elif", "else", "for", "global", "if", "in",
     "not", "or", "pass", "return", "while", "True", "False", "None"});
constexpr auto kBuiltins = std::to_array<std::string_view>(
    {"clear", "frame", "int", "keys", "len", "max", "min", "ord", "pixel", "plot", "print",
     "random", "range", "read", "screen", "unplot"});
constexpr auto kDirectivesAndAliases = std::to_array<std::string_view>(
    {".BYTE", ".SPACE", ".ORG", ".EQU", ".MACRO", ".ENDM", ".IF", ".ELSE", ".ENDIF", ".INCLUDE",
     ".RUNNABLE", "LDR", "STR", "HALT", "DB"});
constexpr auto kRegisters = std::to_array<std::string_view>({"R0", "R1", "R2", "R3"});

template <typename Range, typename Projection = std::identity>
bool has(const Range& range, std::string_view word, Projection projection = {}) {
    return std::ranges::find(range, word, projection) != range.end();
}

Ink ink_of_ognivo_word(std::string_view word, std::string_view previous_word) {
    if (previous_word == "def") return Ink::Definition;
    if (has(kKeywords, word)) return Ink::Keyword;
    return has(kBuiltins, word) ? Ink::Builtin : Ink::Plain;
}

Ink ink_of_assembly_word(std::string_view word, std::string_view rest) {
    if (rest.starts_with(':') || has(kNamedAddresses, word, &NamedAddress::name)) {
        return Ink::Definition;
    }
    std::string upper(word);
    for (char& c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    if (has(kOps, upper, &OpInfo::mnemonic) || has(kDirectivesAndAliases, upper)) {
        return Ink::Keyword;
    }
    return has(kRegisters, upper) ? Ink::Builtin : Ink::Plain;
}

class Painter {
public:
    Painter(std::string_view line, Syntax syntax) : line_(line), syntax_(syntax) {}

    ColouredLine paint(char open_quote) {
        if (open_quote != 0) add(string_body(std::string(3, open_quote)));
        while (!rest().empty()) add(token());
        return result_;
    }

private:
    [[nodiscard]] std::string_view rest() const { return line_.substr(at_); }
    [[nodiscard]] bool is_assembly() const { return syntax_ == Syntax::Assembly; }

    void add(Ink ink) {
        if (result_.runs.empty() || result_.runs.back().ink != ink)
            result_.runs.push_back({0, ink});
        result_.runs.back().end = at_;
    }

    Ink token() {
        const char first = rest().front();
        if (first == (is_assembly() ? ';' : '#')) {
            at_ = length_of(line_);
            return Ink::Comment;
        }
        if (first == '"' || first == '\'') {
            const bool is_long = !is_assembly() && rest().starts_with(std::string(3, first));
            const std::string quote(is_long ? 3 : 1, first);
            at_ += length_of(quote);
            return string_body(quote);
        }
        if (is_word_byte(first) || (is_assembly() && first == '.')) return word();
        ++at_;
        return Ink::Plain;
    }

    Ink string_body(const std::string& quote) {
        while (!rest().empty() && !rest().starts_with(quote)) {
            at_ += rest().front() == '\\' && rest().size() > 1 ? 2 : 1;
        }
        if (!rest().empty()) {
            at_ += length_of(quote);
        } else if (quote.size() == 3) {
            result_.open_quote = quote.front();
        }
        return Ink::Text;
    }

    Ink word() {
        const int start = at_++;
        while (!rest().empty() && is_word_byte(rest().front())) ++at_;
        const std::string_view text = line_.substr(start, at_ - start);
        const std::string_view previous = std::exchange(previous_word_, text);
        if (text.front() >= '0' && text.front() <= '9') return Ink::Number;
        if (is_assembly()) return ink_of_assembly_word(text, rest());
        if (text == "f" && (rest().starts_with('"') || rest().starts_with('\''))) return Ink::Text;
        return ink_of_ognivo_word(text, previous);
    }

    std::string_view line_;
    Syntax syntax_;
    int at_ = 0;
    std::string_view previous_word_;
    ColouredLine result_;
};

}  // namespace

Syntax syntax_of(const std::string& path) {
    return extension_of(path) == ".py" ? Syntax::Ognivo : Syntax::Assembly;
}

ColouredLine colour_line(std::string_view line, Syntax syntax, char open_quote) {
    return Painter(line, syntax).paint(open_quote);
}

}  // namespace iskra::workbench
