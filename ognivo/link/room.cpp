#include "ognivo/link/room.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "ognivo/link/inventory.hpp"

namespace ognivo::link {
namespace {

using iskra::SourceLine;

std::vector<Part> parts_of(const Inventory& inventory) {
    std::vector<Part> parts;
    std::map<std::pair<Part::Kind, std::string_view>, std::size_t> indexes;
    for (const Entry& entry : inventory) {
        if (entry.part.size == 0) continue;
        const auto [known, is_new] =
            indexes.try_emplace({entry.part.kind, entry.part.name}, parts.size());
        if (is_new) {
            parts.push_back(entry.part);
        } else {
            parts[known->second].size += entry.part.size;
        }
    }
    return parts;
}

// The routines, texts and cells that have no line of their own, and which lines use each.
class Facilities {
public:
    explicit Facilities(const Inventory& inventory) {
        for (const Entry& entry : inventory) {
            if (entry.line.line == 0) add(entry);
        }
        for (const Entry& entry : inventory) {
            const auto used = by_label_.find(entry.uses);
            if (used == by_label_.end()) continue;
            if (entry.line.line > 0) {
                used->second->users.insert(entry.line);
            } else {
                facility_of(entry).needs.insert(used->second);
            }
        }
        for (auto& [key, facility] : facilities_) pass_users_on(facility);
    }

    /// By address.
    [[nodiscard]] std::vector<SharedBytes> all() const {
        std::vector<SharedBytes> all;
        for (const auto& [key, facility] : facilities_) {
            if (facility.part.size == 0) continue;
            all.push_back(
                {facility.part, facility.address, {facility.users.begin(), facility.users.end()}});
        }
        std::ranges::stable_sort(all, {}, &SharedBytes::address);
        return all;
    }

private:
    struct Facility {
        Part part{};
        int address = 0;
        std::set<SourceLine> users{};
        std::set<Facility*> needs{};
    };

    // A routine's instructions are one facility, and each piece of data is another.
    Facility& facility_of(const Entry& entry) {
        const Part& part = entry.part;
        const std::string_view name = part.is_code() ? part.name : entry.defines;
        return facilities_
            .try_emplace({part.kind, name}, Facility{{part.kind, part.name}, entry.address})
            .first->second;
    }

    void add(const Entry& entry) {
        Facility& facility = facility_of(entry);
        facility.part.size += entry.part.size;
        if (!entry.defines.empty()) by_label_[entry.defines] = &facility;
    }

    static void pass_users_on(const Facility& routine) {
        for (Facility* needed : routine.needs) {
            if (std::ranges::includes(needed->users, routine.users)) continue;
            needed->users.insert(routine.users.begin(), routine.users.end());
            pass_users_on(*needed);
        }
    }

    std::map<std::pair<Part::Kind, std::string_view>, Facility> facilities_;
    std::map<std::string_view, Facility*> by_label_;
};

}  // namespace

void LineBytes::add_used(const Part& part) {
    int& sum = part.kind == Part::Kind::Routine ? routines : part.is_code() ? code : data;
    sum += part.size;
}

Room add_up(const Inventory& inventory, int size) {
    Room room{.parts = parts_of(inventory)};
    std::map<SourceLine, LineBytes> lines;
    const auto bytes_of = [&](SourceLine line, int address) -> LineBytes& {
        return lines.try_emplace(line, LineBytes{.line = line, .address = address}).first->second;
    };
    Part gaps{.kind = Part::Kind::Gaps, .size = size};
    for (const Entry& entry : inventory) {
        gaps.size -= entry.part.size;
        if (entry.line.line == 0 || entry.part.size == 0) continue;
        LineBytes& bytes = bytes_of(entry.line, entry.address);
        (entry.part.is_code() ? bytes.code : bytes.data) += entry.part.size;
    }
    for (SharedBytes& facility : Facilities(inventory).all()) {
        if (facility.users.size() == 1) {
            bytes_of(facility.users.front(), facility.address).add_used(facility.part);
        } else {
            room.shared.push_back(std::move(facility));
        }
    }
    if (gaps.size > 0) {
        room.parts.push_back(gaps);
        room.shared.push_back({gaps, size});
    }
    for (const auto& [line, bytes] : lines) room.lines.push_back(bytes);
    return room;
}

std::vector<LineBytes> bytes_by_line(const Room& room) {
    std::vector<LineBytes> lines = room.lines;
    if (room.shared.empty()) return lines;
    LineBytes shared{.address = room.shared.front().address};
    for (const SharedBytes& facility : room.shared) shared.add_used(facility.part);
    lines.insert(lines.begin(), shared);
    return lines;
}

}  // namespace ognivo::link
