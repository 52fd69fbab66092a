#include "ognivo/codegen/homes.hpp"

#include <optional>
#include <set>
#include <unordered_map>

#include "ognivo/codegen/layout.hpp"

namespace ognivo::codegen {
namespace {

using iskra::Op;
using Variables = std::set<int>;
using Positions = std::unordered_map<std::string, std::size_t>;

// For each line of one function, the locals that every path to it has assigned.
class AssignedLocals {
public:
    AssignedLocals(const std::vector<Line>& lines, const Positions& labels, int function,
                   const Layout& layout)
        : lines_(lines), labels_(labels), assigned_(lines.size()) {
        for (const int local : layout.cells(function))
            locals_[layout.labels.variable(local)] = local;

        Variables stored_by_caller;
        const std::vector<int>& parameters = layout.program.functions[function].parameters;
        for (std::size_t i = kRegisterArguments; i < parameters.size(); ++i) {
            if (locals_.contains(layout.inbox(parameters[i])))
                stored_by_caller.insert(parameters[i]);
        }
        arrive(labels.at(layout.labels.function(function)), stored_by_caller);
        while (!pending_.empty()) {
            const std::size_t position = pending_.back();
            pending_.pop_back();
            follow(position);
        }
    }

    [[nodiscard]] Variables before(std::size_t position) const {
        return assigned_[position].value_or(Variables{});
    }

private:
    void arrive(std::size_t position, const Variables& assigned) {
        std::optional<Variables>& known = assigned_[position];
        if (!known) {
            known = assigned;
        } else if (std::erase_if(*known, [&](int local) { return !assigned.contains(local); }) ==
                   0) {
            return;
        }
        pending_.push_back(position);
    }

    void follow(std::size_t position) {
        const Line& line = lines_[position];
        Variables assigned = before(position);
        if (const auto local = locals_.find(line.operand.symbol);
            line.op == Op::St && local != locals_.end()) {
            if (line.a == kSavingRegister) {
                assigned.erase(local->second);
            } else {
                assigned.insert(local->second);
            }
        }
        if (is_jump(line)) arrive(labels_.at(line.operand.symbol), assigned);
        if (line.op != Op::Jmp && line.op != Op::Ret && line.op != Op::Trap) {
            arrive(position + 1, assigned);
        }
    }

    const std::vector<Line>& lines_;
    const Positions& labels_;
    std::unordered_map<std::string, int> locals_;     // By their cells' labels.
    std::vector<std::optional<Variables>> assigned_;  // Nothing where no path has led yet.
    std::vector<std::size_t> pending_;
};

}  // namespace

Assembly add_homes(Assembly assembly, const ir::Program& program) {
    if (size_of(assembly) > iskra::kRamSize) return assembly;  // Nobody will debug it.

    const Layout layout(program);
    const auto home_of = [&](int variable) {
        return target::Home{.variable = variable, .index = {layout.labels.variable(variable)}};
    };
    for (const int global : layout.cells(ir::kMain)) assembly.homes.push_back(home_of(global));
    for (int list = 0; list < std::ssize(program.lists); ++list) {
        assembly.homes.push_back(
            {.variable = list, .is_list = true, .index = {layout.labels.list(list)}});
    }

    std::vector<Line>& lines = assembly.lines;
    Positions labels;
    for (std::size_t i = 0; i < lines.size(); ++i) labels[lines[i].label] = i;
    for (int function = ir::kMain + 1; function < std::ssize(program.functions); ++function) {
        if (layout.cells(function).empty()) continue;
        const AssignedLocals assigned(lines, labels, function, layout);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (lines[i].kind != Line::Kind::Instruction) continue;
            for (const int local : assigned.before(i)) lines[i].homes.push_back(home_of(local));
        }
    }
    return assembly;
}

}  // namespace ognivo::codegen
