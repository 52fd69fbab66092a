// How AssemblyNames finds the definitions and the scopes.
#include <algorithm>
#include <set>

#include "assembler/statement.hpp"
#include "assembler/vocabulary.hpp"
#include "common/limits.hpp"
#include "common/paths.hpp"
#include "workbench/help/assembly_names.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench::help {

using assembler::Directive;
using assembler::Statement;
using assembler::Token;

class AssemblyNames::Reader {
public:
    Reader(AssemblyNames& names, std::deque<SourceFile>& files,
           const assembler::FileReader& read_include)
        : names_(names), files_(files), read_include_(read_include) {}

    void read_all() {
        const int given = length_of(files_);
        for (const runtime::Routine& routine : runtime::kRoutines) {
            SourceFile source = assembler::file_of(routine);
            const int known = index_of(source.name());  // An image brings its own.
            if (known < 0) files_.push_back(std::move(source));
            read_unit(known < 0 ? length_of(files_) - 1 : known, kRoutines);
        }
        for (int file = 0; file < given; ++file) {
            if (syntax_of(files_[file].name()) == Syntax::Assembly) read_unit(file, kGlobals);
        }
    }

private:
    /// What a macro does with its arguments.
    struct Macro {
        std::vector<std::string_view> parameters{};
        std::map<int, WordKind> defines{};  // By the parameter's position: `name: .byte 0`.
    };

    [[nodiscard]] int index_of(const std::string& name) const {
        const auto found = std::ranges::find(files_, name, &SourceFile::name);
        return found == files_.end() ? -1 : static_cast<int>(found - files_.begin());
    }

    int add_scope(std::string_view label = {}) {
        names_.scope_labels_.emplace_back(label);
        return length_of(names_.scope_labels_) - 1;
    }

    void read_unit(int file, int globals) {
        context_ = {.globals = globals, .locals = add_scope()};
        read_file(file, 0);
    }

    void read_file(int file, int depth) {
        if (!read_files_.insert(file).second) return;
        Context noted = names_.contexts_[{file, 0}] = context_;
        const SourceFile& source = files_[file];
        for (int line = 1; line <= source.line_count() && statements_left_ > 0; ++line) {
            const assembler::Line lexed = assembler::lex(source.line(line), {file, line});
            if (!lexed.tokens.empty() || lexed.error) --statements_left_;
            const Statement statement = split_statement(lexed.tokens, assembler::UseId::None);
            take_definitions(statement);
            if (std::exchange(noted, context_) != context_)
                names_.contexts_[{file, line}] = context_;
            if (statement.directive == Directive::Endm) context_.macro = kNoScope;
            if (statement.directive == Directive::Include) include(statement, depth + 1);
        }
        names_.contexts_[{file, source.line_count() + 1}] = context_;
    }

    void take_definitions(const Statement& statement) {
        for (const Token& label : statement.labels) define(label, WordKind::Label);
        if (statement.head == nullptr) return;
        const assembler::Tokens operands = statement.operands;
        if (statement.directive == Directive::Assign) {
            define(*statement.head, WordKind::Constant);
        } else if (statement.directive == Directive::Equ && !operands.empty()) {
            define(operands.front(), WordKind::Constant);
        } else if (statement.directive == Directive::Macro && !operands.empty()) {
            open_macro(operands.front(), operands.subspan(1));
        } else if (const auto used = macros_.find(statement.head->text); used != macros_.end()) {
            define_arguments(used->second, operands);
        }
    }

    void add(int scope, const Token& name, WordKind kind) {
        if (name.is_name() && !register_of(name))
            names_.names_.try_emplace({scope, std::string(name.text)}, Definition{kind, name.span});
    }

    void define(const Token& name, WordKind kind) {
        if (!name.is_name()) return;
        const bool is_in_macro = context_.macro != kNoScope;
        if (is_in_macro) {
            const std::vector<std::string_view>& parameters = macro_->parameters;
            if (const auto found = std::ranges::find(parameters, name.text);
                found != parameters.end()) {
                macro_->defines.emplace(static_cast<int>(found - parameters.begin()), kind);
                return;
            }
        }
        if (name.kind == Token::Kind::DotName) {
            add(is_in_macro ? context_.macro : context_.locals, name, kind);
            return;
        }
        add(context_.globals, name, kind);
        if (kind == WordKind::Label && !is_in_macro) context_.locals = add_scope(name.text);
    }

    void open_macro(const Token& name, assembler::Tokens parameters) {
        constexpr std::size_t kMostFollowed = 64;  // Each label in its body is compared with them.
        add(kMacros, name, WordKind::Macro);
        context_.macro = add_scope();
        macro_ = &(macros_[name.text] = {});
        for (const Token& parameter : parameters) {
            add(context_.macro, parameter, WordKind::Variable);
            if (parameter.is_name() && macro_->parameters.size() < kMostFollowed)
                macro_->parameters.push_back(parameter.text);
        }
    }

    void define_arguments(const Macro& macro, assembler::Tokens arguments) {
        int position = 0;
        for (const Token& token : arguments) {
            if (token.is(",")) ++position;
            if (const auto kind = macro.defines.find(position); kind != macro.defines.end())
                define(token, kind->second);
        }
    }

    void include(const Statement& statement, int depth) {
        if (statement.operands.empty() || statement.operands[0].kind != Token::Kind::String) return;
        if (depth > limits::kNesting || includes_left_-- <= 0) return;
        const Token& name = statement.operands[0];
        const std::string& includer = files_[name.span.file].name();
        const std::string path = beside(includer, contents_of(name));
        int file = index_of(path);
        if (file < 0) {
            names_.has_includes_ = true;
            if (included_bytes_ > limits::kExpandedTextBytes) return;
            Result<SourceFile> source = read_include_({path, includer});
            if (!source) return;
            included_bytes_ += source->text().size();
            file = length_of(files_);
            files_.push_back(std::move(*source));
        }
        names_.includes_[name.span.source_line()] = {name.span, file};
        read_file(file, depth);
    }

    AssemblyNames& names_;
    std::deque<SourceFile>& files_;  // Tokens point into them, so they must not move.
    const assembler::FileReader& read_include_;
    std::set<int> read_files_;
    std::map<std::string_view, Macro> macros_;
    Macro* macro_ = nullptr;  // The one that `context_` is in.
    Context context_;

    // The assembler refuses whatever lies past these.
    int statements_left_ = limits::kAssemblyStatements;
    int includes_left_ = static_cast<int>(limits::kIncludedFiles);
    std::size_t included_bytes_ = 0;
};

AssemblyNames::AssemblyNames(std::deque<SourceFile>& files,
                             const assembler::FileReader& read_include)
    : files_(files) {
    Reader(*this, files, read_include).read_all();
}

}  // namespace iskra::workbench::help
