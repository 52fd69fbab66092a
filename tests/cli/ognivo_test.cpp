#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

TEST_CASE("ognivo says its version") {
    CHECK_THAT(shell(ScratchFolder(), "ognivo --version").out, contains("ognivo 0."));
}
