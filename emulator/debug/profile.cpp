#include "emulator/debug/profile.hpp"

#include <map>

namespace iskra {

std::vector<LineProfile> profile_by_line(const AddressCycles& cycles, const CodeMap& map) {
    std::map<SourceLine, LineProfile> lines;
    for (Byte address = 0; address < kRamSize; ++address) {
        const Placement* here = map.placement(address);
        const bool is_users_code =
            here != nullptr && here->kind == Placement::Kind::Code && !here->in_library;
        if (!is_users_code && cycles[address] == 0) continue;

        const SourceLine line = map.path(address).back();
        LineProfile& entry = lines[line];
        entry.line = line;
        entry.cycles += cycles[address];
        if (is_users_code) ++entry.bytes;
    }
    std::vector<LineProfile> profile;
    profile.reserve(lines.size());
    for (const auto& [line, entry] : lines) profile.push_back(entry);
    return profile;
}

}  // namespace iskra
