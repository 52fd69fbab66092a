// Sources within the limit on size whose shape makes some part of the compiler work hard, for the
// test that holds their outcomes and the benchmark that measures them.
#pragma once

#include <string>
#include <vector>

namespace iskra::test {

struct CostlySource {
    std::string shape;
    std::string text;
    std::string error;  // Part of what -O2 and -Os say; empty if it compiles.
};

[[nodiscard]] std::vector<CostlySource> costly_sources();

}  // namespace iskra::test
