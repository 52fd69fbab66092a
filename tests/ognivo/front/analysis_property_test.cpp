// Analysis of the example programs: whole, cut short and damaged.
#include <algorithm>
#include <random>
#include <set>

#include "ognivo/analysis/analysis.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

using analysis::Analysis;
using analysis::Cursor;
using analysis::Mention;
using analysis::Name;
using iskra::SourceFile;

std::vector<std::string> example_programs() {
    std::vector<std::string> texts;
    for (const char* folder : {"programs", "programs/more", "programs/games"}) {
        for (const std::string& path : iskra::test::files_in(folder, ".py"))
            texts.push_back(iskra::test::contents_of(path));
    }
    REQUIRE(texts.size() >= 12);
    return texts;
}

std::string_view text_at(const iskra::Span& span, const SourceFile& source) {
    return source.line(span.line).substr(span.offset, span.length);
}

std::vector<Mention> mentions_in(const Analysis& analysis, const SourceFile& source, int line) {
    std::vector<Mention> mentions;
    for (int offset = 0; offset < std::ssize(source.line(line)); ++offset) {
        if (const std::optional<Mention> mention = analysis.at({line, offset})) {
            mentions.push_back(*mention);
            offset = mention->span.offset + mention->span.length;
        }
    }
    return mentions;
}

// What holds of any text at any place.
void check_answers(const Analysis& analysis, const SourceFile& source, Cursor cursor) {
    CAPTURE(cursor.line, cursor.offset);
    const std::vector<Name> names = analysis.visible_at(cursor);
    std::set<std::string> texts;
    for (const Name& name : names) {
        texts.insert(name.text);
        if (name.definition.line > 0) REQUIRE(text_at(name.definition, source) == name.text);
    }
    REQUIRE(texts.size() == names.size());

    const std::optional<Mention> mention = analysis.at(cursor);
    if (!mention) return;
    const auto& [span, name] = *mention;
    REQUIRE(text_at(span, source) == name.text);
    REQUIRE((span.line == cursor.line && span.offset <= cursor.offset &&
             cursor.offset <= span.offset + span.length));
    if (name.kind == Name::Kind::Keyword || name.kind == Name::Kind::Unknown) return;
    if (span == name.definition) return;  // In `max = max(a, b)`, it is not visible yet.
    REQUIRE(std::ranges::count(analysis.visible_at({span.line, span.offset}), name) == 1);
}

TEST_CASE("every name of a correct program is known") {
    for (const std::string& text : example_programs()) {
        const SourceFile source("", text);
        const Analysis analysis(source);
        for (int line = 1; line <= source.line_count(); ++line) {
            for (const auto& [span, name] : mentions_in(analysis, source, line)) {
                if (name.kind != Name::Kind::Unknown) continue;
                CAPTURE(source.line(line));
                CHECK((name.text == "end" || name.text == "sep" || name.text == "int"));
            }
        }
    }
}

TEST_CASE("cutting a line short changes the meaning of no name defined on another") {
    std::mt19937 random(1);
    for (const std::string& text : example_programs()) {
        const SourceFile whole("", text);
        const Analysis before(whole);
        for (int round = 0; round < 8; ++round) {
            const int line = 1 + static_cast<int>(random() % whole.line_count());
            const std::string_view code = whole.line(line);
            const std::vector<Mention> words = mentions_in(before, whole, line);
            // Without its first word, a `def` would be none; and `global` decides for other lines.
            if (words.empty() || words[0].name.text == "global") continue;
            const std::size_t shortest = words[0].span.offset + words[0].span.length;
            const std::size_t kept = shortest + random() % (code.size() - shortest + 1);

            const SourceFile cut("",
                                 std::string(text).erase(code.data() - whole.text().data() + kept,
                                                         code.size() - kept));
            const Analysis after(cut);
            CAPTURE(code, kept);
            for (int other = std::max(line - 5, 1); other <= line + 5; ++other) {
                for (const Mention& was : mentions_in(before, whole, other)) {
                    if (was.name.definition.line == line) continue;
                    if (other == line &&
                        was.span.offset + was.span.length > std::ssize(cut.line(line)))
                        continue;
                    CAPTURE(other, was.name.text);
                    const std::optional<Mention> now = after.at({other, was.span.offset});
                    REQUIRE(now);
                    CHECK(now->name.definition == was.name.definition);
                    CHECK(now->name.kind == was.name.kind);
                }
            }
        }
    }
}

TEST_CASE("a damaged program gets answers that agree with its text and with each other") {
    constexpr std::array kScraps{"(",    ")",    "[",    "'",       "'''",  "f'{",  "}",
                                 "#",    "\\",   ":",    ";",       ",",    " = ",  "\n",
                                 "\r\n", "\n\t", "def ", "global ", "for ", "else", "ж"};
    const std::vector<std::string> texts = example_programs();
    std::mt19937 random(1);
    for (int round = 0; round < 400; ++round) {
        std::string text = texts[random() % texts.size()];
        if (round % 2 == 0) text.resize(1 + random() % text.size());
        for (auto edits = random() % (round % 10 == 1 ? 200 : 4); edits > 0; --edits) {
            const std::size_t at = random() % text.size();
            const std::size_t length = random() % 4;
            text.replace(at, length, kScraps[random() % kScraps.size()]);
        }

        CAPTURE(text);
        const SourceFile source("", text);
        const Analysis analysis(source, {.core_only = round % 7 == 0});
        for (int query = 0; query < 8; ++query) {
            const int line = static_cast<int>(random() % (source.line_count() + 2));
            const int offset = static_cast<int>(random() % (source.line(line).size() + 2));
            check_answers(analysis, source, {line, offset});
        }
    }
}

}  // namespace
}  // namespace ognivo::test
