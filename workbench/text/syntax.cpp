#include "workbench/text/syntax.hpp"

#include <utility>

#include "assembler/vocabulary.hpp"
#include "common/paths.hpp"
#include "ognivo/analysis/vocabulary.hpp"
#include "workbench/text/characters.hpp"

namespace iskra {
namespace {

Ink ink_of_ognivo_word(std::string_view word, std::string_view previous_word) {
    if (previous_word == "def") return Ink::Definition;
    if (ognivo::analysis::is_keyword(word)) return Ink::Keyword;
    return ognivo::analysis::is_builtin(word) ? Ink::Builtin : Ink::Plain;
}

Ink ink_of_assembly_word(std::string_view word, std::string_view rest) {
    if (rest.starts_with(':')) return Ink::Definition;
    switch (assembler::kind_of_word(word)) {
        case assembler::WordKind::Instruction:
        case assembler::WordKind::Directive: return Ink::Keyword;
        case assembler::WordKind::Register: return Ink::Builtin;
        case assembler::WordKind::Address: return Ink::Definition;
        default: return Ink::Plain;
    }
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
        if (result_.spans.empty() || result_.spans.back().ink != ink)
            result_.spans.push_back({0, ink});
        result_.spans.back().end = at_;
    }

    Ink token() {
        const char first = rest().front();
        if (first == comment_sign(syntax_)) {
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

int start_of_name(std::string_view line, int offset, Syntax syntax) {
    const int start = start_of_word(line, offset);
    return syntax == Syntax::Assembly && start > 0 && line[start - 1] == '.' ? start - 1 : start;
}

bool ends_in_code(std::string_view line, Syntax syntax) {
    const std::vector<InkSpan> spans = colour_line(line, syntax).spans;
    return spans.empty() || (spans.back().ink != Ink::Comment && spans.back().ink != Ink::Text);
}

ColouredLine colour_line(std::string_view line, Syntax syntax, char open_quote) {
    return Painter(line, syntax).paint(open_quote);
}

}  // namespace iskra
