#include "ognivo/front/doubtful_names.hpp"

#include <algorithm>
#include <array>

namespace ognivo::front {
namespace {

bool binds_what_follows(const Token& token) {
    static constexpr std::array kWords{"def", "class", "for", "global", "nonlocal", "import", "as"};
    return std::ranges::any_of(kWords, [&](const char* word) { return token.is(word); });
}

// A bracket after a name starts a call or an index instead.
bool may_separate_targets(std::span<const Token> line, std::size_t index) {
    const Token& token = line[index];
    if (token.is("(") || token.is("["))
        return index == 0 || line[index - 1].kind != Token::Kind::Name;
    return token.is(",") || token.is(")") || token.is("]") || token.is("*");
}

}  // namespace

void doubt_names_bound_by(std::span<const Token> line, std::set<std::string>& names) {
    bool is_binding = false;
    bool is_leading = true;  // As in `x++`, in `a, b = ...`, and after a misspelt keyword.
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (binds_what_follows(line[i])) is_binding = true;
        if (line[i].is("in") || line[i].is("(")) is_binding = false;
        const bool is_name = line[i].kind == Token::Kind::Name;
        if (!is_name && !may_separate_targets(line, i)) is_leading = false;
        if (!is_name) continue;

        if (is_binding || is_leading || (i + 1 < line.size() && line[i + 1].assigns())) {
            names.insert(line[i].text);
        }
    }
}

void doubt_names_bound_in(const Block& block, std::set<std::string>& names) {
    const auto doubt_targets = [&](const Statement& statement) {
        if (statement.kind == Statement::Kind::Def) names.insert(statement.name);
        for (const Expression& target : statement.targets) {
            for_each_place(target, [&](const Expression& place) { names.insert(place.text); });
        }
    };
    for (const Statement& statement : block) for_each_statement(statement, doubt_targets);
}

}  // namespace ognivo::front
