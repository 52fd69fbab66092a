#include "workbench/state/statement_lines.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>

#include "assembler/lexer.hpp"
#include "assembler/statement.hpp"
#include "ognivo/front/lexer.hpp"
#include "ognivo/ir/calls.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

using ognivo::front::Token;
using Role = StatementLines::Role;

constexpr std::size_t kLongestEndlessHeader = std::string_view("whileTrue:").size();

/// A statement or a header, with the lines that continue it.
struct LogicalLine {
    int first = 0;
    int last = 0;
    int indent = 0;
    bool is_def = false;
    bool starts_branch = false;  // `elif` or `else`, which only a failed test leads to.
    bool leads_inwards = false;  // A header that tests nothing.
};

std::vector<LogicalLine> logical_lines(const SourceFile& source) {
    Diagnostics ignored;
    std::vector<LogicalLine> lines;
    bool is_open = false;
    std::string start;  // Of the open line, without spaces.
    bool ends_in_colon = false;
    for (const Token& token : ognivo::front::tokenize(source, ignored)) {
        using enum Token::Kind;
        if (token.kind == Indent || token.kind == Dedent || token.kind == End) continue;
        const int line = token.span.line;
        if (!std::exchange(is_open, true)) {
            lines.push_back({.first = line,
                             .indent = token.span.offset,
                             .is_def = token.is("def"),
                             .starts_branch = token.is("else") || token.is("elif"),
                             .leads_inwards = token.is("def") || token.is("else")});
        }
        lines.back().last = line;
        if (token.kind == Newline) {
            lines.back().leads_inwards &= ends_in_colon;
            lines.back().leads_inwards |= start == "whileTrue:" || start == "while1:";
            is_open = false;
            start.clear();
        } else if (start.size() <= kLongestEndlessHeader) {
            start += token.text;
        }
        ends_in_colon = token.is(":");
    }
    return lines;
}

// For a header that leads inwards, the first line of its block that does something, if any does.
int anchor_among(const std::vector<LogicalLine>& lines, std::size_t index,
                 const std::vector<Role>& roles) {
    const LogicalLine& header = lines[index];
    for (std::size_t i = index + 1; header.leads_inwards && i < lines.size(); ++i) {
        if (lines[i].indent <= header.indent) break;
        if (!lines[i].leads_inwards && roles[lines[i].first] != Role::Inert) return lines[i].first;
    }
    return header.first;
}

// Of a comment or a blank line between `before`, which may be null, and `next`.
bool is_in_block_of(const LogicalLine& next, std::string_view gap, const LogicalLine* before) {
    if (next.is_def || next.starts_branch) return false;
    if (!trimmed(gap).empty()) return indent_of(gap) == next.indent;
    return before == nullptr || before->indent <= next.indent;
}

void find_roles(const ognivo::ir::Program& program, const std::vector<LogicalLine>& lines,
                std::vector<Role>& roles) {
    const ognivo::CallGraph calls = ognivo::ir::call_graph_of(program);
    for (int index = 0; index < length_of(program.functions); ++index) {
        const ognivo::ir::Function& function = program.functions[index];
        if (calls.is_reachable(index)) {
            for (const ognivo::ir::Instruction& instruction : function.code) {
                if (instruction.starts_statement) roles.at(instruction.line()) = Role::Acts;
            }
            continue;
        }
        const auto def =
            std::ranges::lower_bound(lines, function.span.line, {}, &LogicalLine::last);
        for (auto inner = def; inner != lines.end(); ++inner) {
            if (inner != def && inner->indent <= def->indent) break;
            roles[inner->first] = Role::Uncalled;
        }
    }
}

}  // namespace

StatementLines::StatementLines(const SourceFile& source, const ognivo::ir::Program* program)
    : anchors_(source.line_count() + 1), roles_(anchors_.size()) {
    const std::vector<LogicalLine> lines = logical_lines(source);
    const auto last_of = [&](const LogicalLine& whole) {
        return std::min(whole.last, source.line_count());
    };
    for (const LogicalLine& whole : lines) {
        for (int line = whole.first; line <= last_of(whole); ++line) roles_[line] = Role::Inert;
    }
    if (program != nullptr) find_roles(*program, lines, roles_);

    std::iota(anchors_.begin(), anchors_.end(), 0);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const LogicalLine* before = i > 0 ? &lines[i - 1] : nullptr;
        const int anchor = anchor_among(lines, i, roles_);
        for (int line = before != nullptr ? before->last + 1 : 1; line <= last_of(lines[i]);
             ++line) {
            if (line >= lines[i].first || is_in_block_of(lines[i], source.line(line), before)) {
                anchors_[line] = anchor;
            }
        }
    }
}

int StatementLines::anchor_of(int line) const {
    return line < length_of(anchors_) ? anchors_[line] : line;
}

StatementLines::Role StatementLines::role_of(int line) const {
    return line < length_of(roles_) ? roles_[line] : Role::NoStatement;
}

int anchor_in_assembly(const SourceFile& source, int line) {
    bool has_passed_blank = false;
    for (int next = line; next <= source.line_count(); ++next) {
        const assembler::Line lexed = assembler::lex(source.line(next), {});
        const assembler::Statement statement =
            split_statement(lexed.tokens, assembler::UseId::None);
        if (!statement.labels.empty() && has_passed_blank) break;
        if (statement.head != nullptr || lexed.error) return next;
        has_passed_blank |= trimmed(source.line(next)).empty();
    }
    return line;
}

}  // namespace iskra::workbench
