#include "emulator/debug/breakpoints.hpp"

#include <utility>

#include "emulator/debug/variables.hpp"

namespace iskra {
namespace {

Message describe_change(const WatchedChange& change) {
    const std::string name = change.variable != nullptr ? name_of(*change.variable, change.item)
                                                        : name_of(memory_place(change.address));
    if (change.address >= kFirstPort) return say("{port} was written", name);
    if (!change.before) return say("{name} is now {value}", name, change.after);
    return say("{name} changed from {before} to {after}", name, *change.before, change.after);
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
    watches_.clear();
    for (const Watchpoint& watchpoint : watchpoints) {
        if (const Byte* address = std::get_if<Byte>(&watchpoint)) {
            watches_.push_back({.address = *address});
            continue;
        }
        const auto& [name, function] = std::get<VariableName>(watchpoint);
        if (const Variable* variable = find_variable(map_->debug(), name, function)) {
            watches_.push_back({.variable = variable});
        }
    }
}

void Breakpoints::look_afresh(const Machine& machine) {
    for (Watch& watch : watches_) {
        watch = {watch.variable, watch.address};
        update(watch, machine);
    }
}

std::optional<Hit> Breakpoints::check_closely(const Machine& machine,
                                              std::optional<int> entered_level) {
    std::optional<Hit> hit;
    for (Watch& watch : watches_) {
        if (const auto change = update(watch, machine)) hit = Hit{.change = change};
    }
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
    const Result<Byte> value = site.condition({machine, function});
    if (!value) return Hit{.level = site.level, .failure = value.failure()};
    return *value != 0 ? std::optional(Hit{.level = site.level}) : std::nullopt;
}

// Gives what has changed since the last call, if anything.
std::optional<WatchedChange> Breakpoints::update(Watch& watch, const Machine& machine) {
    const Place place = memory_place(watch.address);
    std::optional<WatchedChange> change;
    if (watch.variable == nullptr && watch.address >= kFirstPort) {
        const std::optional<Write> write = next_write(machine);
        const bool was_written = std::exchange(watch.port_is_next, write && write->target == place);
        if (was_written) change = WatchedChange{.address = watch.address};
        return change;
    }

    for (int item = 0;; ++item) {
        const std::optional<Byte> value = watch.variable != nullptr
                                              ? value_of(*watch.variable, item, machine)
                                          : item == 0 ? std::optional(value_at(place, machine))
                                                      : std::nullopt;
        if (!value) return change;
        if (item == std::ssize(watch.last_values)) {
            watch.last_values.push_back(*value);
            change = WatchedChange{watch.variable, item, watch.address, std::nullopt, *value};
        } else if (const Byte before = std::exchange(watch.last_values[item], *value);
                   before != *value) {
            change = WatchedChange{watch.variable, item, watch.address, before, *value};
        }
    }
}

}  // namespace iskra
