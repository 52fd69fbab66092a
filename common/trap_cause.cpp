#include "common/trap_cause.hpp"

namespace iskra {

Message explain_trap(std::string_view stored_cause) {
    if (stored_cause.empty()) return say("the program ran a TRAP instruction");
    for (const Phrase& cause : kTrapCauses) {
        if (cause.english == stored_cause) return cause;
    }
    return verbatim(stored_cause);
}

}  // namespace iskra
