#include "emulator/debug/breakpoints.hpp"

#include <utility>

#include "emulator/debug/variables.hpp"

namespace iskra {
namespace {

Message describe_change(const WatchedChange& change) {
    const auto& [name, before, after] = change;
    if (!after) return say("{port} was written", name);
    if (!before) return say("{name} is now {value}", name, *after);
    return say("{name} changed from {before} to {after}", name, *before, *after);
}

}  // namespace

Message describe(const Hit& hit) {
    if (hit.change) return describe_change(*hit.change);
    if (hit.failure) return say("the condition has no value: {reason}", hit.failure->message);
    return {};
}

void Breakpoints::set_breakpoints(const std::vector<Breakpoint>& breakpoints) {
    sites_.clear();
    for (const Breakpoint& breakpoint : breakpoints) {
        if (const Byte* address = std::get_if<Byte>(&breakpoint.where)) {
            sites_.push_back({*address, std::nullopt, breakpoint.condition});
        } else if (const auto line = map_->line_with_code(std::get<SourceLine>(breakpoint.where))) {
            add_line(*line, breakpoint.condition);
        }
    }
    armed_.reset();
    for (const Site& site : sites_) armed_.set(site.address);
}

void Breakpoints::add_line(SourceLine line, const Condition& condition) {
    for (const Placement& placement : map_->debug().placements) {
        if (placement.kind != Placement::Kind::Code || !placement.starts_statement) continue;
        const Byte address = to_byte(placement.address);
        for (int level = 0; level <= map_->innermost_level(address); ++level) {
            if (map_->path(address)[level] != line) continue;
            // Lines of the library are never entered, but its source may be on view.
            sites_.push_back(
                {address, placement.in_library ? std::nullopt : std::optional(level), condition});
        }
    }
}

void Breakpoints::set_watchpoints(const std::vector<Watchpoint>& watchpoints) {
    variable_watches_.clear();
    address_watches_.clear();
    for (const Watchpoint& watchpoint : watchpoints) {
        if (const Byte* address = std::get_if<Byte>(&watchpoint)) {
            address_watches_.push_back({*address});
            continue;
        }
        const auto& [name, function] = std::get<VariableName>(watchpoint);
        if (const Variable* variable = find_variable(map_->debug(), name, function)) {
            variable_watches_.emplace_back(*variable);
        }
    }
}

void Breakpoints::look_afresh(const Machine& machine) {
    for (VariableWatch& watch : variable_watches_) {
        watch = VariableWatch(watch.variable());
        watch.update(machine);
    }
    for (AddressWatch& watch : address_watches_) watch.update(machine);
}

std::optional<Hit> Breakpoints::check_closely(const Machine& machine,
                                              std::optional<int> entered_level) {
    std::optional<Hit> hit;
    const auto update = [&](auto& watches) {
        for (auto& watch : watches) {
            if (auto change = watch.update(machine)) hit = Hit{.change = std::move(change)};
        }
    };
    update(address_watches_);
    update(variable_watches_);
    for (const Site& site : sites_) {
        if (hit || site.address != machine.cpu.pc) continue;
        if (site.level && (!entered_level || *entered_level > *site.level)) continue;
        hit = check_site(site, machine);
    }
    return hit;
}

std::optional<Hit> Breakpoints::check_site(const Site& site, const Machine& machine) const {
    if (!site.condition) return Hit{.level = site.level};
    const Byte address = map_->user_address(machine);
    const std::string function =
        map_->function(address, site.level.value_or(map_->innermost_level(address)));
    const Result<int> value = site.condition({machine, function});
    if (!value) return Hit{.level = site.level, .failure = value.failure()};
    return *value != 0 ? std::optional(Hit{.level = site.level}) : std::nullopt;
}

// Gives what has changed since the last call, if anything.
std::optional<WatchedChange> Breakpoints::AddressWatch::update(const Machine& machine) {
    const Place place = memory_place(address);
    if (address >= kFirstPort) {
        const std::optional<Write> write = next_write(machine);
        if (!std::exchange(port_is_next, write && write->target == place)) return std::nullopt;
        return WatchedChange{name_of(place)};
    }
    const Byte before = std::exchange(last_value, value_at(place, machine));
    if (before == last_value) return std::nullopt;
    return WatchedChange{name_of(place), std::to_string(before), std::to_string(last_value)};
}

}  // namespace iskra
