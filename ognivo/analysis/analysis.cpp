#include "ognivo/analysis/analysis.hpp"

#include <algorithm>

#include "common/diagnostic.hpp"
#include "common/text.hpp"
#include "ognivo/analysis/vocabulary.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"
#include "ognivo/check/scopes.hpp"
#include "ognivo/front/lexer.hpp"
#include "ognivo/front/parser.hpp"

namespace ognivo::analysis {
namespace {

using check::kNone;
using check::kTopLevel;
using check::Symbol;

std::vector<std::string> docstrings_in(const front::Module& module, const check::Facts& facts) {
    std::vector<std::string> texts(facts.functions.size());
    for (int function = kTopLevel + 1; function < std::ssize(texts); ++function) {
        const front::Statement& def = module.body[facts.functions[function].statement];
        if (const front::Expression* docstring = check::docstring_of(def))
            texts[function] = iskra::to_valid_utf8(docstring->text);
    }
    return texts;
}

}  // namespace

Analysis::Analysis(const iskra::SourceFile& source, const Options& options)
    : core_only_(options.core_only) {
    const front::Scanned text = front::tokenize_leniently(source);
    const front::Module module = front::parse_leniently(text.tokens);
    iskra::Diagnostics ignored;
    facts_ = check::resolve_names(module, ignored);
    check::find_constants(module, facts_);

    outline_ = Outline(text, module, facts_);
    words_ = find_words(text.tokens, module, facts_, outline_);
    docstrings_ = docstrings_in(module, facts_);
}

std::optional<Mention> Analysis::at(Cursor cursor) const {
    const auto next = std::ranges::upper_bound(
        words_, cursor, {}, [](const Word& word) { return front::start_of(word.span); });
    if (next == words_.begin()) return std::nullopt;
    const Word& word = *(next - 1);
    if (cursor > Cursor{word.span.line, word.span.offset + word.span.length}) return std::nullopt;

    if (is_available(word.symbol)) return Mention{word.span, describe(word.symbol)};
    const Name::Kind kind = is_keyword(word.text) ? Name::Kind::Keyword : Name::Kind::Unknown;
    return Mention{word.span, {.kind = kind, .text = word.text}};
}

std::vector<Name> Analysis::visible_at(Cursor cursor, const Filter& is_wanted) const {
    if (!outline_.is_code(cursor)) return {};
    const check::Viewpoint here = outline_.viewpoint_at(cursor);
    std::vector<Name> names;
    const auto add_unhidden = [&](const check::Scope& scope) {
        for (const auto& [text, symbol] : scope) {
            if (is_wanted && !is_wanted(text)) continue;
            if (is_available(symbol) && check::look_up(text, here, facts_) == symbol)
                names.push_back(describe(symbol));
        }
    };
    if (here.function != kTopLevel) add_unhidden(facts_.scopes[here.function]);
    add_unhidden(facts_.scopes[kTopLevel]);
    add_unhidden(facts_.builtins);
    return names;
}

std::vector<Word> Analysis::builtins_used() const {
    std::vector<Word> used;
    for (const Word& word : words_) {
        if (word.symbol == kNone) continue;
        const Symbol& symbol = facts_.symbols[word.symbol];
        if (symbol.is_screen()) used.push_back(word);
        if (symbol.kind != Symbol::Kind::Builtin) continue;
        used.push_back({word.span, std::string(check::info(symbol.builtin).name), word.symbol});
    }
    return used;
}

bool Analysis::is_available(int index) const {
    if (index == kNone) return false;
    const Symbol& symbol = facts_.symbols[index];
    if (symbol.kind == Symbol::Kind::Builtin) return !core_only_ || check::is_core(symbol.builtin);
    if (symbol.is_screen()) return !core_only_;
    return !symbol.name.empty();  // A `def` may have no name yet.
}

Name Analysis::describe(int index) const {
    const Symbol& symbol = facts_.symbols[index];
    Name name{.text = symbol.name, .definition = symbol.span};
    if (symbol.owner != kTopLevel)
        name.function = facts_.symbols[facts_.functions[symbol.owner].symbol].name;

    switch (symbol.kind) {
        case Symbol::Kind::Variable:
            name.kind = symbol.owner == kTopLevel ? Name::Kind::Global
                        : symbol.is_parameter     ? Name::Kind::Parameter
                                                  : Name::Kind::Local;
            name.is_in_comprehension = symbol.is_in_comprehension;
            name.type = symbol.declared;
            name.length = symbol.length;
            if (symbol.length || symbol.is_given_table) name.kind = Name::Kind::List;
            if (symbol.is_screen()) name.description = check::kScreenDescription;
            if (const std::optional<check::Constant>& constant = symbol.constant) {
                name.constant = constant->is_exact || constant->is_large ? constant->unwrapped
                                                                         : constant->value;
            }
            break;
        case Symbol::Kind::Module: name.kind = Name::Kind::Module; break;
        case Symbol::Kind::Function:
            name.kind = Name::Kind::Function;
            name.signature = check::signature_of(symbol, facts_);
            name.is_assembly = facts_.functions[symbol.function].is_assembly;
            name.description = iskra::verbatim(docstrings_[symbol.function]);
            break;
        case Symbol::Kind::Builtin:
            name.kind = Name::Kind::Builtin;
            name.signature = check::info(symbol.builtin).example;
            name.description = check::info(symbol.builtin).description;
            break;
    }
    return name;
}

}  // namespace ognivo::analysis
