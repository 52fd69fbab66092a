// Adding a case means adding two files to mistakes/: the program, and what the compiler says.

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
        CHECK(!said.empty());
        CHECK(result.program.has_value() == !result.diagnostics.has_errors());
        for (const iskra::Diagnostic& diagnostic : result.diagnostics.all())
            CHECK(!diagnostic.hint.empty());
    }
}

}  // namespace
}  // namespace ognivo::test
