#include "ognivo/lir/emit.hpp"

#include <algorithm>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/lir/statements.hpp"
#include "ognivo/target/labels.hpp"

namespace ognivo::lir {
namespace {

using opt::Object;
using target::Home;
using target::Line;
using target::Operand;
using Where = iskra::Location::Kind;

class Emitter {
public:
    Emitter(const Finished& finished, const opt::Module& module, const ir::Program& source)
        : finished_(finished), module_(module), source_(source), labels_(source) {
        for (FunctionId id{0}; id < count_of(module.functions); ++id) {
            const opt::Function& fn = module.functions[id];
            const bool is_library = fn.kind == opt::Function::Kind::Library;
            functions_.push_back(is_library ? labels_.fresh(fn.name) : labels_.function(id));
        }
        while (functions_.size() < finished.program.functions.size()) {
            functions_.push_back(labels_.fresh("shared"));
        }
        objects_.resize(module.objects.size());
        for (const opt::ObjectId id : finished.objects) {
            objects_[id] = label_for(module.objects[id]);
        }
        for (std::size_t i = 0; i < finished.program.cells.size(); ++i) {
            cells_.push_back(labels_.fresh("spill" + std::to_string(i + 1)));
        }
    }

    target::Assembly run() && {
        for (FunctionId id{0}; id < count_of(functions_); ++id) {
            if (!finished_.program.functions[id].blocks.empty()) emit_function(id);
            assembly_.conventions[functions_[id]] = convention_of(id);
        }
        for (const opt::ObjectId id : finished_.objects) emit_object(id);
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            assembly_.lines.push_back({.kind = Line::Kind::Data,
                                       .label = cells_[i],
                                       .data = {finished_.program.cells[i].preset.value_or(0)}});
        }
        for (int list = 0; list < count_of(source_.lists); ++list) {
            assembly_.homes.push_back({list, true, Where::Memory, {labels_.list(list)}});
        }
        for (const Object& object : module_.objects) {
            if (object.kind != Object::Kind::List || object.points_into == kNone) continue;
            assembly_.homes[object.source].negated_bias = {objects_[object.points_into]};
        }
        return std::move(assembly_);
    }

private:
    [[nodiscard]] bool is_outlined(FunctionId id) const {
        return id >= count_of(module_.functions);
    }

    [[nodiscard]] target::Convention convention_of(FunctionId id) const {
        if (id == opt::kMain) return {.takes = kAllRegisters};  // They are 0 at reset.
        const Function& code = finished_.program.functions[id];
        if (is_outlined(id)) return {code.takes, code.gives, code.clobbers};
        const opt::Function& fn = module_.functions[id];
        const RegisterSet takes =
            fn.kind == opt::Function::Kind::Assembly
                ? target::first_registers(count_of(source_.functions[id].parameters))
                : code.takes;
        return {takes, code.gives, code.clobbers, fn.gives_running_total};
    }

    std::string label_for(const Object& object) {
        if (object.kind == Object::Kind::Table) return labels_.fresh(object.name);
        return object.kind == Object::Kind::List ? labels_.list(object.source)
                                                 : labels_.variable(object.source);
    }

    void emit_object(opt::ObjectId id) {
        const Object& object = module_.objects[id];
        Line line{.kind = Line::Kind::Data, .label = objects_[id], .data = object.initial};
        if (object.kind == Object::Kind::List) {
            line.origin.span = source_.lists[object.source].span;
        } else if (object.kind != Object::Kind::Table) {
            line.origin.span = source_.variables[object.source].span;
        }
        if (object.points_into != kNone) line.operand = {objects_[object.points_into]};
        line.comment = object.comment;
        assembly_.lines.push_back(std::move(line));
    }

    void emit_function(FunctionId id) {
        const Function& fn = finished_.program.functions[id];
        std::vector<bool> is_target(fn.blocks.size());
        for (const BlockId block : fn.order) {
            for (const Instruction& jump : fn.blocks[block].code) {
                if (jump.target != kNone) is_target[jump.target] = true;
            }
        }
        blocks_.assign(fn.blocks.size(), "");
        if (id != opt::kMain) blocks_[fn.entry] = functions_[id];
        for (const BlockId block : fn.order) {
            if (!is_target[block] || !blocks_[block].empty()) continue;
            blocks_[block] = labels_.fresh("L" + std::to_string(++label_count_));
        }

        const std::vector<std::vector<bool>> starts = find_statement_starts(fn, module_);
        for (const BlockId block : fn.order) {
            const std::vector<Instruction>& code = fn.blocks[block].code;
            if (!blocks_[block].empty()) {
                assembly_.lines.push_back({.kind = Line::Kind::Label,
                                           .label = blocks_[block],
                                           .origin = origin_of(fn.blocks[block].first(), id)});
            }
            for (std::size_t i = 0; i < code.size(); ++i) {
                Line line{.op = code[i].op,
                          .a = code[i].a,
                          .b = code[i].b,
                          .operand = operand_of(code[i]),
                          .origin = origin_of(code[i], id)};
                line.origin.starts_statement = starts[block][i] && !is_outlined(id);
                if (line.op == Op::Trap) line.trap_cause = fn.blocks[block].cause;
                line.homes = homes_at(code[i], fn);
                assembly_.lines.push_back(std::move(line));
            }
        }
    }

    [[nodiscard]] Operand operand_of(Value constant) const {
        if (constant.is_number()) return {"", constant.number};
        const bool is_before = constant.number >= iskra::kRamSize;
        return {objects_[constant.object()], constant.number - (is_before ? 256 : 0)};
    }

    [[nodiscard]] Operand operand_of(const Instruction& instruction) const {
        if (instruction.target != kNone) return {blocks_[instruction.target]};
        if (instruction.op == Op::Call) return {functions_[instruction.callee]};
        const bool is_access = instruction.op == Op::Ld || instruction.op == Op::St;
        if (is_access && instruction.slot != kNone) return {cells_[instruction.slot]};
        if (!instruction.operand.exists()) return {};

        const Byte address = instruction.operand.number;
        if (!instruction.operand.is_number() || (!is_access && address != iskra::kScreen) ||
            address < iskra::kScreen) {
            return operand_of(instruction.operand);
        }
        if (address < iskra::kFirstPort) return {"SCREEN", address - iskra::kScreen};
        return {std::string(
            std::ranges::find(iskra::kNamedAddresses, address, &iskra::NamedAddress::address)
                ->name)};
    }

    [[nodiscard]] target::Origin origin_of(const Instruction& instruction, FunctionId host) const {
        const opt::Origin& origin = module_.origins[instruction.origin];
        if (is_outlined(host)) {
            return {.span = origin.span, .in_library = true, .function = functions_[host]};
        }
        target::Origin result{.span = origin.span,
                              .in_library = origin.in_library,
                              .function = module_.functions[origin.function].name};
        for (OriginId id = origin.call; id != kNone; id = module_.origins[id].call) {
            const opt::Origin& call = module_.origins[id];
            module_.functions[opt::kMain].meter.spend(
                opt::kStepsToKeep + module_.functions[call.function].name.size(),
                opt::kStepsToCopy);
            result.inlined_calls.push_back(
                {module_.functions[call.function].name, call.span.source_line()});
        }
        std::ranges::reverse(result.inlined_calls);
        return result;
    }

    [[nodiscard]] bool is_in_scope(int variable, const Instruction& instruction) const {
        const opt::Origin& origin = module_.origins[instruction.origin];
        if (std::ranges::find(origin.overtaken, variable) != origin.overtaken.end()) return false;
        const FunctionId owner{source_.variables[variable].function};
        // Code that passes an inlined call's arguments runs before the last call's locals are gone.
        const bool is_entering = origin.call != kNone && origin.statement == kNone &&
                                 origin.span == source_.functions[owner].span;
        if (is_entering) return false;
        for (OriginId id = instruction.origin; id != kNone; id = module_.origins[id].call) {
            module_.functions[opt::kMain].meter.spend(1);
            if (module_.origins[id].function == owner) return true;
        }
        return owner == opt::kMain;
    }

    [[nodiscard]] std::optional<Home> home_for(const Claim& claim, const Function& fn) const {
        if (!claim.bias.is_number() && objects_[claim.bias.object()].empty()) return std::nullopt;
        Home home{.variable = claim.variable, .negated_bias = operand_of(claim.bias)};
        const auto at = [&](Where kind, Operand index) {
            home.kind = kind;
            home.index = std::move(index);
            return home;
        };
        const auto constant = [&](int value) {
            home.negated_bias = {};
            return at(Where::Constant, {"", to_byte(value)});
        };
        switch (claim.place) {
            case Claim::Place::Register: return at(Where::Register, {"", claim.index});
            case Claim::Place::Slot: return at(Where::Memory, {cells_[claim.index]});
            case Claim::Place::Stack:
                if (fn.slots[claim.index].stack_address == kNone) return std::nullopt;
                return at(Where::Memory, {"", fn.slots[claim.index].stack_address});
            case Claim::Place::Object:
                if (objects_[claim.index].empty()) {
                    return constant(module_.objects[claim.index].initial[0]);
                }
                return at(Where::Memory, {objects_[claim.index]});
            default:
                return claim.bias.is_number() ? std::optional(constant(-claim.bias.number))
                                              : std::nullopt;
        }
    }

    // One home for each variable: the plainest.
    [[nodiscard]] std::vector<Home> homes_at(const Instruction& instruction,
                                             const Function& fn) const {
        Claims claims = instruction.claims;
        std::ranges::stable_sort(claims, {}, [](const Claim& claim) {
            return std::pair(claim.variable,
                             claim.place != Claim::Place::Constant && claim.bias != opt::number(0));
        });
        std::vector<Home> homes;
        for (const Claim& claim : claims) {
            if ((!homes.empty() && homes.back().variable == claim.variable) ||
                !is_in_scope(claim.variable, instruction)) {
                continue;
            }
            if (std::optional<Home> home = home_for(claim, fn)) homes.push_back(std::move(*home));
        }
        return homes;
    }

    const Finished& finished_;
    const opt::Module& module_;
    const ir::Program& source_;
    target::Labels labels_;
    std::vector<std::string> functions_;
    std::vector<std::string> objects_;  // Empty for those that take no room.
    std::vector<std::string> cells_;
    std::vector<std::string> blocks_;  // Of the current function.
    int label_count_ = 0;
    target::Assembly assembly_;
};

}  // namespace

target::Assembly emit(const Finished& finished, const opt::Module& module,
                      const ir::Program& source) {
    return Emitter(finished, module, source).run();
}

}  // namespace ognivo::lir
