#include "assembler/layout.hpp"

#include <algorithm>
#include <utility>

#include "assembler/assembler.hpp"
#include "assembler/habits/words.hpp"
#include "assembler/instruction.hpp"
#include "assembler/spelling.hpp"

namespace iskra::assembler {

void Layout::start_file(Author author, ScopeId globals) {
    const bool keeps_gap = author == Author::User && region_ == Region::Ram;
    address_ = keeps_gap ? std::max(address_, size_) : size_;
    region_ = Region::Ram;
    author_ = author;
    ++unit_;
    is_running_data_ = false;
    globals_ = globals;
    locals_ = symbols_.add_scope(ScopeId::None);
    last_global_label_.clear();
}

void Layout::enter(const Statement& statement, std::vector<Token>& tokens) {
    for (std::size_t i = 0; i < statement.labels.size(); i += 2) {
        Token label = expect_name(statement.labels.subspan(i, 1));
        bind(label);
        symbols_.define_label(label, address_, unit_, statement.use);
        if (author_ == Author::User && address_ < kRamSize) labels_[address_] = label.text;
        if (label.kind == Token::Kind::Name) {
            locals_ = symbols_.add_scope_of_label(label);
            last_global_label_ = shortened(label.text);
        }
    }
    for (Token& token : tokens) bind(token);
}

// A token that comes from a macro may be bound already.
void Layout::bind(Token& token) const {
    if (token.is("$")) {
        token.kind = Token::Kind::Number;
        token.value = address_;
    } else if (token.is_name() && token.scope == ScopeId::None) {
        token.scope = token.kind == Token::Kind::Name ? globals_ : locals_;
    }
}

void Layout::add(const Statement& statement) {
    switch (statement.directive) {
        case Directive::Byte: return add_bytes(statement);
        case Directive::Space: return add_space(statement);
        case Directive::Org: return move_origin(statement);
        case Directive::Runnable: return allow_running(statement);
        case Directive::Equ:
        case Directive::Assign: return add_constant(statement);
        default: return add_instruction(statement);
    }
}

void Layout::add_instruction(const Statement& statement) {
    ParsedInstruction parsed = parse_instruction(statement);
    is_running_data_ = false;
    Chunk chunk;
    chunk.bytes += static_cast<char>(first_byte(parsed.instruction));
    if (parsed.second_byte) {
        chunk.fixups.push_back({1, std::move(*parsed.second_byte)});
        chunk.bytes += '\0';
    }
    place(std::move(chunk), Placement::Kind::Code, statement);
}

// ".byte" ( string | expression ) { "," ( string | expression ) }
void Layout::add_bytes(const Statement& statement) {
    if (statement.operands.empty()) {
        fail(statement.head->span, say("an operand is missing"), say("write .byte 1, 2, \"text\""));
    }
    Chunk chunk;
    for (const Tokens item : split_at_commas(statement.operands)) {
        if (item.size() == 1 && item[0].kind == Token::Kind::String) {
            chunk.bytes += contents_of(item[0]);
        } else {
            chunk.fixups.push_back(
                {static_cast<int>(chunk.bytes.size()), parse_expression(item, statement.use)});
            chunk.bytes += '\0';
        }
    }
    place(std::move(chunk), Placement::Kind::Data, statement);
}

// ".space" expression
void Layout::add_space(const Statement& statement) {
    const Expression expression =
        parse_expression(operands_of(statement, 1, phrase("write .space count"))[0], statement.use);
    const std::optional<std::int64_t> count = symbols_.evaluate_now(expression);
    if (!count) return;
    if (*count < 0) {
        fail(expression.span,
             say_plural("cannot reserve {count} bytes", "cannot reserve {count} bytes", *count));
    }
    if (*count > kMemorySize) {
        fail(expression.span,
             say_plural("the program does not fit: this is {count} byte, and RAM has {ram}",
                        "the program does not fit: this is {count} bytes, and RAM has {ram}",
                        *count, kRamSize));
    }
    place({.bytes = std::string(*count, '\0')}, Placement::Kind::Data, statement);
}

// ".org" expression
void Layout::move_origin(const Statement& statement) {
    region_ = Region::Unknown;
    const Expression expression =
        parse_expression(operands_of(statement, 1, phrase("write .org address"))[0], statement.use);
    const std::optional<std::int64_t> address = symbols_.evaluate_now(expression);
    if (!address) return;
    if (*address < 0 || *address >= kFirstPort) {
        fail(expression.span, say("cannot assemble at address {address}", *address),
             say("RAM is 0x00 to 0xEF and the screen is 0xF0 to 0xF7; above them are the ports"));
    }
    if (!statement.labels.empty() && *address != address_) {
        reporter_.report({Severity::Warning, statement.labels[0].span,
                          say("this label names the address before '.org', not the one after it"),
                          say("put it on the next line")},
                         statement.use);
    }
    org_ = reporter_.outermost(statement.head->span, statement.use);
    is_running_data_ = false;
    address_ = static_cast<int>(*address);
    region_ = address_ < kRamSize ? Region::Ram : Region::Screen;
}

// ".runnable"
void Layout::allow_running(const Statement& statement) {
    if (!statement.operands.empty()) {
        fail(span_of(statement.operands), say("nothing may follow '{directive}'", ".runnable"),
             say("put it on a line of its own, above the data"));
    }
    is_running_data_ = true;
    if (address_ < kRamSize) runnable_.set(address_);
}

// ".equ" name "," expression | name "=" expression
void Layout::add_constant(const Statement& statement) {
    const bool is_equ = statement.directive == Directive::Equ;
    if (!is_equ && statement.head->is("*")) {
        fail(statement.head->span, say("'*' cannot be defined"), habits::hint_for_word("org"));
    }
    if (!is_equ && register_of(*statement.head)) {
        fail(statement.head->span, say("'=' defines a constant, and cannot set a register"),
             habits::hint_for_word("move"));
    }
    const std::vector<Tokens> operands =
        is_equ ? operands_of(statement, 2, phrase("write .equ NAME, value"))
               : operands_of(statement, 1, phrase("write NAME = value"));
    const Token& name = expect_name(is_equ ? operands[0] : Tokens(statement.head, 1));
    symbols_.define_constant(name, parse_expression(operands.back(), statement.use));
}

void Layout::place(Chunk chunk, Placement::Kind kind, const Statement& statement) {
    if (chunk.bytes.empty()) return;
    const Span span = reporter_.outermost(statement.head->span, statement.use);
    const bool continues_line = statement.use != UseId::None && !chunks_.empty() &&
                                chunks_.back().placement.origin == span.source_line() &&
                                chunks_.back().placement.kind == kind;
    const int start = address_;
    chunk.placement = {.address = start,
                       .size = static_cast<int>(chunk.bytes.size()),
                       .kind = kind,
                       .origin = span.source_line(),
                       .starts_statement = !continues_line,
                       .in_library = author_ == Author::Library,
                       .function = last_global_label_};
    chunk.is_on_screen = region_ == Region::Screen;
    chunk.author = author_;
    chunk.unit = unit_;
    chunk.span = span;
    chunk.org = org_;
    address_ += chunk.placement.size;
    chunks_.push_back(std::move(chunk));
    for (int address = start; address < std::min(address_, kRamSize); ++address) {
        if (kind == Placement::Kind::Data) symbols_.mark_data(address);
        if (is_running_data_) runnable_.set(address);
    }

    if (region_ == Region::Ram) {
        size_ = std::max(size_, address_);
        if (address_ > kRamSize && !first_misfit_) first_misfit_ = span;
        claim(start, std::min(address_, kRamSize), span);
    } else if (region_ == Region::Screen && address_ <= kFirstPort) {
        claim(start, address_, span);
    } else if (region_ == Region::Screen) {
        region_ = Region::Unknown;
        fail(span, say("this runs past the screen, which ends at 0xF7"),
             say("the screen has 8 rows of one byte; '.org' goes back to RAM"));
    }
}

void Layout::claim(int start, int end, Span span) {
    for (int address = start; address < end; ++address) {
        const std::optional<Span> owner = std::exchange(owners_[address], span);
        if (!owner) continue;
        region_ = Region::Unknown;  // One error is enough for one misplaced `.org`.
        const Message message =
            owner->file == kCompiledFile
                ? say("this overlaps earlier bytes at address 0x{address:02X}, where the compiled "
                      "program is",
                      address)
                : say("this overlaps earlier bytes at address 0x{address:02X}", address);
        throw Mistake{
            {.span = span, .message = message, .notes = {{*owner, say("they come from here")}}}};
    }
}

}  // namespace iskra::assembler
