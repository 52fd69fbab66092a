#include "ognivo/codegen/homes.hpp"

#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

#include "ognivo/codegen/layout.hpp"

namespace ognivo::codegen {
namespace {

using iskra::Op;
using target::Home;
using Homes = std::map<int, Home>;  // By variable.
using Positions = std::unordered_map<std::string, std::size_t>;
using Where = iskra::Location::Kind;

Home cell_of(int variable, const Layout& layout) {
    return {.variable = variable, .index = {layout.labels.variable(variable)}};
}

Homes homes_on_entry(int function, const Layout& layout) {
    Homes homes;
    for (const int local : layout.cells(function)) {
        homes[local] = cell_of(local, layout);
        homes[local].needs_store = true;
    }
    int position = 0;
    for (const int parameter : layout.program.functions[function].parameters) {
        homes[parameter] = position < kRegisterArguments
                               ? Home{parameter, false, Where::Register, {.offset = position}}
                               : Home{parameter, false, Where::Memory, {layout.inbox(parameter)}};
        ++position;
    }
    return homes;
}

// Follows every path through one function, to find where its locals are before each line.
class LocalHomes {
public:
    LocalHomes(const std::vector<Line>& lines, const Positions& labels, int function,
               const Layout& layout)
        : lines_(lines), labels_(labels), homes_(lines.size()) {
        for (const int local : layout.cells(function))
            cells_[layout.labels.variable(local)] = cell_of(local, layout);

        arrive(labels.at(layout.labels.function(function)), homes_on_entry(function, layout));
        while (!pending_.empty()) {
            const std::size_t position = pending_.back();
            pending_.pop_back();
            follow(position);
        }
    }

    [[nodiscard]] Homes before(std::size_t position) const {
        return homes_[position].value_or(Homes{});
    }

private:
    // Paths meet only in the body, where they can differ only in what they have stored.
    void arrive(std::size_t position, const Homes& arriving) {
        std::optional<Homes>& known = homes_[position];
        bool has_changed = !known;
        if (!known) known = arriving;
        for (auto& [local, home] : *known) {
            if (arriving.at(local).needs_store)
                has_changed |= !std::exchange(home.needs_store, true);
        }
        if (has_changed) pending_.push_back(position);
    }

    void follow(std::size_t position) {
        const Line& line = lines_[position];
        Homes homes = before(position);
        if (const auto cell = cells_.find(line.operand.symbol);
            line.op == Op::St && cell != cells_.end()) {
            if (line.a == kSavingRegister) {
                homes.erase(cell->second.variable);
            } else {
                homes[cell->second.variable] = cell->second;
            }
        }
        if (is_jump(line)) arrive(labels_.at(line.operand.symbol), homes);
        if (line.op != Op::Jmp && line.op != Op::Ret && line.op != Op::Trap) {
            arrive(position + 1, homes);
        }
    }

    const std::vector<Line>& lines_;
    const Positions& labels_;
    std::unordered_map<std::string, Home> cells_;  // By label.
    std::vector<std::optional<Homes>> homes_;      // Nothing where no path has led yet.
    std::vector<std::size_t> pending_;
};

// A global that has no cell is never assigned, so it keeps its 0.
std::vector<Home> lasting_homes(const Layout& layout) {
    const ir::Program& program = layout.program;
    Homes globals;
    for (int variable = 0; variable < std::ssize(program.variables); ++variable) {
        if (program.variables[variable].function == ir::kMain)
            globals[variable] = {.variable = variable, .kind = Where::Constant};
    }
    for (const int global : layout.cells(ir::kMain)) globals[global] = cell_of(global, layout);

    std::vector<Home> homes;
    homes.reserve(globals.size() + program.lists.size());
    for (const auto& [global, home] : globals) homes.push_back(home);
    for (int list = 0; list < std::ssize(program.lists); ++list)
        homes.push_back({.variable = list, .is_list = true, .index = {layout.labels.list(list)}});
    return homes;
}

}  // namespace

Assembly add_homes(Assembly assembly, const ir::Program& program) {
    if (size_of(assembly) > iskra::kRamSize) return assembly;  // Nobody will debug it.

    const Layout layout(program);
    assembly.homes = lasting_homes(layout);

    std::vector<Line>& lines = assembly.lines;
    Positions labels;
    for (std::size_t i = 0; i < lines.size(); ++i) labels[lines[i].label] = i;
    for (int function = ir::kMain + 1; function < std::ssize(program.functions); ++function) {
        if (layout.cells(function).empty()) continue;
        const LocalHomes locals(lines, labels, function, layout);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (lines[i].kind != Line::Kind::Instruction) continue;
            for (const auto& [local, home] : locals.before(i)) lines[i].homes.push_back(home);
        }
    }
    return assembly;
}

}  // namespace ognivo::codegen
