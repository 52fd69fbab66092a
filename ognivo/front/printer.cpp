#include "ognivo/front/printer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "common/text.hpp"
#include "ognivo/line_builder.hpp"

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

iskra::Ink ink_of(Token::Kind kind) {
    switch (kind) {
        case Token::Kind::Keyword: return iskra::Ink::Keyword;
        case Token::Kind::Number: return iskra::Ink::Number;
        case Token::Kind::Text:
        case Token::Kind::FormatStart:
        case Token::Kind::FormatEnd: return iskra::Ink::Text;
        default: return iskra::Ink::Plain;
    }
}

// The token's kind is part of the margin, unless there is nothing else to show.
LineBuilder describe(const Token& token) {
    static constexpr std::array kNames{"NAME", "KEYWORD", "NUMBER", "SYMBOL", "TEXT", "FSTRING",
                                       "FEND", "NEWLINE", "INDENT", "DEDENT", "END",  "INVALID"};
    const std::string_view kind = kNames[static_cast<std::size_t>(token.kind)];
    const std::string text =
        token.kind == Token::Kind::Text ? quoted(token.text) : iskra::to_printable(token.text);
    const Piece line_number = ink::margin(fmt::format("{:3}  ", token.span.line));
    if (text.empty()) return {line_number, ink::comment(kind)};
    return {line_number, ink::margin(fmt::format("{:7} ", kind)), Piece(text, ink_of(token.kind))};
}

LineBuilder describe(const Expression& expression) {
    using Kind = Expression::Kind;
    static constexpr std::array kNames{
        "Number",        "Name",      "Unary", "Unary", "Binary",  "Compare", "Logical",
        "Conditional",   "Call",      "Item",  "Named", "Text",    "List",    "Tuple",
        "Comprehension", "Generator", "For",   "If",    "Keyword", "Starred", "Format",
        "Field",         "Split",     "None",  "...",   "Invalid"};
    static_assert(kNames.size() == static_cast<std::size_t>(Kind::Invalid) + 1);
    LineBuilder line{ink::keyword(kNames[static_cast<std::size_t>(expression.kind)])};
    if (expression.kind == Kind::Text) return line.add({" ", ink::text(quoted(expression.text))});
    if (!expression.text.empty()) {
        const iskra::Ink ink =
            expression.kind == Kind::Number ? iskra::Ink::Number : iskra::Ink::Plain;
        line.add({" ", Piece(iskra::to_printable(expression.text), ink)});
    }
    for (const OperatorUse& use : expression.operators) {
        line.add({" ", std::string(spelling(use.op))});
    }
    return line;
}

std::string spelling_of(const Annotation& annotation) {
    if (annotation.kind == Annotation::Kind::Single) return std::string(info(annotation.type).name);
    std::string items;
    for (const Annotation& item : annotation.items)
        items += (items.empty() ? "" : ", ") + spelling_of(item);
    return (annotation.kind == Annotation::Kind::Table ? "list[" : "tuple[") + items + "]";
}

LineBuilder describe(const Annotation& annotation, const Statement& statement) {
    const bool is_result = annotation.target == Annotation::kResult;
    const std::string subject = is_result ? "->" : statement.targets[annotation.target].text + ":";
    return {ink::keyword("Type"), " ", subject, " ", ink::builtin(spelling_of(annotation))};
}

LineBuilder describe(const Statement& statement) {
    using Kind = Statement::Kind;
    static constexpr std::array kNames{"Evaluate", "Assign", "Update",    "Declare", "If",
                                       "While",    "For",    "Def",       "Return",  "Global",
                                       "Assert",   "Import", "MainGuard", "Break",   "Continue",
                                       "Pass",     "Invalid"};
    static_assert(kNames.size() == static_cast<std::size_t>(Kind::Invalid) + 1);
    LineBuilder line{ink::keyword(kNames[static_cast<std::size_t>(statement.kind)])};
    if (statement.kind == Kind::Def) {
        line.add({" ", ink::definition(iskra::to_printable(statement.name))});
    } else if (statement.kind == Kind::Update) {
        line.add({" ", std::string(spelling(statement.op.op)), "="});
    } else if (!statement.name.empty()) {
        line.add({" ", ink::text(quoted(statement.name))});
    }
    return line;
}

class TreePrinter {
public:
    StageText print(const Module& module) && {
        for (const Statement& statement : module.body) add(statement, 0);
        return std::move(lines_);
    }

private:
    // Indentation stops growing where nobody could follow it, or the text could outgrow memory.
    void add_line(const LineBuilder& node, iskra::Span span, std::size_t depth) {
        constexpr std::size_t kDeepest = 40;
        LineBuilder line;
        line.pad_to(2 * std::min(depth, kDeepest)).append(node);
        lines_.push_back(line.finish(span.source_line()));
    }

    void add(const Expression& expression, std::size_t depth) {
        add_line(describe(expression), expression.span, depth);
        for (const Expression& operand : expression.operands) add(operand, depth + 1);
    }

    void add(const Block& block, std::string_view title, iskra::Span span, std::size_t depth) {
        add_line({ink::keyword(title)}, span, depth);
        for (const Statement& statement : block) add(statement, depth + 1);
    }

    void add(const Statement& statement, std::size_t depth) {
        if (statement.kind == Statement::Kind::If) return add(statement.branches, depth);
        add_line(describe(statement), statement.span, depth);
        for (const Expression& target : statement.targets) add(target, depth + 1);
        for (const Annotation& annotation : statement.annotations)
            add_line(describe(annotation, statement), annotation.span, depth + 1);
        if (statement.value) add(*statement.value, depth + 1);
        if (!statement.body.empty()) add(statement.body, "Body", statement.span, depth + 1);
        add(statement.branches, depth + 1);
    }

    void add(const std::vector<Branch>& branches, std::size_t depth) {
        for (const Branch& branch : branches) {
            if (!branch.test) return add(branch.body, "Else", branch.span, depth);
            add_line({ink::keyword(&branch == branches.data() ? "If" : "Elif")}, branch.span,
                     depth);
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
        lines.push_back(describe(token).finish(token.span.source_line()));
    }
    return lines;
}

StageText print(const Module& module) {
    return TreePrinter().print(module);
}

}  // namespace ognivo::front
