#include "ognivo/link/parts.hpp"

#include <unordered_map>

#include "ognivo/codegen/labels.hpp"

namespace ognivo::link {

using codegen::Line;

void PartCounter::add_compiled(const codegen::Assembly& assembly, const ir::Program& program) {
    const codegen::Labels labels(program);
    std::unordered_map<std::string, const ir::List*> lists;
    for (int i = 0; i < std::ssize(program.lists); ++i) lists[labels.list(i)] = &program.lists[i];
    std::unordered_map<std::string, iskra::Span> definitions;
    for (const ir::Function& function : program.functions) {
        if (!function.name.empty()) definitions[function.name] = function.span;
    }

    for (const Line& line : assembly.lines) {
        const std::string& function = line.origin.inlined_calls.empty()
                                          ? line.origin.function
                                          : line.origin.inlined_calls.front().caller;
        Part part{.size = size_of(line), .span = line.origin.span};
        if (line.kind == Line::Kind::Data) {
            const auto list = lists.find(line.label);
            part.kind = Part::Kind::Data;
            part.name = list != lists.end() ? "list " + list->second->name
                        : part.size == 1    ? "variables"
                                            : "text";
        } else if (function.empty()) {
            part.name = "top level";
            part.span = {.line = line.origin.span.line};
        } else if (const auto def = definitions.find(function); def != definitions.end()) {
            part.name = "function " + function;
            part.span = def->second;
        } else {
            part.name = "routine " + function;
        }
        if (part.size > 0) add(part);
    }
}

void PartCounter::add_assembled(const iskra::Placement& placement) {
    const bool is_code = placement.kind == iskra::Placement::Kind::Code;
    Part part{is_code ? Part::Kind::Code : Part::Kind::Data, placement.function, placement.size};
    if (part.name.empty()) {
        part.name = "assembly without a label";
    } else if (is_code) {
        part.name.insert(0, "routine ");
    }
    if (!placement.in_library) part.span = {placement.origin.file, placement.origin.line};
    add(part);
}

std::vector<Part> PartCounter::finish(int size) {
    if (total_ < size) add({Part::Kind::Data, "gaps left by .org", size - total_});
    return std::move(parts_);
}

void PartCounter::add(const Part& part) {
    total_ += part.size;
    const auto [known, is_new] = indexes_.try_emplace({part.kind, part.name}, parts_.size());
    if (is_new) {
        parts_.push_back(part);
    } else {
        parts_[known->second].size += part.size;
    }
}

}  // namespace ognivo::link
