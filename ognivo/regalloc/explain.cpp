#include "ognivo/regalloc/explain.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/memory_map.hpp"
#include "common/message.hpp"
#include "ognivo/line_builder.hpp"
#include "ognivo/opt/ssa/print.hpp"

namespace ognivo::regalloc {
namespace {

using iskra::phrase;
using iskra::say;

iskra::Phrase reason_for(Pressure pressure) {
    switch (pressure) {
        case Pressure::Operation: return phrase("its register is needed");
        case Pressure::Overwritten: return phrase("the next operation overwrites it");
        case Pressure::Join: return phrase("the other path has no room for it");
        case Pressure::Loop: return phrase("the loop needs the registers more");
        case Pressure::Call: return phrase("the call changes its register");
        case Pressure::Recursion: return phrase("the recursive call has its own");
        default: return phrase("it is not needed for a while");
    }
}

// Adds a column for each register after an instruction. An entry that is too wide pushes the later
// ones to the right.
template <typename Entry>
void add_register_columns(LineBuilder& line, Entry entry_for) {
    constexpr std::size_t kFirstColumn = 21;
    constexpr std::size_t kColumnWidth = 7;
    std::size_t column = kFirstColumn;
    for (int r = 0; r < kRegisterCount; ++r, column += kColumnWidth) {
        column = std::max(column, line.width() + 1);
        const Piece entry = entry_for(r);
        if (!entry.text.empty()) line.pad_to(column).add({entry});
    }
}

class Explainer {
public:
    Explainer(const Report& report, const opt::Module& module, const ir::Program& source,
              iskra::Language language)
        : language_(language),
          report_(report),
          module_(module),
          fn_(module.functions[report.function]),
          names_(module, fn_, source) {}

    void write(StageText& text) {
        StageText code;
        for (BlockId block{0}; block < count_of(report_.blocks); ++block) write_block(block, code);

        text.push_back(title_of(fn_));
        for (const auto& [name, use] : uses_) text.push_back(summary_of(name, use));
        LineBuilder heading;
        add_register_columns(heading, ink::register_name);
        text.push_back(heading.finish());
        text.insert(text.end(), code.begin(), code.end());
    }

private:
    struct Use {
        RegisterSet registers = 0;
        iskra::Phrase spill{};
        iskra::SourceLine line{};
    };

    [[nodiscard]] Piece remark_of(const iskra::Message& words) const {
        return ink::comment(words.in(language_));
    }

    [[nodiscard]] StageLine summary_of(const std::string& name, const Use& use) const {
        constexpr std::size_t kEndOfName = 10;
        LineBuilder line{"  ", name};
        line.pad_to(kEndOfName).add({" "});
        const char* separator = "";
        for (int r = 0; r < kRegisterCount; ++r) {
            if (has(use.registers, r)) {
                line.add({std::exchange(separator, ", "), ink::register_name(r)});
            }
        }
        if (!use.spill.empty()) line.add({remark_of(say("; spilled, as {reason}", use.spill))});
        return line.finish(use.line);
    }

    [[nodiscard]] Piece name_of(Var var) const {
        return var == kNothing ? "-" : names_.variable_of(report_.values[var]);
    }

    [[nodiscard]] Piece operand_of(const lir::Instruction& instruction) const {
        if (instruction.op == Op::Call) return module_.functions[instruction.callee].name;
        if (instruction.slot != kNone) return name_of(static_cast<Var>(instruction.slot));
        for (const auto& [name, address] : iskra::kNamedAddresses) {
            if (instruction.op != Op::Ldi && instruction.operand == opt::number(address)) {
                return ink::builtin(name);
            }
        }
        return names_(instruction.operand);
    }

    [[nodiscard]] StageLine label_of(BlockId id) const {
        const opt::Block* block = &fn_.blocks[id];
        while (block->shown_as == kNone && !block->exit.successors().empty()) {
            block = &fn_.blocks[block->exit.edges[0].target];
        }
        LineBuilder line;
        if (block->shown_as == kNone) {
            line.add({remark_of(say("on the way out"))});
        } else if (block == &fn_.blocks[id]) {
            line.add({ink::definition(opt::block_name(block->shown_as))});
        } else {
            line.add({remark_of(say("on the way to {block}", opt::block_name(block->shown_as)))});
        }
        return line.add({":"}).finish();
    }

    void write_block(BlockId block, StageText& code) {
        const Recording& recording = report_.blocks[block];
        bool has_label = false;
        for (std::size_t i = 0; i < recording.code.size(); ++i) {
            const lir::Instruction& instruction = recording.code[i];
            if (instruction.is_marker()) continue;
            if (!std::exchange(has_label, true)) code.push_back(label_of(block));

            const Recording::Remark& remark = recording.remarks[i];
            const iskra::SourceLine origin = module_.origins[instruction.origin].span.source_line();
            LineBuilder line{"  "};
            line.add_instruction({instruction.op, instruction.a, instruction.b},
                                 {operand_of(instruction)});
            add_register_columns(line, [&](int r) { return name_of(remark.after.holds[r]); });
            code.push_back(line.finish(origin));

            for (int r = 0; r < kRegisterCount; ++r) {
                const Var var = remark.after.holds[r];
                if (!report_.values[var].is_result()) continue;
                Use& use = uses_.try_emplace(name_of(var).text, Use{.line = origin}).first->second;
                use.registers |= only(r);
            }
            if (remark.moved == kNothing ||
                (instruction.op != Op::St && instruction.op != Op::Push))
                continue;
            line.add({"  ", remark_of(say("; spill: {reason}", reason_for(remark.pressure)))});
            code.push_back(line.finish(origin));
            uses_[name_of(remark.moved).text].spill = reason_for(remark.pressure);
        }
    }

    iskra::Language language_;
    const Report& report_;
    const opt::Module& module_;
    const opt::Function& fn_;
    opt::ValueNames names_;
    std::map<std::string, Use> uses_;
};

}  // namespace

StageText explain(std::span<const Report> reports, const opt::Module& module,
                  const ir::Program& source, iskra::Language language) {
    StageText text;
    for (auto report = reports.rbegin(); report != reports.rend(); ++report) {
        if (!text.empty()) text.emplace_back();
        Explainer(*report, module, source, language).write(text);
    }
    return text;
}

}  // namespace ognivo::regalloc
