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
        case Pressure::Operation: return "the next operation needs its register";
        case Pressure::Overwritten:
            return "the next operation overwrites it, and it is needed later";
        case Pressure::Join: return "the paths that join here keep other values in registers";
        case Pressure::Loop: return "the loop has better uses for the registers";
        case Pressure::Call: return "the call changes its register";
        case Pressure::Recursion: return "the recursive call needs its place for its own values";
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
                if (has(use.registers, r))
                    places += fmt::format("{}R{}", places.empty() ? "" : ", ", r);
            }
            if (!use.spill.empty()) places += fmt::format("; spilled, as {}", use.spill);
            text.push_back({fmt::format("    {:10} {}", name, places), use.line});
        }
        text.push_back({fmt::format("{:26}{:8}{:8}{:8}{}", "", "R0", "R1", "R2", "R3")});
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
            if (instruction.op != Op::Ldi && instruction.operand == opt::number(address))
                return std::string(name);
        }
        return names_(instruction.operand);
    }

    void write_block(BlockId block, StageText& code) {
        const Recording& recording = report_.blocks[block];
        bool has_label = false;
        for (std::size_t i = 0; i < recording.code.size(); ++i) {
            const machine::Instruction& instruction = recording.code[i];
            if (instruction.is_marker()) continue;
            if (!std::exchange(has_label, true)) code.push_back({fmt::format("B{}:", block)});

            const Recording::Remark& remark = recording.remarks[i];
            const iskra::SourceLine origin = module_.origins[instruction.origin].span.source_line();
            std::string line = fmt::format(
                "    {:21} ",
                iskra::format_instruction({instruction.op, instruction.a, instruction.b},
                                          operand_of(instruction)));
            for (int r = 0; r < kRegisterCount; ++r) {
                const Var var = remark.after.holds[r];
                line += fmt::format("{:7} ", name_of(var));
                if (!report_.values[var].is_result()) continue;
                uses_.try_emplace(name_of(var), Use{.line = origin}).first->second.registers |=
                    only(r);
            }
            if (remark.moved != kNothing &&
                (instruction.op == Op::St || instruction.op == Op::Push)) {
                line +=
                    fmt::format("spill {}: {}", name_of(remark.moved), reason_for(remark.pressure));
                uses_[name_of(remark.moved)].spill = reason_for(remark.pressure);
            }
            line.erase(line.find_last_not_of(' ') + 1);
            code.push_back({line, origin});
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
