#include "ognivo/front/printer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"

namespace ognivo::front {
namespace {

std::string quoted(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n') escaped += '\\';
        escaped += c == '\n' ? 'n' : c;
    }
    return fmt::format("\"{}\"", iskra::to_printable(escaped));
}

std::string describe(const Token& token) {
    static constexpr std::array kNames{"NAME", "KEYWORD", "NUMBER", "SYMBOL", "TEXT", "FSTRING",
                                       "FEND", "NEWLINE", "INDENT", "DEDENT", "END",  "INVALID"};
    std::string name = kNames[static_cast<std::size_t>(token.kind)];
    if (token.kind == Token::Kind::Text) return fmt::format("{:7} {}", name, quoted(token.text));
    if (token.text.empty()) return name;
    return fmt::format("{:7} {}", name, iskra::to_printable(token.text));
}

std::string describe(const Expression& expression) {
    using Kind = Expression::Kind;
    static constexpr std::array kNames{"Number",  "Name",    "Unary",       "Unary", "Binary",
                                       "Compare", "Logical", "Conditional", "Call",  "Item",
                                       "Keyword", "Text",    "Format",      "List",  "Tuple",
                                       "None",    "...",     "Invalid"};
    std::string text = kNames[static_cast<std::size_t>(expression.kind)];
    if (expression.kind == Kind::Text) return text + " " + quoted(expression.text);
    if (!expression.text.empty()) text += " " + iskra::to_printable(expression.text);
    for (const OperatorUse& use : expression.operators) {
        text += ' ';
        text += spelling(use.op);
    }
    return text;
}

std::string describe(const Statement& statement) {
    using Kind = Statement::Kind;
    static constexpr std::array kNames{"Evaluate", "Assign",   "Update", "If",     "While",
                                       "For",      "Def",      "Return", "Global", "Assert",
                                       "Break",    "Continue", "Pass",   "Invalid"};
    std::string text = kNames[static_cast<std::size_t>(statement.kind)];
    if (statement.kind == Kind::Def) return text + " " + iskra::to_printable(statement.name);
    if (statement.kind == Kind::Update)
        return fmt::format("{} {}=", text, spelling(statement.op.op));
    return text;
}

class TreePrinter {
public:
    StageText print(const Module& module) && {
        for (const Statement& statement : module.body) add(statement, 0);
        return std::move(lines_);
    }

private:
    // Indentation stops growing where nobody could follow it, or the text could outgrow memory.
    void add_line(const std::string& text, iskra::Span span, std::size_t depth) {
        constexpr std::size_t kDeepest = 40;
        lines_.push_back(
            {std::string(2 * std::min(depth, kDeepest), ' ') + text, span.source_line()});
    }

    void add(const Expression& expression, std::size_t depth) {
        add_line(describe(expression), expression.span, depth);
        for (const Expression& operand : expression.operands) add(operand, depth + 1);
    }

    void add(const Block& block, const std::string& title, iskra::Span span, std::size_t depth) {
        add_line(title, span, depth);
        for (const Statement& statement : block) add(statement, depth + 1);
    }

    void add(const Statement& statement, std::size_t depth) {
        if (statement.kind == Statement::Kind::If) return add(statement.branches, depth);
        add_line(describe(statement), statement.span, depth);
        for (const Expression& target : statement.targets) add(target, depth + 1);
        if (statement.value) add(*statement.value, depth + 1);
        if (!statement.body.empty()) add(statement.body, "Body", statement.span, depth + 1);
    }

    void add(const std::vector<Branch>& branches, std::size_t depth) {
        for (const Branch& branch : branches) {
            if (!branch.test) return add(branch.body, "Else", branch.span, depth);
            add_line(&branch == branches.data() ? "If" : "Elif", branch.span, depth);
            add(*branch.test, depth + 1);
            add(branch.body, "Then", branch.span, depth + 1);
        }
    }

    StageText lines_;
};

}  // namespace

StageText print(const Tokens& tokens) {
    StageText lines;
    lines.reserve(tokens.size());
    for (const Token& token : tokens) {
        lines.push_back(
            {fmt::format("{:3}  {}", token.span.line, describe(token)), token.span.source_line()});
    }
    return lines;
}

StageText print(const Module& module) {
    return TreePrinter().print(module);
}

}  // namespace ognivo::front
