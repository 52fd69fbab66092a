#include "common/trap_cause.hpp"

#include "common/text.hpp"

namespace iskra {

std::string assertion_cause(std::string_view message) {
    return std::string(kAssertionFailed.english).append(": ").append(message);
}

Message explain_trap(std::string_view stored_cause) {
    if (stored_cause.empty()) return say("the program ran a TRAP instruction");
    for (const Phrase& cause : kTrapCauses) {
        if (cause.english == stored_cause) return cause;
    }
    if (const std::string start = assertion_cause(""); stored_cause.starts_with(start))
        return say("assertion failed: {message}", to_printable(stored_cause.substr(start.size())));
    return verbatim(stored_cause);
}

}  // namespace iskra
