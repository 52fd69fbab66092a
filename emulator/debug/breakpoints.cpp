#include "emulator/debug/breakpoints.hpp"

#include <utility>

#include "emulator/debug/variables.hpp"

namespace iskra {
namespace {

// For each number of a watched variable, in the time of a step.
constexpr std::uint64_t kComparisonsInAStep = 8;
constexpr std::uint64_t kStepsToWordAChange = 10;

Message describe_change(const WatchedChange& change) {
    const auto& [name, before, after] = change;
    if (!after) return say("{port} was written", name);
    if (!before) return say("{name} is now {value}", name, *after);
    return say("{name} changed from {before} to {after}", name, *before, *after);
}

// Among the breakpoints at `where`, the first whose condition does not say to go on.
template <typename Where>
std::optional<Hit> first_hit(const std::multimap<Where, Condition>& breakpoints, Where where,
                             std::optional<int> level, const Moment& now) {
    for (auto [next, end] = breakpoints.equal_range(where); next != end; ++next) {
        const Condition& condition = next->second;
        if (!condition) return Hit{.level = level};
        const Result<int> value = condition(
            {now.storage(now.depth()), now.function(level.value_or(now.innermost_level()))});
        if (!value) return Hit{.level = level, .failure = value.failure()};
        if (*value != 0) return Hit{.level = level};
    }
    return std::nullopt;
}

}  // namespace

Message describe(const Hit& hit) {
    if (hit.change) return describe_change(*hit.change);
    if (hit.failure) return say("the condition has no value: {reason}", hit.failure->message);
    return {};
}

void Breakpoints::set_breakpoints(const std::vector<Breakpoint>& breakpoints) {
    on_lines_.clear();
    at_addresses_.clear();
    for (const auto& [where, condition] : breakpoints) {
        if (const Byte* address = std::get_if<Byte>(&where)) {
            at_addresses_.emplace(*address, condition);
            continue;
        }
        const auto line = std::get<SourceLine>(where);
        on_lines_.emplace(line, condition);
        // Lines of the library are never entered, but its source may be on view.
        for (const Placement& here : debug_->placements) {
            if (here.in_library && starts_statement(here) && here.origin == line) {
                at_addresses_.emplace(to_byte(here.address), condition);
            }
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
        const auto& [name, function, call] = std::get<VariableName>(watchpoint);
        if (const Variable* variable = find_variable(*debug_, name, function)) {
            variable_watches_.push_back({VariableWatch(*variable), call});
        }
    }
}

void Breakpoints::look_afresh(const Moment& now) {
    for (CallWatch& watched : variable_watches_) {
        watched.watch = VariableWatch(watched.watch.variable());
        watched.update(now);
    }
    for (AddressWatch& watch : address_watches_) watch.update(now);
}

std::optional<Hit> Breakpoints::check_closely(const Moment& now) {
    std::optional<Hit> hit;
    for (AddressWatch& watch : address_watches_) {
        if (auto change = watch.update(now)) hit = Hit{.change = std::move(change)};
    }
    for (CallWatch& watched : variable_watches_) {
        if (!now.is_settled()) break;
        std::optional<WatchedChange> change = watched.update(now);
        const std::uint64_t numbers = watched.watch.size();
        work_ += change ? numbers * kStepsToWordAChange : numbers / kComparisonsInAStep;
        if (change) hit = Hit{.change = std::move(change)};
    }
    return hit ? hit : check_places(now);
}

std::optional<Hit> Breakpoints::check_places(const Moment& now) const {
    if (now.entered_level) {
        const std::span<const SourceLine> path = now.path();
        for (int level = *now.entered_level; level < std::ssize(path); ++level) {
            if (std::optional<Hit> hit = first_hit(on_lines_, path[level], level, now)) return hit;
        }
    }
    if (now.machine() == nullptr) return std::nullopt;
    return first_hit(at_addresses_, now.machine()->cpu.pc, std::nullopt, now);
}

// These give what has changed since the last call, if anything.

std::optional<WatchedChange> Breakpoints::CallWatch::update(const Moment& now) {
    const Variable& variable = watch.variable();
    const std::optional<int> depth =
        variable.function.empty() ? 0 : now.depth_of(variable.function, call);
    // A function that was inlined has no call of its own.
    if (!depth) return call == 0 ? watch.update(now.storage(now.depth())) : std::nullopt;

    const std::uint64_t first_cycle = now.call(*depth).first_cycle;
    if (std::exchange(seen_call, first_cycle) != first_cycle) watch = VariableWatch(variable);
    return watch.update(now.storage(variable.function.empty() ? now.depth() : *depth));
}

std::optional<WatchedChange> Breakpoints::AddressWatch::update(const Moment& now) {
    const Place place = memory_place(address);
    const Machine* machine = now.machine();
    const bool is_screen = address >= kScreen && address < kFirstPort;
    if (machine == nullptr && !is_screen) return std::nullopt;
    if (address >= kFirstPort) {
        const std::optional<Write> write = next_write(*machine);
        if (!std::exchange(port_is_next, write && write->target == place)) return std::nullopt;
        return WatchedChange{name_of(place)};
    }
    const Byte value = is_screen ? now.screen()[address - kScreen] : value_at(place, *machine);
    const Byte before = std::exchange(last_value, value);
    if (before == value) return std::nullopt;
    return WatchedChange{name_of(place), std::to_string(before), std::to_string(value)};
}

}  // namespace iskra
