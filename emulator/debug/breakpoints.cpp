#include "emulator/debug/breakpoints.hpp"

#include <utility>

#include <fmt/core.h>

#include "emulator/debug/variables.hpp"

namespace iskra {
namespace {

/// An empty function if there is no condition. A bad one fails whenever it is evaluated.
Condition compile_condition(const std::string& text, const DebugInfo& debug) {
    if (text.find_first_not_of(" \t") == std::string::npos) return {};
    const Result<Condition> parsed = parse_condition(text, debug);
    if (parsed) return *parsed;
    return [failure = parsed.failure()](const Scope&) { return failure; };
}

}  // namespace

void Breakpoints::set_breakpoints(const std::vector<Breakpoint>& breakpoints) {
    sites_.clear();
    for (const Breakpoint& breakpoint : breakpoints) {
        const Condition condition = compile_condition(breakpoint.condition, map_->debug());
        if (const Byte* address = std::get_if<Byte>(&breakpoint.where)) {
            sites_.push_back({*address, std::nullopt, condition});
        } else if (const auto line = map_->line_with_code(std::get<SourceLine>(breakpoint.where))) {
            add_line(*line, condition);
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
        std::string change = update(watch, machine);
        if (!change.empty()) hit = Hit{.is_watchpoint = true, .message = std::move(change)};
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
    if (!value) {
        return Hit{.level = site.level,
                   .message = "the condition has no value: " + value.failure().message};
    }
    return *value != 0 ? std::optional(Hit{.level = site.level}) : std::nullopt;
}

// Says what has changed since the last call, if anything.
std::string Breakpoints::update(Watch& watch, const Machine& machine) {
    const Place place = memory_place(watch.address);
    if (watch.variable == nullptr && watch.address >= kFirstPort) {
        const std::optional<Write> write = next_write(machine);
        const bool was_written = std::exchange(watch.port_is_next, write && write->target == place);
        return was_written ? name_of(place) + " was written" : "";
    }

    std::string change;
    for (int item = 0;; ++item) {
        const std::optional<Byte> value = watch.variable != nullptr
                                              ? value_of(*watch.variable, item, machine)
                                          : item == 0 ? std::optional(value_at(place, machine))
                                                      : std::nullopt;
        if (!value) return change;
        const bool is_first_sight = item == std::ssize(watch.last_values);
        if (is_first_sight) watch.last_values.push_back(*value);
        const Byte before = std::exchange(watch.last_values[item], *value);
        if (before == *value && !is_first_sight) continue;

        std::string name = watch.variable != nullptr ? watch.variable->name : name_of(place);
        if (watch.variable != nullptr && watch.variable->length > 0) {
            name += fmt::format("[{}]", item);
        }
        change = is_first_sight ? fmt::format("{} is now {}", name, *value)
                                : fmt::format("{} changed from {} to {}", name, before, *value);
    }
}

}  // namespace iskra
