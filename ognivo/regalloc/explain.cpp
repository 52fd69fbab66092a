#include "ognivo/regalloc/explain.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "common/memory_map.hpp"
#include "ognivo/opt/ssa/print.hpp"

namespace ognivo::regalloc {
namespace {

std::string_view reason_for(Pressure pressure) {
    switch (pressure) {
        case Pressure::Operation: return "its register is needed";
        case Pressure::Overwritten: return "the next operation overwrites it";
        case Pressure::Join: return "the other path has no room for it";
        case Pressure::Loop: return "the loop needs the registers more";
        case Pressure::Call: return "the call changes its register";
        case Pressure::Recursion: return "the recursive call has its own";
        default: return "it is not needed for a while";
    }
}

class Explainer {
public:
    Explainer(const Report& report, const opt::Module& module, const ir::Program& source)
        : report_(report),
          module_(module),
          fn_(module.functions[report.function]),
          names_(module, fn_, source) {}

    void write(StageText& text) {
        StageText code;
        for (BlockId block = 0; block < count_of(report_.blocks); ++block) write_block(block, code);

        text.push_back({title_of(fn_)});
        for (const auto& [name, use] : uses_) {
            std::string places;
            for (int r = 0; r < kRegisterCount; ++r) {
                if (has(use.registers, r)) {
                    places += fmt::format("{}R{}", places.empty() ? "" : ", ", r);
                }
            }
            if (!use.spill.empty()) places += fmt::format("; spilled, as {}", use.spill);
            text.push_back({fmt::format("  {:8} {}", name, places), use.line});
        }
        text.push_back({fmt::format("{:21}{:7}{:7}{:7}{}", "", "R0", "R1", "R2", "R3")});
        text.insert(text.end(), code.begin(), code.end());
    }

private:
    struct Use {
        RegisterSet registers = 0;
        std::string_view spill{};
        iskra::SourceLine line{};
    };

    [[nodiscard]] std::string name_of(Var var) const {
        return var == kNothing ? "-" : names_.variable_of(report_.values[var]);
    }

    [[nodiscard]] std::string operand_of(const machine::Instruction& instruction) const {
        if (instruction.op == Op::Call) return module_.functions[instruction.callee].name;
        if (instruction.slot != kNone) return name_of(static_cast<Var>(instruction.slot));
        for (const auto& [name, address] : iskra::kNamedAddresses) {
            if (instruction.op != Op::Ldi && instruction.operand == opt::number(address)) {
                return std::string(name);
            }
        }
        return names_(instruction.operand);
    }

    [[nodiscard]] std::string label_of(BlockId id) const {
        const opt::Block* block = &fn_.blocks[id];
        while (block->shown_as == kNone && !block->exit.successors().empty()) {
            block = &fn_.blocks[block->exit.edges[0].target];
        }
        if (block->shown_as == kNone) return "on the way out";
        return fmt::format("{}B{}", block == &fn_.blocks[id] ? "" : "on the way to ",
                           block->shown_as);
    }

    void write_block(BlockId block, StageText& code) {
        const Recording& recording = report_.blocks[block];
        bool has_label = false;
        for (std::size_t i = 0; i < recording.code.size(); ++i) {
            const machine::Instruction& instruction = recording.code[i];
            if (instruction.is_marker()) continue;
            if (!std::exchange(has_label, true)) code.push_back({label_of(block) + ":"});

            const Recording::Remark& remark = recording.remarks[i];
            const iskra::SourceLine origin = module_.origins[instruction.origin].span.source_line();
            std::string line = fmt::format(
                "  {:18} ",
                iskra::format_instruction({instruction.op, instruction.a, instruction.b},
                                          operand_of(instruction)));
            for (int r = 0; r < kRegisterCount; ++r) {
                const Var var = remark.after.holds[r];
                line += fmt::format("{:6} ", name_of(var));
                if (!report_.values[var].is_result()) continue;
                uses_.try_emplace(name_of(var), Use{.line = origin}).first->second.registers |=
                    only(r);
            }
            line.erase(line.find_last_not_of(' ') + 1);
            code.push_back({line, origin});
            if (remark.moved == kNothing ||
                (instruction.op != Op::St && instruction.op != Op::Push))
                continue;
            code.push_back({fmt::format("  ; spill: {}", reason_for(remark.pressure)), origin});
            uses_[name_of(remark.moved)].spill = reason_for(remark.pressure);
        }
    }

    const Report& report_;
    const opt::Module& module_;
    const opt::Function& fn_;
    opt::ValueNames names_;
    std::map<std::string, Use> uses_;
};

}  // namespace

StageText explain(std::span<const Report> reports, const opt::Module& module,
                  const ir::Program& source) {
    StageText text;
    for (auto report = reports.rbegin(); report != reports.rend(); ++report) {
        if (!text.empty()) text.emplace_back();
        Explainer(*report, module, source).write(text);
    }
    return text;
}

}  // namespace ognivo::regalloc
