// Adding a case means adding three files to mistakes/: the program, and what the compiler says in
// English (.err) and in Russian (.ru.err).

#include "host/files.hpp"
#include "tests/ognivo/front/helpers.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

TEST_CASE("beginners' mistakes explain themselves") {
    const std::vector<std::string> paths =
        iskra::test::files_in("tests/ognivo/front/mistakes", ".py");
    REQUIRE(paths.size() >= 30);
    for (const std::string& path : paths) {
        CAPTURE(path);
        const iskra::SourceFile source(path.substr(path.rfind('/') + 1),
                                       iskra::test::contents_of(path));
        const Compilation result = compile({source}, {.level = Level::O1});
        const std::string said = render(result.diagnostics, result.sources);
        CHECK(said == iskra::test::golden(iskra::with_extension(path, ".err"), said));
        const std::string in_russian = render(result.diagnostics, result.sources,
                                              iskra::Colour::Off, iskra::Language::Russian);
        CHECK(in_russian ==
              iskra::test::golden(iskra::with_extension(path, ".ru.err"), in_russian));
        CHECK(!said.empty());
        CHECK(result.program.has_value() == !result.diagnostics.has_errors());
        for (const iskra::Diagnostic& diagnostic : result.diagnostics.all()) {
            CHECK(!diagnostic.hint.empty());
            CHECK(russian(diagnostic.message) != english(diagnostic.message));
            CHECK(russian(diagnostic.hint) != english(diagnostic.hint));
        }
    }
}

}  // namespace
}  // namespace ognivo::test
