// Reads files line by line, carries out macros, conditions and includes, and hands the statements
// that remain to pass one.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assembler/assembler.hpp"
#include "assembler/habits/unknown_word.hpp"
#include "assembler/layout.hpp"
#include "assembler/macro.hpp"

namespace iskra::assembler {

class Expander {
public:
    Expander(Sources& sources, const FileReader& read_include, SymbolTable& symbols, Layout& layout,
             Reporter& reporter);

    /// `index` is what positions call the file. Its tokens are valid as long as the expander is.
    void expand_file(SourceFile file, int index);

    /// Whether a faulty `.if` or `.macro` hid some lines, which may define names.
    [[nodiscard]] bool has_lost_lines() const { return has_lost_lines_; }

private:
    struct Condition {
        Span span{};
        bool is_taken = false;  // Of the branch that is being read.
        bool takes_else = false;
        bool has_else = false;
    };

    struct Recording {
        Span span{};
        std::optional<Macro> macro{};  // Nothing if its header is faulty.
        int open_macros = 1;           // A body may define macros of its own.
    };

    /// The lines of one file or one macro use. What opens in it must close in it.
    struct Block {
        UseId use = UseId::None;
        ScopeId macro_locals = ScopeId::None;
        int macro_depth = 0;
        int include_depth = 0;
        std::vector<Condition> conditions{};
        std::optional<Recording> recording{};

        [[nodiscard]] bool is_skipping() const {
            return !conditions.empty() && !conditions.back().is_taken;
        }
    };

    struct OpenFile {
        SourceFile source;
        int index;
        std::optional<habits::Mentions> mentions{};  // Gathered when a hint first needs them.
    };

    void expand_lines(const OpenFile& file, Block block);
    void take_line(Line line, Block& block);
    void close(const Block& block);
    void record(Line line, const Statement& statement, Block& block);
    void change_block(const Statement& statement, Block& block);
    void carry_out(const Statement& statement, Block& block);
    void decide(const Statement& statement, Condition& condition);
    void use_macro(const Macro& macro, const Statement& statement, const Block& outer);
    void include(const Statement& statement, const Block& outer);
    const OpenFile& open_included(const std::string& path, Span span);
    void spend(std::size_t length, Span span);
    void excuse_names_of(const Statement& statement);
    void add_to_layout(const Statement& statement);
    void count_statement(Span span);
    void count_operands(const Statement& statement);
    habits::UnknownWord explain_unknown(const Statement& statement);
    [[noreturn]] void reject_cut_short(const Statement& statement, const Diagnostic& error);
    [[noreturn]] void give_up(Span span, Message message, Message hint = {});

    Sources& sources_;
    const FileReader& read_include_;
    SymbolTable& symbols_;
    Layout& layout_;
    Reporter& reporter_;
    std::deque<OpenFile> files_;  // Copies that never move, unlike the items of `sources_`.
    std::map<std::string, const OpenFile*> included_;
    std::map<std::string_view, Macro> macros_;
    int statements_ = 0;
    std::size_t operand_tokens_ = 0;
    std::size_t added_text_ = 0;
    bool has_lost_lines_ = false;
};

}  // namespace iskra::assembler
