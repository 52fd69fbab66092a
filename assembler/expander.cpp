#include "assembler/expander.hpp"

#include <algorithm>
#include <utility>

#include "assembler/habits/notation.hpp"
#include "assembler/instruction.hpp"
#include "assembler/spelling.hpp"
#include "common/limits.hpp"
#include "common/paths.hpp"

namespace iskra::assembler {

Expander::Expander(Sources& sources, const FileReader& read_include, SymbolTable& symbols,
                   Layout& layout, Reporter& reporter)
    : sources_(sources),
      read_include_(read_include),
      symbols_(symbols),
      layout_(layout),
      reporter_(reporter) {}

void Expander::expand_file(SourceFile file, int index) {
    files_.push_back({std::move(file), index});
    expand_lines(files_.back(), {});
}

void Expander::expand_lines(const OpenFile& file, Block block) {
    for (int number = 1; number <= file.source.line_count() && !reporter_.is_stopped(); ++number) {
        take_line(lex(file.source.line(number), {file.index, number}), block);
    }
    close(block);
}

void Expander::take_line(Line line, Block& block) {
    if (line.tokens.empty() && !line.error) return;
    const Statement statement = split_statement(line.tokens, block.use);
    const bool is_skipped = block.is_skipping();
    try {
        if (line.error) count_statement(line.error->span);  // Even if skipped: it is slow to read.
        if (block.recording) return record(std::move(line), statement, block);

        // Even a skipped or faulty line opens and closes blocks, so that the others still pair up.
        change_block(statement, block);
        if (is_skipped) return;
        layout_.enter(statement, line.tokens);
        if (line.error) reject_cut_short(statement, *line.error);
        carry_out(statement, block);
    } catch (const Mistake& mistake) {
        reporter_.report(mistake.diagnostic, block.use);
        excuse_names_of(statement);
    }
}

void Expander::change_block(const Statement& statement, Block& block) {
    std::vector<Condition>& conditions = block.conditions;
    const Directive directive = statement.directive;
    if (directive == Directive::Macro && !block.is_skipping()) {
        block.recording = {.span = statement.head->span};
    } else if (directive == Directive::If) {
        if (conditions.size() == limits::kNesting) {
            give_up(
                statement.head->span,
                say("'.if' blocks are nested deeper than the limit of {limit}", limits::kNesting));
        }
        conditions.push_back({.span = statement.head->span});  // Takes no branch until decided.
    } else if (directive == Directive::Else || directive == Directive::Endif) {
        const Span span = statement.head->span;
        if (conditions.empty()) {
            fail(span, say("this '{directive}' has no '.if'", shortened(statement.head->text)));
        }
        if (directive == Directive::Endif) {
            conditions.pop_back();
        } else if (std::exchange(conditions.back().has_else, true)) {
            fail(span, say("the '.if' already has an '.else'"));
        } else {
            conditions.back().is_taken = conditions.back().takes_else;
        }
        if (!statement.operands.empty()) {
            fail(span_of(statement.operands),
                 say("nothing may follow '{directive}'", shortened(statement.head->text)));
        }
    }
}

void Expander::carry_out(const Statement& statement, Block& block) {
    count_operands(statement);
    switch (statement.directive) {
        case Directive::If: return decide(statement, block.conditions.back());
        case Directive::Else:
        case Directive::Endif: return;
        case Directive::Macro: block.recording->macro.emplace(statement); return;
        case Directive::Endm: fail(statement.head->span, say("this '.endm' has no '.macro'"));
        case Directive::Include: return include(statement, block);
        default: break;
    }
    const Token* head = statement.head;
    if (head != nullptr && statement.directive == Directive::None && !is_mnemonic(head->text)) {
        const auto macro = macros_.find(head->text);
        if (macro == macros_.end()) throw Mistake{explain_unknown(statement).error};
        return use_macro(macro->second, statement, block);
    }
    count_statement(head != nullptr ? head->span : statement.labels[0].span);
    if (head != nullptr) add_to_layout(statement);
}

// ".if" expression
void Expander::decide(const Statement& statement, Condition& condition) {
    const std::optional<std::int64_t> value = symbols_.evaluate_now(parse_expression(
        operands_of(statement, 1, phrase("write .if expression"))[0], statement.use));
    if (!value) {
        has_lost_lines_ = true;
        return;
    }
    condition.is_taken = *value != 0;
    condition.takes_else = *value == 0;
}

void Expander::record(Line line, const Statement& statement, Block& block) {
    Recording& recording = *block.recording;
    if (statement.directive == Directive::Macro) ++recording.open_macros;
    const bool ends = statement.directive == Directive::Endm && --recording.open_macros == 0;
    if (ends) {
        if (!statement.operands.empty()) {
            reporter_.error(span_of(statement.operands),
                            say("nothing may follow '{directive}'", ".endm"));
        }
        line.tokens.resize(statement.labels.size());
    }
    if (recording.macro) recording.macro->add_line(std::move(line));
    if (!ends) return;

    if (recording.macro) {
        const Token name = recording.macro->name();
        const auto [macro, is_new] = macros_.try_emplace(name.text, std::move(*recording.macro));
        if (!is_new) {
            reporter_.report(
                {.span = name.span,
                 .message = say("the macro '{name}' is already defined", shortened(name.text)),
                 .notes = {{macro->second.name().span, say("it was first defined here")}}},
                block.use);
        }
    }
    block.recording.reset();
}

void Expander::close(const Block& block) {
    if (reporter_.is_stopped()) return;
    if (block.recording) {
        reporter_.error(block.recording->span, say("this '.macro' has no '.endm'"), {}, block.use);
        has_lost_lines_ = true;
    } else if (!block.conditions.empty()) {
        reporter_.error(block.conditions.back().span, say("this '.if' has no '.endif'"), {},
                        block.use);
        has_lost_lines_ = true;
    }
}

void Expander::use_macro(const Macro& macro, const Statement& statement, const Block& outer) {
    const Span span = statement.head->span;
    if (outer.macro_depth == limits::kNesting) {
        give_up(span, say("macros are nested deeper than the limit of {limit}", limits::kNesting),
                say("a macro that uses itself needs an '.if' that ends it"));
    }
    const Arguments arguments = macro.arguments_of(statement);
    spend(macro.expanded_length(arguments), span);

    const bool in_macro = outer.macro_locals != ScopeId::None;
    Block block{
        .use = reporter_.add_use(span, outer.use),
        .macro_locals = symbols_.add_scope(in_macro ? outer.macro_locals : layout_.local_scope()),
        .macro_depth = outer.macro_depth + 1,
        .include_depth = outer.include_depth,
    };
    for (std::size_t i = 0; i < macro.line_count() && !reporter_.is_stopped(); ++i) {
        take_line(macro.expand_line(i, arguments, block.macro_locals), block);
    }
    close(block);
}

// ".include" string
void Expander::include(const Statement& statement, const Block& outer) {
    const Tokens operand = operands_of(statement, 1, phrase("write .include \"file.asm\""))[0];
    const Span span = span_of(operand);
    if (operand.size() > 1 || operand[0].kind != Token::Kind::String) {
        fail(span, say("the file's name goes in double quotes"));
    }
    if (outer.include_depth == limits::kNesting) {
        give_up(span, say("includes are nested deeper than the limit of {limit}", limits::kNesting),
                say("does a file include itself?"));
    }
    const std::string& includer = sources_.at(statement.head->span.file).name();
    const std::string path = beside(includer, contents_of(operand[0]));
    const OpenFile& file = open_included(path, span);
    constexpr std::size_t kLeastForLine = 4;  // Even an empty one takes room in a listing.
    const auto lines = static_cast<std::size_t>(file.source.line_count());
    spend(path.size() + std::max(file.source.text().size(), kLeastForLine * lines), span);
    expand_lines(file, {.use = outer.use,
                        .macro_depth = outer.macro_depth,
                        .include_depth = outer.include_depth + 1});
}

const Expander::OpenFile& Expander::open_included(const std::string& path, Span span) {
    if (const auto known = included_.find(path); known != included_.end()) return *known->second;

    if (included_.size() == limits::kIncludedFiles) {
        give_up(span, say("the program includes more than the limit of 1000 files"));
    }
    const Result<SourceFile> source = read_include_({path, sources_.at(span.file).name()});
    if (!source) give_up(span, source.failure().message);
    const int index = static_cast<int>(sources_.size());
    sources_.push_back(*source);
    if (Diagnostics refusal; !check_is_source_text(*source, index, refusal)) {
        reporter_.stop();
        throw Mistake{refusal.all().front()};
    }
    files_.push_back({*source, index});
    included_[path] = &files_.back();
    return files_.back();
}

// Counting statements is not enough: a macro can also double its argument at every level.
void Expander::spend(std::size_t length, Span span) {
    added_text_ += length;
    if (added_text_ > limits::kExpandedTextBytes) {
        give_up(span, say("macros and includes add more than the limit of 4 MiB of text"));
    }
}

// A faulty statement may have been meant to define a name, whose uses are then no further errors.
void Expander::excuse_names_of(const Statement& statement) {
    if (statement.head == nullptr) return;
    symbols_.excuse(statement.head->text);
    if (statement.directive == Directive::Equ && !statement.operands.empty()) {
        symbols_.excuse(statement.operands[0].text);
    }
    if (statement.directive == Directive::If || statement.directive == Directive::Macro ||
        statement.directive == Directive::Include) {
        has_lost_lines_ = true;
    }
}

habits::UnknownWord Expander::explain_unknown(const Statement& statement) {
    constexpr std::size_t kMostCandidates = 100;  // Keeps the search quick in a huge program.
    std::vector<std::string> macros;
    for (const auto& [name, macro] : macros_) {
        if (macros.size() == kMostCandidates) break;
        macros.push_back(shortened(name));
    }
    OpenFile& file = *std::ranges::find(files_, statement.head->span.file, &OpenFile::index);
    if (!file.mentions) file.mentions.emplace(file.source);
    return habits::explain_unknown_word(statement, *file.mentions, macros);
}

// In `LDA #5`, it is more use to hear about LDA than about the '#'.
void Expander::reject_cut_short(const Statement& statement, const Diagnostic& error) {
    const Token* head = statement.head;
    if (head != nullptr && statement.directive == Directive::None && !is_mnemonic(head->text) &&
        !macros_.contains(head->text)) {
        const habits::UnknownWord unknown = explain_unknown(statement);
        if (unknown.is_habit) throw Mistake{unknown.error};
    }
    throw Mistake{error};
}

void Expander::add_to_layout(const Statement& statement) {
    try {
        layout_.add(statement);
    } catch (const Mistake& mistake) {
        throw Mistake{habits::explain_notation(statement.operands).value_or(mistake.diagnostic)};
    }
}

void Expander::count_statement(Span span) {
    if (layout_.author() == Author::User && ++statements_ > limits::kAssemblyStatements) {
        give_up(span, say("the program has more than the limit of 100,000 statements"));
    }
}

// They are kept until pass two, and a name among them may be looked for in a hundred scopes.
void Expander::count_operands(const Statement& statement) {
    if (layout_.author() != Author::User || statement.operands.empty()) return;
    operand_tokens_ += statement.operands.size();
    if (operand_tokens_ > limits::kAssemblyOperandTokens) {
        give_up(statement.operands[0].span, say("the program's operands have more than the limit "
                                                "of 300,000 names, numbers and signs"));
    }
}

void Expander::give_up(Span span, Message message, Message hint) {
    reporter_.stop();
    fail(span, std::move(message), std::move(hint));
}

}  // namespace iskra::assembler
