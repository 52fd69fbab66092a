#include "ognivo/analysis/words.hpp"

#include <map>

#include "ognivo/check/scopes.hpp"

namespace ognivo::analysis {
namespace {

using front::Token;

// By where each name starts.
std::map<front::Cursor, int> symbols_in_tree(const front::Module& module,
                                             const check::Facts& facts) {
    std::map<front::Cursor, int> symbols;
    const auto note_names_of = [&](const front::Statement& statement) {
        for_each_expression(statement, [&](const front::Expression& use) {
            if (facts.symbol(use) != nullptr)
                symbols[front::start_of(use.span)] = facts.symbol_index(use);
        });
    };
    for (const front::Statement& statement : module.body)
        for_each_statement(statement, note_names_of);
    for (const check::Function& function : facts.functions) {
        if (function.symbol == check::kNone) continue;
        symbols[front::start_of(module.body[function.statement].span)] = function.symbol;
    }
    return symbols;
}

// The `sort` of `a.sort` and the `end` of `print(x, end="")` belong to no scope.
bool is_attribute_or_argument(const front::Tokens& tokens, std::size_t index) {
    if (index < 2) return false;
    const Token& before = tokens[index - 1];
    const bool starts_argument =
        before.is(",") || (before.is_bracket("(") && tokens[index - 2].kind == Token::Kind::Name);
    return before.is(".") || (starts_argument && tokens[index + 1].is("="));
}

}  // namespace

std::vector<Word> find_words(const front::Tokens& tokens, const front::Module& module,
                             const check::Facts& facts, const Outline& outline) {
    const std::map<front::Cursor, int> in_tree = symbols_in_tree(module, facts);
    const auto symbol_of = [&](std::size_t index) {
        const front::Cursor start = front::start_of(tokens[index].span);
        if (const auto found = in_tree.find(start); found != in_tree.end()) return found->second;
        if (is_attribute_or_argument(tokens, index)) return check::kNone;
        return check::look_up(tokens[index].text, outline.viewpoint_at(start), facts);
    };

    std::vector<Word> words;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.kind == Token::Kind::Keyword) words.push_back({token.span, token.text});
        if (token.kind == Token::Kind::Name)
            words.push_back({token.span, token.text, symbol_of(i)});
    }
    return words;
}

}  // namespace ognivo::analysis
