#include "tests/differential/harness/claims.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>

#include "emulator/debug/value_text.hpp"
#include "emulator/machine.hpp"
#include "ognivo/ir/interpreter.hpp"

namespace iskra::differential {
namespace {

namespace ir = ognivo::ir;

constexpr std::uint64_t kMostSteps = 4000;
constexpr int kMostItems = 1000;  // That are compared in one variable.

// A value, or what is claimed of one.
struct Tree {
    std::optional<int> number{};  // A scalar, or the length of a text or a table.
    std::vector<Tree> items{};
};

// One for each variable.
using Trees = std::vector<Tree>;

struct Moment {
    const ir::Instruction* next = nullptr;
    std::uint64_t transfers = 0;
    Trees values{};
};

// Reads the interpreter's state as ognivo/ir/names.hpp describes it, with no help from the
// debugger.
class TruthReader {
public:
    explicit TruthReader(const ir::Interpreter& run) : run_(run) {}

    Tree of_name(const ir::Name& name) {
        std::vector<std::optional<int>> slots;
        slots.reserve(name.slots.size());
        for (const ir::Operand& slot : name.slots) {
            slots.emplace_back(slot.variable ? run_.variable(*slot.variable) : slot.number);
        }
        items_left_ = kMostItems;
        Slots unread = slots;
        return take(name.shape, unread);
    }

private:
    using Slots = std::span<const std::optional<int>>;

    static std::optional<int> take_one(Slots& slots) {
        const std::optional<int> first = slots.front();
        slots = slots.subspan(1);
        return first;
    }

    Tree take(const ir::Shape& shape, Slots& slots) {
        if (is_scalar(shape.kind)) return {take_one(slots)};
        if (shape.columns.empty()) {
            Tree tuple{static_cast<int>(shape.items.size())};
            for (const ir::Shape& item : shape.items) tuple.items.push_back(take(item, slots));
            return tuple;
        }
        const std::optional<int> start = take_one(slots);
        Tree table{shape.length ? shape.length : take_one(slots)};
        if (shape.holds_lone_character && table.number == 1) return {1, {{start}}};
        for (int i = 0; start && i < table.number && items_left_-- > 0; ++i) {
            const std::vector<std::optional<int>> row = row_at(shape, *start + i);
            Slots unread = row;
            table.items.push_back(take(shape.items.front(), unread));
        }
        return table;
    }

    [[nodiscard]] std::vector<std::optional<int>> row_at(const ir::Shape& table, int place) const {
        if (table.follows_screen && place < kScreenSize) return {screen_row(place)};
        if (table.follows_screen) place -= kScreenSize;
        std::vector<std::optional<int>> row;
        for (const int list : table.columns) {
            const ir::List& column = run_.program().lists[list];
            if (place < 0 || place >= std::ssize(column.initial)) {
                row.emplace_back();
            } else if (column.is_screen) {
                row.push_back(screen_row(place));
            } else {
                row.emplace_back(run_.list(list)[place]);
            }
        }
        return row;
    }

    // Nothing in the middle of `clear()`, which the machine does row by row.
    [[nodiscard]] std::optional<int> screen_row(int row) const {
        const ir::Instruction* next = run_.instruction();
        if (next != nullptr && next->opcode == ir::Opcode::Clear) return std::nullopt;
        return run_.screen()[row];
    }

    const ir::Interpreter& run_;
    int items_left_ = 0;
};

// Adds the scalars that are known to `count`.
Tree claim_of(const Value& value, int& items_left, std::uint64_t& count) {
    if (value.is_half_assigned()) return {};
    if (is_scalar(value.kind())) {
        count += value.number() ? 1 : 0;
        return {value.number()};
    }
    Tree table{value.length()};
    for (int i = 0; i < table.number && items_left-- > 0; ++i) {
        table.items.push_back(claim_of(value.item(i), items_left, count));
    }
    return table;
}

bool agree(const Tree& claim, const Tree& truth) {
    if (claim.number && truth.number && claim.number != truth.number) return false;
    for (std::size_t i = 0; i < std::min(claim.items.size(), truth.items.size()); ++i) {
        if (!agree(claim.items[i], truth.items[i])) return false;
    }
    return true;
}

class Checker {
public:
    Checker(const Program& program, const ir::Program& ir, const RunSettings& settings)
        : program_(program), settings_(settings) {
        if (!std::ranges::equal(program.debug.variables, ir.names, {}, &Variable::name,
                                &ir::Name::text)) {
            throw std::logic_error("the debug information does not list the program's names");
        }
        Devices devices(settings);
        ir::Interpreter interpreter(ir, devices);
        const auto record = [&](const ir::Interpreter& run) {
            Moment& moment =
                moments_.emplace_back(Moment{run.instruction(), devices.state().transfers});
            TruthReader truth(run);
            for (const ir::Name& name : ir.names) moment.values.push_back(truth.of_name(name));
        };
        const Status status = interpreter.run(kMostSteps, record);
        record(interpreter);
        is_whole_ = status != Status::CycleLimit && status != Status::StackOverflow;
    }

    ClaimsChecked run() {
        ClaimsChecked result;
        Devices devices(settings_);
        Machine machine(program_.image);
        do {
            const std::uint64_t transfers = devices.state().transfers;
            if (!is_whole_ && transfers >= moments_.back().transfers) break;
            Trees claimed;
            for (const Variable& variable : program_.debug.variables) {
                int items_left = kMostItems;
                claimed.push_back(claim_of({variable, machine}, items_left, result.values));
            }
            const Placement& place = *program_.debug.placement_at(machine.cpu.pc);
            if (!find_moment(claimed, transfers, place)) {
                result.difference = describe(place, machine);
                break;
            }
        } while (step(machine, devices) == Status::Running &&
                 machine.cycles < settings_.max_cycles);
        return result;
    }

private:
    [[nodiscard]] bool fits(std::size_t at, const Trees& claimed, std::uint64_t transfers,
                            const Placement& place) const {
        const Moment& moment = moments_[at];
        // One instruction of the IR prints a whole text or number.
        const bool lasts = at + 1 < moments_.size() && moments_[at + 1].transfers > transfers;
        if (moment.transfers > transfers || (moment.transfers < transfers && !lasts)) return false;
        if (place.starts_statement && !place.in_library && moment.next != nullptr &&
            moment.next->span.line != place.origin.line &&
            moment.next->statement.line != place.origin.line) {
            return false;
        }
        return std::ranges::equal(claimed, moment.values, agree);
    }

    bool find_moment(const Trees& claimed, std::uint64_t transfers, const Placement& place) {
        // Neighbouring statements may have changed places, so the search begins a little way back.
        std::vector<const ir::Instruction*> passed;
        for (std::size_t at = now_ + 1;
             at-- > 0 && std::ranges::find(passed, moments_[at].next) == passed.end();) {
            if (fits(at, claimed, transfers, place)) return true;
            passed.push_back(moments_[at].next);
        }
        for (; now_ < moments_.size() && moments_[now_].transfers <= transfers; ++now_) {
            if (fits(now_, claimed, transfers, place)) return true;
        }
        return false;
    }

    [[nodiscard]] std::string describe(const Placement& place, const Machine& machine) const {
        std::string text = fmt::format(
            "in cycle {}, at address {} of line {}, these never hold together:", machine.cycles,
            place.address, place.origin.line);
        for (const Variable& variable : program_.debug.variables) {
            const std::optional<std::string> claim = to_text({variable, machine});
            if (claim) text += fmt::format(" {} = {}", variable.name, *claim);
        }
        return text;
    }

    const Program& program_;
    const RunSettings& settings_;
    std::vector<Moment> moments_;
    bool is_whole_ = false;
    std::size_t now_ = 0;  // The latest moment that the machine is known to have reached.
};

}  // namespace

ClaimsChecked check_claims(const Program& program, const ir::Program& ir,
                           const RunSettings& settings) {
    return Checker(program, ir, settings).run();
}

}  // namespace iskra::differential
