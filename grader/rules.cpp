#include "grader/rules.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "assembler/instruction.hpp"
#include "assembler/lexer.hpp"
#include "common/paths.hpp"
#include "driver/load.hpp"
#include "grader/checks.hpp"
#include "ognivo/analysis/analysis.hpp"
#include "ognivo/analysis/vocabulary.hpp"
#include "runtime-lib/routines.hpp"

namespace iskra::grader {
namespace {

bool has_source_rules(const Suite& suite) {
    return suite.language != SourceLanguage::Any || !suite.forbidden.empty();
}

Check check_image(const Image& image, const Suite& suite, Language language) {
    Check check{.name = kImageCheck, .terms = terms_of_rule()};
    check_budget("bytes", suite.bytes, image.floor(), language, check);
    const Screen preloaded = Machine(image).screen();
    if (preloaded != Screen{} && !suite.allow_preloaded_screen) {
        check.mismatches.push_back(
            {"preloaded screen", screen_to_text({}), screen_to_text(preloaded)});
    }
    return check;
}

struct Use {
    std::string word;
    SourceLine place;
};

// Finds the first use of each forbidden thing in the student's own text.
class ForbiddenUses {
public:
    ForbiddenUses(const Submission& submission, const Suite& suite)
        : built_(submission.built), forbidden_(suite.forbidden) {
        for (const std::string& name : forbidden_) {
            const std::vector<Op> operations = assembler::operations_named(name);
            operations_.insert(operations_.end(), operations.begin(), operations.end());
        }
    }

    void search_assembly(int file) {
        // A program may have a routine of its own under the library's name.
        const auto is_linked = [&](std::string_view routine) {
            return std::ranges::any_of(built_.program->debug.placements, [&](const Placement& at) {
                return at.in_library && at.function == routine;
            });
        };
        std::erase_if(forbidden_, [&](const std::string& name) { return !is_linked(name); });
        const SourceFile& source = built_.sources[file];
        for (int line = 1; line <= source.line_count(); ++line) {
            search_line(source.line(line), {file, line});
        }
    }

    // What the optimiser makes is not the student's choice, so the literal translation counts.
    void search_ognivo(const ognivo::Options& options) {
        const SourceFile& source = built_.sources.front();
        for (const auto& word : ognivo::analysis::Analysis(source, options).builtins_used()) {
            if (is_forbidden(word.text)) add(word.text, word.span.source_line());
        }
        const ognivo::Compilation literal = ognivo::compile(
            {source}, ognivo::with_level(options, ognivo::Level::O0), ognivo::Stage::Asm);
        for (const ognivo::StageLine& line : ognivo::view(literal, ognivo::Stage::Asm)) {
            search_line(line.text, line.origin);
        }
    }

    [[nodiscard]] const std::vector<Use>& found() const { return found_; }

private:
    void search_line(std::string_view text, SourceLine place) {
        const assembler::Line line = assembler::lex(text, place);
        const assembler::Token* head =
            assembler::split_statement(line.tokens, assembler::UseId::None).head;
        for (const assembler::Token& token : line.tokens) {
            if (!token.is_name()) continue;
            if (runtime::find_routine(token.text) != nullptr && is_forbidden(token.text)) {
                add(token.text, place);
            }
            for (const Op op : assembler::operations_named(token.text)) {
                if (std::ranges::count(operations_, op) == 0) continue;
                if (&token == head || could_be_macro_argument(token)) add(info(op).mnemonic, place);
            }
            // Data that runs could be any instruction.
            const bool runs_data =
                assembler::find_directive(token.text) == assembler::Directive::Runnable;
            if (runs_data && !operations_.empty()) add(".runnable", place);
        }
    }

    // As opposed to a label that is named like an instruction.
    [[nodiscard]] bool could_be_macro_argument(const assembler::Token& name) const {
        const DebugInfo& debug = built_.program->debug;
        return !debug.dialect &&
               std::ranges::find(debug.symbols, name.text, &Symbol::name) == debug.symbols.end();
    }

    [[nodiscard]] bool is_forbidden(std::string_view name) const {
        return std::ranges::find(forbidden_, name) != forbidden_.end();
    }

    void add(std::string_view word, SourceLine place) {
        if (std::ranges::find(found_, word, &Use::word) == found_.end()) {
            found_.push_back({std::string(word), place});
        }
    }

    const ognivo::Compilation& built_;
    std::vector<std::string> forbidden_;
    std::vector<Op> operations_;
    std::vector<Use> found_;
};

// As a cases file names it.
std::string language_of(const std::string& path) {
    if (!driver::is_source_path(path)) return "image";
    return extension_of(path) == ".py" ? "ognivo" : "assembly";
}

Check check_source(const Submission& submission, const Suite& suite, const ognivo::Options& options,
                   Language language) {
    Check check{.name = kRulesCheck, .terms = terms_of_rule()};
    const std::string actual = language_of(submission.name);
    const std::string expected = suite.language == SourceLanguage::Any        ? "source"
                                 : suite.language == SourceLanguage::Assembly ? "assembly"
                                                                              : "ognivo";
    if (expected == "source" ? actual == "image" : actual != expected) {
        check.mismatches.push_back({"language", expected, actual});
        return check;
    }
    if (suite.forbidden.empty()) return check;

    ForbiddenUses uses(submission, suite);
    if (actual == "ognivo") {
        uses.search_ognivo(options);
    } else {
        for (const int file : submission.own_sources) uses.search_assembly(file);
    }
    if (uses.found().empty()) return check;

    std::string words;
    for (const Use& use : uses.found()) words += (words.empty() ? "" : ", ") + use.word;
    check.mismatches.push_back({"forbidden", "", words});
    const auto& [word, place] = uses.found().front();
    check.stop = fmt::format("{}:{}: {}", submission.built.sources[place.file].name(), place.line,
                             say("this task forbids '{name}'", word).in(language));
    return check;
}

}  // namespace

bool can_be_forbidden(std::string_view name) {
    return runtime::find_routine(name) != nullptr || assembler::is_mnemonic(name) ||
           ognivo::analysis::is_builtin(name);
}

std::vector<Check> rules_of(const Suite& suite) {
    std::vector<Check> checks;
    if (has_source_rules(suite)) checks.push_back({.name = kRulesCheck, .terms = terms_of_rule()});
    if (suite.bytes.is_set()) checks.push_back({.name = kImageCheck, .terms = terms_of_rule()});
    return checks;
}

std::vector<Check> check_rules(const Submission& submission, const Suite& suite,
                               const ognivo::Options& options, Language language) {
    std::vector<Check> checks;
    if (has_source_rules(suite)) {
        checks.push_back(check_source(submission, suite, options, language));
    }
    Check image = check_image(submission.built.program->image, suite, language);
    if (suite.bytes.is_set() || !image.passed()) checks.push_back(std::move(image));
    return checks;
}

}  // namespace iskra::grader
