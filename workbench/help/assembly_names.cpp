#include "workbench/help/assembly_names.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "assembler/instruction.hpp"
#include "assembler/spelling.hpp"
#include "workbench/help/reference.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench::help {
namespace {

using assembler::Directive;
using assembler::Token;

// Views are asked for at every frame, so they read no further along a line.
constexpr std::size_t kLongestLine = 1000;
constexpr int kMostCommentLines = 6;

std::string_view line_in(const SourceFile& file, int line) {
    return file.line(line).substr(0, kLongestLine);
}

/// What the start of a line expects next.
enum class Expected : std::uint8_t { Statement, Operand, Address, MacroName, NewName };

Expected expected_after(std::string_view before) {
    const assembler::Line line = assembler::lex(before, {});
    const assembler::Statement statement = split_statement(line.tokens, assembler::UseId::None);
    if (statement.head == nullptr) return line.error ? Expected::Operand : Expected::Statement;
    const bool is_first = statement.operands.empty();
    if (statement.directive == Directive::Macro)
        return is_first ? Expected::MacroName : Expected::NewName;
    if (statement.directive == Directive::Equ && is_first) return Expected::NewName;
    const std::vector<Op> named = assembler::operations_named(statement.head->text);
    const bool jumps = !named.empty() && info(named.front()).form == Form::Address;
    return jumps ? Expected::Address : Expected::Operand;
}

int comment_start(std::string_view line) {
    const std::vector<InkSpan> spans = colour_line(line, Syntax::Assembly).spans;
    if (spans.empty() || spans.back().ink != Ink::Comment) return length_of(line);
    return spans.size() > 1 ? spans[spans.size() - 2].end : 0;
}

std::string_view comment_in(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of("; \t", comment_start(line)), line.size()));
}

// The comment on a definition's line, or else the lines of comment straight above it.
std::string comment_on(const SourceFile& file, int line) {
    std::string text(comment_in(line_in(file, line)));
    if (text.empty()) {
        int first = line;
        while (trimmed(file.line(first - 1)).starts_with(';')) --first;
        for (int at = first; at < std::min(line, first + kMostCommentLines); ++at)
            text.append(comment_in(line_in(file, at))).append(" ");
    }
    return excerpt(text, kLongestDescription);
}

Message role_in_assembly(WordKind kind, std::string_view label) {
    if (kind == WordKind::Macro) return say("A macro of this program.");
    if (kind == WordKind::Variable) return say("A parameter of this macro.");
    if (kind == WordKind::Constant) return say("A constant.");
    return label.empty() ? say("A label.") : say("A label that is local to {label}.", label);
}

Meaning register_meaning(int number) {
    const std::string name = fmt::format("R{}", number);
    return {WordKind::Register, name, name, say("A register, which holds one byte.")};
}

bool has_indirect_operand(std::string_view operands) {
    const std::vector<Token> tokens = assembler::lex(operands, {}).tokens;
    return std::ranges::adjacent_find(tokens, [](const Token& first, const Token& second) {
               return first.is("[") && register_of(second);
           }) != tokens.end();
}

}  // namespace

AssemblyNames::Context AssemblyNames::context_of(SourceLine line) const {
    const auto next = contexts_.upper_bound(line);
    const bool is_known = next != contexts_.begin() && std::prev(next)->first.file == line.file;
    return is_known ? std::prev(next)->second : Context{};
}

Meaning AssemblyNames::describe(const Names::value_type& name) const {
    const auto& [scope, word] = name.first;
    const auto& [kind, span] = name.second;
    const Entry* routine = scope == kRoutines ? find_entry(WordKind::Routine, word) : nullptr;
    if (routine != nullptr) {
        Meaning meaning = routine->meaning();
        meaning.definition = span;
        return meaning;
    }

    const SourceFile& file = files_[span.file];
    const std::string& label = scope_labels_[scope];
    Meaning meaning{kind, word, word, role_in_assembly(kind, label), span};
    if (kind == WordKind::Variable) return meaning;
    meaning.is_symbol = true;
    if (kind != WordKind::Label) {
        const std::string_view line = line_in(file, span.line);
        meaning.heading = excerpt(line.substr(0, comment_start(line)), kLongestHeading);
    }
    if (const std::string comment = comment_on(file, span.line); !comment.empty())
        meaning.description = verbatim(comment);
    if (scope == kGlobals || !label.empty())
        meaning.debug_name = assembler::shortened(label) + word;
    return meaning;
}

std::optional<Meaning> AssemblyNames::look_up(int scope, std::string_view word) const {
    const auto found = names_.find({scope, std::string(word)});
    return found != names_.end() ? std::optional(describe(*found)) : std::nullopt;
}

Span AssemblyNames::definition_of(std::string_view word) const {
    const auto found = names_.find({kGlobals, std::string(word)});
    return found != names_.end() ? found->second.span : Span{};
}

std::optional<Meaning> AssemblyNames::statement_named(std::string_view word,
                                                      std::string_view operands) const {
    if (const std::vector<Op> named = assembler::operations_named(word); !named.empty()) {
        return entry_of(has_indirect_operand(operands) ? named.back() : named.front()).meaning();
    }
    if (const Entry* entry = find_entry(WordKind::Directive, word)) return entry->meaning();
    return look_up(kMacros, word);
}

std::optional<Meaning> AssemblyNames::operand_named(std::string_view word,
                                                    const Context& context) const {
    if (const auto number = assembler::register_of({.kind = Token::Kind::Name, .text = word}))
        return register_meaning(*number);
    // In a macro, other local names mean what they do wherever it is used.
    const int locals = context.macro == kNoScope ? context.locals : kNoScope;
    for (const int scope : {locals, context.globals, kRoutines}) {
        if (std::optional<Meaning> meaning = look_up(scope, word)) return meaning;
    }
    const Entry* port = find_entry(WordKind::Port, word);
    return port != nullptr ? std::optional(port->meaning()) : std::nullopt;
}

std::optional<Mention> AssemblyNames::included_at(SourceLine line, int offset) const {
    const auto found = includes_.find(line);
    if (found == includes_.end()) return std::nullopt;
    const auto& [span, file] = found->second;
    if (offset < span.offset || offset > span.offset + span.length) return std::nullopt;
    const std::string title = title_of(files_[file].name());
    return Mention{span, {WordKind::File, title, title, say("An included file."), {file, 1}}};
}

std::optional<Mention> AssemblyNames::at(SourceLine line, int offset) const {
    if (std::optional<Mention> file = included_at(line, offset)) return file;
    const std::string_view text = line_in(files_[line.file], line.line);
    if (offset > length_of(text)) return std::nullopt;
    if (offset < length_of(text) && text[offset] == '.') ++offset;
    const int start = start_of_name(text, offset, Syntax::Assembly);
    const int end = end_of_word(text, offset);
    if (start == end || !ends_in_code(text.substr(0, end), Syntax::Assembly)) return std::nullopt;

    const std::string_view word = text.substr(start, end - start);
    const std::string_view rest = trimmed(text.substr(end));
    const Context context = context_of(line);
    const Expected expected = expected_after(text.substr(0, start));
    const bool is_defined_here = rest.starts_with(':') || rest.starts_with('=');
    std::optional<Meaning> meaning =
        expected == Expected::MacroName ? look_up(kMacros, word) : look_up(context.macro, word);
    if (!meaning) {
        meaning = expected == Expected::Statement && !is_defined_here
                      ? statement_named(word, rest)
                      : operand_named(word, context);
    }
    if (!meaning) return std::nullopt;
    return Mention{{line.file, line.line, start, end - start}, std::move(*meaning)};
}

std::vector<Meaning> AssemblyNames::offers(const Gap& gap, const WordFilter& is_wanted) const {
    if (gap.before.size() > kLongestLine) return {};
    if (!ends_in_code(std::string(gap.before) + 'x', Syntax::Assembly)) return {};
    const Expected expected = expected_after(gap.before);
    std::vector<Meaning> offers;
    const auto add_scope = [&](int scope) {
        for (auto name = names_.lower_bound({scope, ""});
             name != names_.end() && name->first.first == scope; ++name) {
            if (is_wanted(name->first.second)) offers.push_back(describe(*name));
        }
    };
    const auto add_entries = [&](WordKind kind) {
        for (const Entry& entry : reference()) {
            for (const std::string& word : entry.words) {
                if (entry.kind == kind && is_wanted(word))
                    offers.emplace_back(entry.meaning()).word = word;
            }
        }
    };

    if (expected == Expected::Statement) {
        add_scope(kMacros);
        add_entries(WordKind::Instruction);
        add_entries(WordKind::Directive);
    } else if (expected == Expected::Operand || expected == Expected::Address) {
        const Context context = context_of(gap.span.source_line());
        add_scope(context.macro == kNoScope ? context.locals : context.macro);
        add_scope(kGlobals);
        if (expected == Expected::Operand) {
            for (int number = 0; number < kRegisterCount; ++number) {
                Meaning meaning = register_meaning(number);
                if (is_wanted(meaning.word)) offers.push_back(std::move(meaning));
            }
            add_entries(WordKind::Port);
        }
        add_scope(kRoutines);
    }
    return offers;
}

}  // namespace iskra::workbench::help
