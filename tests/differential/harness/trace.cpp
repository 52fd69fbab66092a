#include "tests/differential/harness/trace.hpp"

#include <nlohmann/json.hpp>

#include "tests/differential/harness/python.hpp"

namespace iskra::differential {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TracedCall, function, line, variables)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TracedStatement, line, last_line, end_of_loop, is_endless,
                                   is_jump, assigned)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trace, statements, stops, is_whole)

std::vector<Trace> trace_in_cpython(std::span<const Sample> samples) {
    return nlohmann::json::parse(ask_python("tracer.py", samples)).get<std::vector<Trace>>();
}

}  // namespace iskra::differential
