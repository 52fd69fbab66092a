#include "workbench/help/ognivo_names.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ognivo/front/keywords.hpp"
#include "workbench/help/reference.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench::help {
namespace {

using ognivo::analysis::Name;

Message role_of(const Name& name) {
    if (name.is_in_comprehension) return say("A variable that exists only inside its brackets.");
    if (name.kind == Name::Kind::Parameter) return say("A parameter of {function}.", name.function);
    if (!name.function.empty()) return say("A local variable of {function}.", name.function);
    if (name.constant) return say("A constant: it is assigned only once.");
    if (!name.length) return say("A global variable.");
    return say_plural("A global table of {count} item.", "A global table of {count} items.",
                      *name.length);
}

Meaning variable_meaning(const Name& name) {
    Meaning meaning{.kind = name.constant ? WordKind::Constant : WordKind::Variable,
                    .word = name.text,
                    .heading = name.text,
                    .description = role_of(name),
                    .definition = name.definition,
                    .function = name.function};
    if (name.type != NumberType::Byte) meaning.heading += fmt::format(": {}", info(name.type).name);
    if (name.constant) meaning.heading += fmt::format(" = {}", *name.constant);
    // By its name, a comprehension's variable could not be told from a namesake outside.
    if (!name.is_in_comprehension) meaning.debug_name = name.text;
    return meaning;
}

Meaning function_meaning(const Name& name) {
    const std::string docstring =
        excerpt(name.description.in(Language::English), kLongestDescription);
    return {.kind = name.is_assembly ? WordKind::Routine : WordKind::Function,
            .word = name.text,
            .heading = "def " + name.signature,
            .description = !docstring.empty() ? verbatim(docstring)
                           : name.is_assembly ? say("A routine of an assembly file.")
                                              : say("A function of this program."),
            .definition = name.definition};
}

std::optional<Meaning> meaning_of(const Name& name) {
    const auto from_reference = [&](WordKind kind) {
        const Entry* entry = find_entry(kind, name.text);
        return entry != nullptr ? std::optional(entry->meaning()) : std::nullopt;
    };
    if (name.kind == Name::Kind::Keyword) return std::nullopt;
    if (name.kind == Name::Kind::Unknown) return from_reference(WordKind::Type);
    if (name.kind == Name::Kind::Function) return function_meaning(name);
    if (name.kind == Name::Kind::Module) {
        return Meaning{WordKind::Builtin, name.text, "import " + name.text,
                       say("The module that has randint and randrange."), name.definition};
    }
    const bool is_built_in = name.kind == Name::Kind::Builtin || name.definition.line == 0;
    return is_built_in ? from_reference(WordKind::Builtin) : variable_meaning(name);
}

// In a function's header, or straight after `for`.
bool expects_new_name(std::string_view before) {
    const std::string_view text = trimmed(before);
    return text == "def" || text.starts_with("def ") || text == "for" || text.ends_with(" for");
}

}  // namespace

OgnivoNames::OgnivoNames(const SourceFile& source, bool core_only)
    : analysis_(source, {.core_only = core_only}),
      core_only_(core_only),
      line_count_(source.line_count()) {}

std::optional<Mention> OgnivoNames::at(int line, int offset) const {
    const std::optional<ognivo::analysis::Mention> mention = analysis_.at({line, offset});
    std::optional<Meaning> meaning = mention ? meaning_of(mention->name) : std::nullopt;
    if (!meaning) return std::nullopt;
    return Mention{mention->span, std::move(*meaning)};
}

std::vector<Meaning> OgnivoNames::offers(const Gap& gap, const WordFilter& is_wanted) const {
    const ognivo::analysis::Cursor cursor{gap.span.line, gap.span.offset + gap.span.length};
    if (!analysis_.is_code(cursor) || (!gap.is_asked && expects_new_name(gap.before))) return {};

    std::vector<Meaning> offers;
    if (gap.before.ends_with('.')) {  // Of all attributes, only the module's are Ognivo's own.
        for (const char* word : {"randint", "randrange"}) {
            if (gap.before.ends_with("random.") && is_wanted(word))
                offers.push_back(find_entry(WordKind::Builtin, word)->meaning());
        }
        return offers;
    }
    for (const Name& name : analysis_.visible_at(cursor, is_wanted)) {
        if (std::optional<Meaning> meaning = meaning_of(name)) offers.push_back(*meaning);
    }
    for (const Entry& entry : reference()) {
        if (entry.kind == WordKind::Type && !core_only_ && is_wanted(entry.heading))
            offers.push_back(entry.meaning());
    }
    const auto add_keyword = [&](std::string_view word) {
        if (is_wanted(word))
            offers.push_back({WordKind::Keyword, std::string(word), std::string(word)});
    };
    std::ranges::for_each(ognivo::front::kOgnivoKeywords, add_keyword);
    add_keyword("from");
    add_keyword("import");
    return offers;
}

bool OgnivoNames::has_variable(std::string_view word) const {
    const auto is_it = [&](std::string_view other) { return other == word; };
    return std::ranges::any_of(
        analysis_.visible_at({line_count_ + 1, 0}, is_it), [](const Name& name) {
            return name.definition.line > 0 && name.kind != Name::Kind::Function;
        });
}

}  // namespace iskra::workbench::help
