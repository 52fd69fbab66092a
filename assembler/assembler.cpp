#include "assembler/assembler.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "assembler/expander.hpp"
#include "assembler/flow/check.hpp"
#include "assembler/layout.hpp"
#include "assembler/spelling.hpp"
#include "assembler/vocabulary.hpp"
#include "runtime-lib/routines.hpp"

namespace iskra::assembler {
namespace {

class Build {
public:
    Build(const Job& job, Sources& sources, Diagnostics& diagnostics)
        : job_(job), sources_(sources), reporter_(diagnostics) {}

    Assembled run() {
        lay_out_files();
        if (reporter_.is_stopped() || expander_.has_lost_lines()) return {};
        bind_imports();
        link_routines();

        Assembled result{.size = layout_.size()};
        if (!fits() && !job_.compiled) report_misfit();
        symbols_.evaluate_constants();
        const Image image = encode();
        if (fits() && !reporter_.has_errors()) {
            flow::check(image, layout_, symbols_, imports_, reporter_);
        }
        if (fits() && !reporter_.has_errors()) result.image = image;
        describe(result);
        return result;
    }

private:
    [[nodiscard]] bool fits() const { return layout_.size() <= kRamSize; }

    void lay_out_files() {
        if (job_.compiled) {
            for (const auto& [name, hint] : job_.compiled->private_names) {
                symbols_.keep_private(name, hint);
            }
            layout_.start_file(Author::Compiler, compiled_scope_);
            expander_.expand_file(SourceFile("", job_.compiled->text), kCompiledFile);
        }
        for (const int file : job_.files) {
            layout_.start_file(Author::User, user_scope_);
            expander_.expand_file(sources_[file], file);
        }
    }

    // Each import becomes a constant of the compiled unit that equals the user's name.
    void bind_imports() {
        if (!job_.compiled) return;
        imports_.emplace();
        for (const Import& import : job_.compiled->imports) {
            const Token theirs{.kind = Token::Kind::Name,
                               .scope = user_scope_,
                               .text = import.name,
                               .span = import.declared_at};
            const Token ours{.scope = compiled_scope_,
                             .text = import.alias.empty() ? import.name : import.alias};
            if (symbols_.is_own(ours) || reporter_.is_stopped()) continue;
            if (symbols_.is_own(theirs)) {
                symbols_.define_constant(ours, {.postfix = {theirs}, .span = theirs.span});
                imports_->push_back(theirs);
            } else {
                report_missing_import(theirs);
                symbols_.excuse(ours.text);
            }
        }
    }

    void report_missing_import(const Token& name) {
        const std::vector<std::string> known = symbols_.names_around(name, true);
        Message hint = job_.files.empty() ? Message() : lookalike_hint(name.text, known);
        if (hint.empty() && !job_.files.empty()) hint = spelling_hint(name.text, known);
        if (hint.empty()) {
            hint = say("name a file with the label '{name}:' after this one on the command line",
                       shortened(name.text));
        }
        reporter_.error(name.span, say("no assembly file defines '{name}'", shortened(name.text)),
                        hint);
        symbols_.excuse(name.text);
    }

    // In the order of their first uses. Linking a routine defines its name for everyone.
    void link_routines() {
        while (const runtime::Routine* routine = first_missing_routine()) {
            const int file = static_cast<int>(sources_.size());
            sources_.push_back(file_of(*routine));
            layout_.start_file(Author::Library, kBuiltInScope);
            expander_.expand_file(sources_.back(), file);
        }
    }

    [[nodiscard]] const runtime::Routine* first_missing_routine() const {
        if (reporter_.is_stopped()) return nullptr;
        std::vector<const Expression*> expressions = symbols_.definitions();
        for (const Chunk& chunk : layout_.chunks()) {
            for (const Fixup& fixup : chunk.fixups) expressions.push_back(&fixup.value);
        }
        for (const Expression* expression : expressions) {
            for (const Token& token : expression->postfix) {
                const runtime::Routine* routine = runtime::find_routine(token.text);
                if (routine != nullptr && !symbols_.is_visible(token)) return routine;
            }
        }
        return nullptr;
    }

    void report_misfit() {
        std::vector<Message> routines;
        for (const Symbol& symbol : symbols_.symbols_of(kBuiltInScope)) {
            if (const runtime::Routine* routine = runtime::find_routine(symbol.name)) {
                routines.push_back(say_plural("{name} ({count} byte)", "{name} ({count} bytes)",
                                              routine->name, routine->size));
            }
        }
        const bool only_library_spills =
            std::ranges::none_of(layout_.chunks(), [&](const Chunk& c) {
                return !c.placement.in_library &&
                       c.placement.origin == layout_.first_misfit()->source_line();
            });
        reporter_.error(
            only_library_spills ? Span{.file = job_.files[0]} : *layout_.first_misfit(),
            say_plural("the program does not fit: it takes {count} byte, {excess} more than the "
                       "{ram} of RAM",
                       "the program does not fit: it takes {count} bytes, {excess} more than the "
                       "{ram} of RAM",
                       layout_.size(), layout_.size() - kRamSize, kRamSize),
            routines.empty() ? Message() : say("that counts {routines}", joined(routines, ", ")));
    }

    // Pass two.
    Image encode() {
        Image image;
        for (const Chunk& chunk : layout_.chunks()) {
            const std::vector<Byte>& bytes = contents_.emplace_back(contents_of(chunk)).bytes;
            if (chunk.placement.address + chunk.placement.size <= kFirstPort) {
                std::ranges::copy(bytes, image.bytes.begin() + chunk.placement.address);
            }
        }
        image.bytes[Image::kFloorAddress] = to_byte(layout_.size());
        return image;
    }

    Contents contents_of(const Chunk& chunk) {
        Contents contents{{chunk.bytes.begin(), chunk.bytes.end()}, chunk.is_on_screen};
        for (const Fixup& fixup : chunk.fixups) {
            const std::int64_t value = value_of(fixup.value);
            contents.bytes[fixup.offset] = to_byte(value);
            if (chunk.placement.kind != Placement::Kind::Code) continue;
            contents.operand = value;
            const std::vector<Token>& tokens = fixup.value.postfix;
            if (tokens.size() == 1 && tokens[0].is_name()) contents.operand_name = tokens[0].text;
        }
        return contents;
    }

    std::int64_t value_of(const Expression& expression) {
        const std::int64_t value = symbols_.evaluate(expression).value_or(0);
        // In a program that does not fit, addresses are too big for that reason alone.
        if ((value < -128 || value > 255) && fits()) {
            reporter_.error(expression.span,
                            say("{value} does not fit in a byte, which holds -128 to 255", value),
                            say("to keep only the low byte, write (value) & 0xFF"), expression.use);
        }
        return value;
    }

    void describe(Assembled& result) {
        const std::vector<Chunk>& chunks = layout_.chunks();
        std::vector<std::size_t> order(chunks.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t i) {
            return std::pair(chunks[i].is_on_screen, chunks[i].placement.address);
        });
        for (const std::size_t i : order) {
            result.placements.push_back(chunks[i].placement);
            result.contents.push_back(std::move(contents_[i]));
        }
        result.compiled_symbols = symbols_.symbols_of(compiled_scope_);
        result.symbols = symbols_.symbols_of(user_scope_);
        for (Symbol& symbol : symbols_.symbols_of(kBuiltInScope)) {
            result.symbols.push_back(std::move(symbol));
        }
    }

    const Job& job_;
    Sources& sources_;
    Reporter reporter_;
    SymbolTable symbols_{reporter_};
    Layout layout_{symbols_, reporter_};
    Expander expander_{sources_, job_.read_include, symbols_, layout_, reporter_};
    ScopeId compiled_scope_ = symbols_.add_scope(kBuiltInScope);
    ScopeId user_scope_ = symbols_.add_scope(kBuiltInScope);
    std::optional<std::vector<Token>> imports_;  // Nothing without a compiled unit.
    std::vector<Contents> contents_;             // Of each chunk.
};

}  // namespace

Result<SourceFile> refuse_include(const Include& include) {
    return Failure{
        say("cannot include '{path}': there are no files to include here", include.path)};
}

Assembled assemble(const Job& job, Sources& sources, Diagnostics& diagnostics) {
    bool is_text = true;
    for (const int file : job.files) {
        is_text = check_is_source_text(sources[file], file, diagnostics) && is_text;
    }
    return is_text ? Build(job, sources, diagnostics).run() : Assembled{};
}

Job job_for(const Sources& sources, const FileReader& read_include) {
    Job job{.files = std::vector<int>(sources.size()), .read_include = read_include};
    std::iota(job.files.begin(), job.files.end(), 0);
    return job;
}

std::optional<Program> to_program(Assembled assembled, const Job& job, const Sources& sources) {
    if (!assembled.image) return std::nullopt;
    return Program{*assembled.image,
                   {.sources = sources,
                    .placements = std::move(assembled.placements),
                    .symbols = std::move(assembled.symbols),
                    .given_sources = static_cast<int>(job.files.size())}};
}

std::optional<Program> assemble_program(Sources& sources, Diagnostics& diagnostics,
                                        const FileReader& read_include) {
    const Job job = job_for(sources, read_include);
    return to_program(assemble(job, sources, diagnostics), job, sources);
}

}  // namespace iskra::assembler
