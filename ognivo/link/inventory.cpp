#include "ognivo/link/inventory.hpp"

#include <unordered_map>
#include <unordered_set>

#include "ognivo/target/labels.hpp"

namespace ognivo::link {
namespace {

class Stocktaker {
public:
    explicit Stocktaker(const ir::Program& program) {
        const target::Labels labels(program);
        for (int i = 0; i < std::ssize(program.lists); ++i)
            lists_[labels.list(i)] = program.lists[i].name;
        for (int i = 0; i < std::ssize(program.variables); ++i) {
            if (program.variables[i].is_temporary) temporaries_.insert(labels.variable(i));
        }
        for (const ir::Function& function : program.functions) {
            if (!function.is_routine) functions_.insert(function.name);
        }
    }

    [[nodiscard]] Entry entry_for(const target::Line& line) const {
        Entry entry =
            line.kind == target::Line::Kind::Data ? for_data(line) : for_code(line.origin);
        entry.part.size = size_of(line);
        entry.defines = line.label;
        if (line.kind != target::Line::Kind::Data) entry.uses = line.operand.symbol;
        return entry;
    }

private:
    using Kind = Part::Kind;

    [[nodiscard]] Entry for_data(const target::Line& data) const {
        Entry entry{.part = {data.data.size() == 1 ? Kind::Variables : Kind::Tables}};
        if (data.label.starts_with("text")) entry.part.kind = Kind::Text;
        if (const auto list = lists_.find(data.label); list != lists_.end())
            entry.part = {Kind::List, list->second};
        if (!temporaries_.contains(data.label)) entry.line = data.origin.span.source_line();
        return entry;
    }

    [[nodiscard]] Entry for_code(const target::Origin& origin) const {
        const std::vector<iskra::InlinedCall>& calls = origin.inlined_calls;
        const std::string& host = calls.empty() ? origin.function : calls.front().caller;
        if (calls.empty() ? origin.in_library : !functions_.contains(host))
            return {.part = {Kind::Routine, host}};

        Entry entry{.part = {host.empty() ? Kind::TopLevel : Kind::Function, host},
                    .line = origin.span.source_line()};
        // An inlined routine has no lines of its own, so it counts where it is called.
        for (const iskra::InlinedCall& call : calls) {
            if (origin.in_library && functions_.contains(call.caller)) entry.line = call.site;
        }
        return entry;
    }

    std::unordered_map<std::string, std::string> lists_;  // Their names, by their labels.
    std::unordered_set<std::string> temporaries_;         // Their labels.
    std::unordered_set<std::string> functions_;           // The user's, and "" for the top level.
};

}  // namespace

Inventory take_inventory(const target::Assembly& assembly, const ir::Program& program) {
    const Stocktaker stocktaker(program);
    Inventory inventory;
    int address = 0;
    for (const target::Line& line : assembly.lines) {
        inventory.push_back(stocktaker.entry_for(line));
        inventory.back().address = address;
        address += size_of(line);
    }
    return inventory;
}

void add_assembled(Inventory& inventory, const iskra::assembler::Assembled& assembled) {
    using Kind = Part::Kind;
    for (std::size_t i = 0; i < assembled.placements.size(); ++i) {
        const iskra::Placement& placement = assembled.placements[i];
        const iskra::assembler::Contents& contents = assembled.contents[i];
        if (placement.origin.file == iskra::assembler::kCompiledFile || contents.is_on_screen)
            continue;

        Entry entry{.part = {.name = placement.function, .size = placement.size},
                    .address = placement.address,
                    .uses = contents.operand_name};
        if (placement.kind == iskra::Placement::Kind::Code) {
            entry.part.kind = placement.function.empty() ? Kind::UnlabelledCode : Kind::Routine;
        } else {
            entry.part.kind =
                placement.function.empty() ? Kind::UnlabelledData : Kind::LabelledData;
        }
        if (placement.in_library) {
            entry.defines = placement.function;
        } else {
            entry.line = placement.origin;
        }
        inventory.push_back(std::move(entry));
    }
}

}  // namespace ognivo::link
