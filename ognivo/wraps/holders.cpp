#include "ognivo/wraps/holders.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include <fmt/core.h>

namespace ognivo::wraps {
namespace {

using ir::NumberType;
using ir::Shape;

constexpr int kNoPlace = -1;  // Of a slot that is a constant.

// Writes a name's annotation, and asks what type to give each number in it.
class Annotator {
public:
    using Choice = std::function<NumberType(int place, NumberType type)>;

    Annotator(int first_list, Choice choose) : first_list_(first_list), choose_(std::move(choose)) {}

    [[nodiscard]] std::string annotation(const ir::Name& name) const {
        std::vector<int> places;
        places.reserve(name.slots.size());
        for (const ir::Operand& slot : name.slots) places.push_back(slot.variable.value_or(kNoPlace));
        std::span<const int> rest = places;
        return take(name.shape, rest);
    }

private:
    // Takes the slots of one value off the front of `places`.
    std::string take(const Shape& shape, std::span<const int>& places) const {
        if (shape.kind == Shape::Kind::Tuple && shape.columns.empty()) {
            std::string parts;
            for (const Shape& item : shape.items) {
                parts += (parts.empty() ? "" : ", ") + take(item, places);
            }
            return fmt::format("tuple[{}]", parts);
        }
        const int place = places.front();
        places = places.subspan(shape.columns.empty() || shape.length ? 1 : 2);
        switch (shape.kind) {
            case Shape::Kind::Number: {
                const NumberType type = choose_(place, shape.type);
                return std::string(type == NumberType::Byte ? "int" : info(type).name);
            }
            case Shape::Kind::Truth: return "bool";
            case Shape::Kind::List: return fmt::format("list[{}]", item_of(shape));
            case Shape::Kind::Tuple: return fmt::format("tuple[{}, ...]", item_of(shape));
            default: return "str";
        }
    }

    [[nodiscard]] std::string item_of(const Shape& table) const {
        std::vector<int> places = table.columns;
        for (int& place : places) place += first_list_;
        std::span<const int> rest = places;
        return take(table.items.front(), rest);
    }

    int first_list_;
    Choice choose_;
};

}  // namespace

Holders::Holders(const ir::Program& program)
    : program_(program),
      first_list_(static_cast<int>(program.variables.size())),
      of_place_(program.variables.size() + program.lists.size(), kNoHolder),
      of_result_(program.functions.size(), kNoHolder) {
    // A table that has several names goes by a global one, if it can.
    std::vector<const ir::Name*> names;
    for (const ir::Name& name : program.names) {
        if (name.span.line > 0 && !name.shape.follows_screen) names.push_back(&name);
    }
    std::ranges::stable_sort(names, {}, [](const ir::Name* name) {
        return std::pair(name->function != ir::kMain, name->span.line);
    });

    for (const ir::Name* name : names) {
        const Annotator finder(first_list_, [&](int place, NumberType type) {
            const bool is_screen = place >= first_list_ && program.lists[place - first_list_].is_screen;
            if (place != kNoPlace && !is_screen && of_place_[place] == kNoHolder) {
                of_place_[place] = count();
                holders_.push_back({type, name, place});
            }
            return type;
        });
        static_cast<void>(finder.annotation(*name));
    }

    for (int index = 0; index < std::ssize(program.functions); ++index) {
        const ir::Function& function = program.functions[index];
        if (!function.returns_value || function.is_assembly) continue;
        of_result_[index] = count();
        holders_.push_back({function.result, nullptr, index});
    }
}

Holder Holders::filled_by(const ir::Instruction& instruction, int function) const {
    switch (instruction.opcode) {
        case ir::Opcode::Store: return of_variable(instruction.operand);
        case ir::Opcode::StoreItem: return of_list(instruction.operand);
        case ir::Opcode::Return: return of_result(function);
        default: return kNoHolder;
    }
}

std::string Holders::declaration(Holder holder, NumberType type) const {
    const Entry& entry = holders_[holder];
    if (entry.name == nullptr) {
        return fmt::format("def {}(...) -> {}", program_.functions[entry.index].name,
                           info(type).name);
    }
    const Annotator writer(first_list_, [&](int place, NumberType present) {
        return place == entry.index ? type : present;
    });
    return fmt::format("{}: {}", entry.name->text, writer.annotation(*entry.name));
}

}  // namespace ognivo::wraps
