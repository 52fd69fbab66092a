// The second half of the lexer: joins lines inside brackets, and turns indentation into tokens.

#include "ognivo/front/lexer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "common/limits.hpp"
#include "ognivo/front/scanner.hpp"

namespace ognivo::front {
namespace {

using iskra::Diagnostics;
using iskra::say;
using iskra::limits::kNesting;

// The bracket that closes this token, if it opens one.
std::string_view closer_of(const Token& token) {
    if (token.is("(")) return ")";
    if (token.is("[")) return "]";
    return token.is("{") ? "}" : "";
}

bool is_closer(const Token& token) {
    return token.is(")") || token.is("]") || token.is("}");
}

// These never stand inside brackets, so any that are open before one were left open by mistake.
bool only_starts_statements(const Token& token) {
    static constexpr std::array kWords{"def",   "while",    "elif",   "return", "pass",
                                       "break", "continue", "global", "assert"};
    return std::ranges::any_of(kWords, [&](const char* word) { return token.is(word); });
}

/// Pairs up brackets, and makes those without a partner Invalid.
class BracketMatcher {
public:
    BracketMatcher(Tokens& tokens, Diagnostics& diagnostics)
        : tokens_(tokens), diagnostics_(diagnostics) {}

    /// False if they are nested too deep.
    bool match() {
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (only_starts_statements(tokens_[i]) && i > 0 &&
                tokens_[i - 1].kind == Token::Kind::Newline) {
                abandon_open();
            }
            if (is_closer(tokens_[i])) close(tokens_[i]);
            if (!closer_of(tokens_[i]).empty()) open_.push_back(i);
            if (open_.size() > kNesting) {
                diagnostics_.error(
                    tokens_[i].span,
                    say("brackets are nested deeper than the limit of {limit}", kNesting),
                    say("work out the inner part first, and keep it in a variable"));
                return false;
            }
        }
        abandon_open();
        return true;
    }

private:
    void close(Token& closer) {
        const auto fits = [&](std::size_t opener) {
            return closer_of(tokens_[opener]) == closer.text;
        };
        if (open_.empty()) {
            diagnostics_.error(closer.span, say("this '{bracket}' closes nothing", closer.text),
                               say("remove it, or add the bracket that it should close"));
            closer.kind = Token::Kind::Invalid;
            return;
        }
        if (!fits(open_.back())) {
            Token& opener = tokens_[open_.back()];
            diagnostics_.error(closer.span,
                               say("this '{closer}' does not match the '{opener}' on line {line}",
                                   closer.text, opener.text, opener.span.line),
                               say("close it with '{closer}' first", closer_of(opener)));
            opener.kind = Token::Kind::Invalid;
            if (open_.size() > 1 && fits(open_[open_.size() - 2])) {
                open_.pop_back();
            } else {
                closer.kind = Token::Kind::Invalid;
            }
        }
        open_.pop_back();
    }

    void abandon_open() {
        // Innermost first, so that a line is reported once.
        for (; !open_.empty(); open_.pop_back()) {
            Token& opener = tokens_[open_.back()];
            if (!is_reported_from(open_.back())) {
                diagnostics_.error(opener.span,
                                   say("this '{bracket}' is never closed", opener.text),
                                   say("add the missing '{closer}'", closer_of(opener)));
            }
            opener.kind = Token::Kind::Invalid;
        }
    }

    // Whether the rest of the line has an error, which may have swallowed a bracket.
    [[nodiscard]] bool is_reported_from(std::size_t index) const {
        while (tokens_[index].kind != Token::Kind::Newline &&
               tokens_[index].kind != Token::Kind::Invalid)
            ++index;
        return tokens_[index].kind == Token::Kind::Invalid;
    }

    Tokens& tokens_;
    Diagnostics& diagnostics_;
    std::vector<std::size_t> open_;
};

// Drops the Newlines inside brackets. After an error, a line that ends in a comma goes on too; but
// not in the lenient manner, where `plot(x,` is being typed above a statement that is whole.
Tokens join_lines(Tokens tokens, Manner manner) {
    Tokens joined;
    joined.reserve(tokens.size());
    int depth = 0;
    bool has_error = false;
    for (Token& token : tokens) {
        if (!closer_of(token).empty()) ++depth;
        if (is_closer(token)) --depth;
        if (token.kind == Token::Kind::Invalid && manner == Manner::Strict) has_error = true;
        if (token.kind == Token::Kind::Newline && &token != &tokens.back()) {
            if (depth > 0 || (has_error && joined.back().is(","))) continue;
            has_error = false;
        }
        joined.push_back(std::move(token));
    }
    return joined;
}

/// Python measures twice, and demands that the width of a tab makes no difference.
struct Indentation {
    int columns = 0;  // With a tab stop every 8.
    int characters = 0;

    bool operator==(const Indentation&) const = default;
};

Indentation indentation_of(std::string_view line) {
    Indentation width;
    for (const char c : line.substr(0, line.find_first_not_of(" \t\f"))) {
        width.columns = c == '\t' ? width.columns / 8 * 8 + 8 : width.columns + 1;
        ++width.characters;
        if (c == '\f') width = {};
    }
    return width;
}

/// Keeps the stack of open blocks, and adds an Indent or Dedents before each line.
class Layout {
public:
    Layout(const iskra::SourceFile& source, Diagnostics& diagnostics)
        : source_(source), diagnostics_(diagnostics) {}

    /// Nothing if blocks are nested too deep.
    std::optional<Tokens> lay_out(Tokens lines) && {
        tokens_.reserve(lines.size() + 1);
        for (Token& token : lines) {
            if (tokens_.empty() || tokens_.back().kind == Token::Kind::Newline)
                start_line(token.span);
            if (blocks_.size() > kNesting + 1) {
                diagnostics_.error(
                    token.span, say("blocks are nested deeper than the limit of {limit}", kNesting),
                    say("move the inner part into a function"));
                return std::nullopt;
            }
            tokens_.push_back(std::move(token));
        }
        const iskra::Span end = tokens_.empty() ? iskra::Span{} : tokens_.back().span;
        tokens_.insert(tokens_.end(), blocks_.size() - 1, {Token::Kind::Dedent, end});
        tokens_.push_back({Token::Kind::End, end});
        return std::move(tokens_);
    }

private:
    struct OpenBlock {
        Indentation width;
        std::optional<Indentation> mistaken{};  // Already reported, and taken to mean this block.
    };

    void start_line(iskra::Span first) {
        const Indentation width = indentation_of(source_.line(first.line));
        const iskra::Span margin{.line = first.line, .length = first.offset};
        while (blocks_.size() > 1 && width.columns <= blocks_[blocks_.size() - 2].width.columns) {
            blocks_.pop_back();
            tokens_.push_back({Token::Kind::Dedent, margin});
        }

        OpenBlock& block = blocks_.back();
        if (width == block.width || width == block.mistaken) return;
        const bool is_deeper = width.columns > block.width.columns;
        const bool is_shallower = width.columns < block.width.columns;
        if (is_deeper && width.characters > block.width.characters) {
            blocks_.push_back({width});
            tokens_.push_back({Token::Kind::Indent, margin});
            return;
        }
        block.mistaken = width;
        if (is_shallower && width.characters < block.width.characters) {
            diagnostics_.error(first, say("this line's indentation matches no block above it"),
                               say("start it in the same column as the other lines of its block"));
        } else {
            diagnostics_.error(first, say("the indentation mixes tabs and spaces"),
                               say("indent every line with spaces only, four for each level"));
        }
    }

    const iskra::SourceFile& source_;
    Diagnostics& diagnostics_;
    std::vector<OpenBlock> blocks_{OpenBlock{}};
    Tokens tokens_;
};

Scanned lex(const iskra::SourceFile& source, Manner manner, Diagnostics& diagnostics) {
    Scanned nothing{.tokens = {Token{}}, .zones = {{.is_code = false}}};
    if (!iskra::check_is_source_text(source, 0, diagnostics)) return nothing;
    auto [tokens, zones] = Scanner(source, manner, diagnostics).scan();
    if (tokens.size() > iskra::limits::kTokens) {
        diagnostics.error(
            tokens[iskra::limits::kTokens].span,
            iskra::say_plural(
                "the file has more than the limit of {count} name, number or sign",
                "the file has more than the limit of {count} names, numbers and signs",
                iskra::limits::kTokens));
        return nothing;
    }
    if (!BracketMatcher(tokens, diagnostics).match()) return nothing;
    std::optional<Tokens> laid_out =
        Layout(source, diagnostics).lay_out(join_lines(std::move(tokens), manner));
    if (!laid_out) return nothing;
    return {std::move(*laid_out), std::move(zones)};
}

}  // namespace

Tokens tokenize(const iskra::SourceFile& source, Diagnostics& diagnostics) {
    return lex(source, Manner::Strict, diagnostics).tokens;
}

Scanned tokenize_leniently(const iskra::SourceFile& source) {
    Diagnostics ignored;
    return lex(source, Manner::Lenient, ignored);
}

}  // namespace ognivo::front
