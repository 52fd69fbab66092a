// The parser sees underscores in place of each name that it would refuse. They take as many bytes,
// so every span still points into the real text, from which the names are then put back.
#include "driver/condition_syntax.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <string>
#include <utility>

#include "common/diagnostic.hpp"
#include "common/text.hpp"
#include "ognivo/analysis/vocabulary.hpp"
#include "ognivo/front/parser.hpp"

namespace iskra::driver {
namespace {

using ognivo::front::Expression;

bool is_only_in_labels(char c) {
    return c == '.' || to_byte(c) >= 0x80;
}

bool is_in_labels(char c) {
    return is_only_in_labels(c) || std::isalnum(to_byte(c)) != 0 || c == '_';
}

bool needs_mask(std::string_view word, const DebugInfo& debug) {
    if (std::isdigit(to_byte(word[0])) != 0) return false;
    if (std::ranges::any_of(word, is_only_in_labels)) return true;
    const bool is_operator = word == "and" || word == "or" || word == "not";
    return ognivo::analysis::is_keyword(word) && !is_operator &&
           std::ranges::count(debug.symbols, word, &Symbol::name) > 0;
}

/// Of the text in quotes that `text` starts with; 0 if there is none, or it is not closed on its
/// line.
std::size_t quoted_length(std::string_view text) {
    if (text[0] != '\'' && text[0] != '"') return 0;
    bool is_escaped = false;
    for (std::size_t i = 1; i < text.size() && text[i] != '\n' && text[i] != '\r'; ++i) {
        if (text[i] == text[0] && !is_escaped) return i + 1;
        is_escaped = text[i] == '\\' && !is_escaped;
    }
    return 0;
}

/// All on one line, so that a span's offset is an index into `text`.
std::string with_labels_masked(std::string_view text, const DebugInfo& debug) {
    std::string masked;
    while (!text.empty()) {
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_in_labels));
        if (const std::size_t quoted = quoted_length(text); quoted > 0) {
            masked += text.substr(0, quoted);
            text.remove_prefix(quoted);
            continue;
        }
        if (word.empty()) {
            masked += std::isspace(to_byte(text[0])) != 0 ? ' ' : text[0];
        } else {
            masked += needs_mask(word, debug) ? std::string(word.size(), '_') : std::string(word);
        }
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return masked;
}

void unmask(Expression& node, std::string_view text) {
    if (node.kind == Expression::Kind::Name) {
        node.text = text.substr(node.span.offset, node.text.size());
    }
    for (Expression& operand : node.operands) unmask(operand, text);
}

Failure failure_for(const Diagnostic& error, std::string_view text, std::string_view masked) {
    const std::size_t offset = std::min<std::size_t>(error.span.offset, text.size());
    const std::string_view culprit = text.substr(offset, error.span.length);
    const bool quotes_mask =
        culprit != masked.substr(offset, culprit.size()) && masked[offset] == '_';
    if (quotes_mask) return {say("'{word}' is out of place here", to_printable(culprit))};
    return {joined(std::array{error.message, error.hint}, "; ")};
}

}  // namespace

Result<Expression> parse_condition(std::string_view text, const DebugInfo& debug) {
    const SourceFile masked("", with_labels_masked(text, debug));
    Diagnostics diagnostics;
    if (std::optional<Expression> tree = ognivo::front::parse_expression(masked, diagnostics)) {
        unmask(*tree, text);
        return std::move(*tree);
    }
    const auto error = std::ranges::find(diagnostics.all(), Severity::Error, &Diagnostic::severity);
    return failure_for(*error, text, masked.text());
}

}  // namespace iskra::driver
