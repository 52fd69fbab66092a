// Pass one: gives every statement its address, and every label its value.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assembler/statement.hpp"
#include "assembler/symbols.hpp"
#include "common/debug_info.hpp"

namespace iskra::assembler {

/// A byte that pass two fills in.
struct Fixup {
    int offset = 0;
    Expression value{};
};

enum class Author : std::uint8_t { User, Compiler, Library };

/// The bytes of one statement.
struct Chunk {
    Placement placement{};
    std::string bytes{};
    std::vector<Fixup> fixups{};
    bool is_on_screen = false;
    Author author = Author::User;
    int unit = 0;  // Counts the files of the build; what a file includes is part of it.
    Span span{};   // The statement's first word, or that of the line that uses its macro.
    Span org{};    // The latest `.org` before it, if any.
};

class Layout {
public:
    Layout(SymbolTable& symbols, Reporter& reporter) : symbols_(symbols), reporter_(reporter) {}

    /// Goes on after all that is in RAM so far, with global names going to `globals`.
    void start_file(Author author, ScopeId globals);

    /// Defines the statement's labels, then ties each name and `$` among its `tokens` to the scope
    /// and the address that hold here.
    void enter(const Statement& statement, std::vector<Token>& tokens);

    /// Takes an instruction, `.byte`, `.space`, `.org`, `.runnable` or the definition of a
    /// constant.
    void add(const Statement& statement);

    [[nodiscard]] Author author() const { return author_; }
    [[nodiscard]] ScopeId local_scope() const { return locals_; }
    [[nodiscard]] const std::vector<Chunk>& chunks() const { return chunks_; }

    /// One past the highest byte that was meant for RAM.
    [[nodiscard]] int size() const { return size_; }

    /// The first statement that ran past the end of RAM.
    [[nodiscard]] std::optional<Span> first_misfit() const { return first_misfit_; }

    /// The last of the user's labels for an address in RAM; empty if it has none.
    [[nodiscard]] std::string_view label_at(int address) const { return labels_[address]; }

    /// Whether `.runnable` covers an address in RAM.
    [[nodiscard]] bool is_runnable(int address) const { return runnable_[address]; }

private:
    enum class Region : std::uint8_t { Ram, Screen, Unknown };  // Unknown after a faulty `.org`.

    void bind(Token& token) const;
    void add_instruction(const Statement& statement);
    void add_bytes(const Statement& statement);
    void add_space(const Statement& statement);
    void move_origin(const Statement& statement);
    void allow_running(const Statement& statement);
    void add_constant(const Statement& statement);
    void place(Chunk chunk, Placement::Kind kind, const Statement& statement);
    void claim(int start, int end, Span span);

    SymbolTable& symbols_;
    Reporter& reporter_;
    Author author_ = Author::User;
    int unit_ = 0;
    ScopeId globals_ = ScopeId::None;
    ScopeId locals_ = ScopeId::None;
    std::string last_global_label_;
    Region region_ = Region::Ram;
    int address_ = 0;
    int size_ = 0;
    Span org_;
    bool is_running_data_ = false;  // From `.runnable` to the next instruction, `.org` or file.
    std::bitset<kRamSize> runnable_;
    std::array<std::string_view, kRamSize> labels_{};
    std::optional<Span> first_misfit_;
    std::array<std::optional<Span>, kFirstPort> owners_{};  // The statement that made each byte.
    std::vector<Chunk> chunks_;
};

}  // namespace iskra::assembler
