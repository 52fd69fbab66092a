#include "ognivo/link/parts.hpp"

#include <unordered_map>

#include "ognivo/target/labels.hpp"

namespace ognivo::link {

using target::Line;

void PartCounter::add_compiled(const target::Assembly& assembly, const ir::Program& program) {
    using Kind = Part::Kind;
    const target::Labels labels(program);
    std::unordered_map<std::string, const ir::List*> lists;
    for (int i = 0; i < std::ssize(program.lists); ++i) lists[labels.list(i)] = &program.lists[i];
    std::unordered_map<std::string, iskra::Span> definitions;
    for (const ir::Function& function : program.functions) {
        if (!function.name.empty() && !function.is_routine)
            definitions[function.name] = function.span;
    }

    for (const Line& line : assembly.lines) {
        const std::string& function = line.origin.inlined_calls.empty()
                                          ? line.origin.function
                                          : line.origin.inlined_calls.front().caller;
        Part part{.size = size_of(line), .span = line.origin.span};
        if (line.kind == Line::Kind::Data) {
            const auto list = lists.find(line.label);
            if (list != lists.end()) {
                part.kind = Kind::List;
                part.name = list->second->name;
            } else {
                part.kind = part.size == 1 ? Kind::Variables : Kind::Text;
            }
        } else if (function.empty()) {
            part.kind = Kind::TopLevel;
            part.span = {.line = line.origin.span.line};
        } else if (const auto def = definitions.find(function); def != definitions.end()) {
            part.kind = Kind::Function;
            part.name = function;
            part.span = def->second;
        } else {
            part.kind = Kind::Routine;
            part.name = function;
        }
        if (part.size > 0) add(part);
    }
}

void PartCounter::add_assembled(const iskra::Placement& placement) {
    using Kind = Part::Kind;
    Part part{.name = placement.function, .size = placement.size};
    if (placement.kind == iskra::Placement::Kind::Code) {
        part.kind = part.name.empty() ? Kind::UnlabelledCode : Kind::Routine;
    } else {
        part.kind = part.name.empty() ? Kind::UnlabelledData : Kind::LabelledData;
    }
    if (!placement.in_library) part.span = {placement.origin.file, placement.origin.line};
    add(part);
}

std::vector<Part> PartCounter::finish(int size) {
    if (total_ < size) add({.kind = Part::Kind::Gaps, .size = size - total_});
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
