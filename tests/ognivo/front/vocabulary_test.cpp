#include "ognivo/analysis/vocabulary.hpp"

#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

TEST_CASE("the vocabulary tells keywords and built-ins from other words") {
    for (const char* word : {"while", "True", "None", "import", "lambda"}) {
        CAPTURE(word);
        CHECK((analysis::is_keyword(word) && !analysis::is_builtin(word)));
    }
    for (const char* word : {"print", "range", "unplot", "screen", "input"}) {
        CAPTURE(word);
        CHECK((analysis::is_builtin(word) && !analysis::is_keyword(word)));
    }
    for (const char* word : {"", "x", "true", "Print", "sorted", "match"}) {
        CAPTURE(word);
        CHECK((!analysis::is_builtin(word) && !analysis::is_keyword(word)));
    }
}

}  // namespace
}  // namespace ognivo::test
