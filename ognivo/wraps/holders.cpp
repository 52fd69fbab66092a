#include "ognivo/wraps/holders.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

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

    Annotator(int first_list, Choice choose)
        : first_list_(first_list), choose_(std::move(choose)) {}

    [[nodiscard]] std::string annotation(const Shape& shape, std::span<const int> places) const {
        return take(shape, places);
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
        return annotation(table.items.front(), places);
    }

    int first_list_;
    Choice choose_;
};

}  // namespace

Holders::Holders(const ir::Program& program)
    : program_(program),
      first_list_(static_cast<int>(program.variables.size())),
      first_result_(first_list_ + static_cast<int>(program.lists.size())),
      of_place_(first_result_ + program.functions.size(), kNoHolder) {
    // A table that has several names goes by a global one, if it can.
    std::vector<const ir::Name*> names;
    names.reserve(program.names.size());
    for (const ir::Name& name : program.names) names.push_back(&name);
    std::ranges::stable_sort(names, {}, [](const ir::Name* name) {
        return std::pair(name->function != ir::kMain, name->span.line);
    });
    for (const ir::Name* name : names) add(*name, false);
    for (const ir::Name& result : program.results) add(result, true);
}

void Holders::add(const ir::Name& name, bool is_result) {
    if (name.shape.follows_screen) return;
    const Annotator finder(first_list_, [&](int place, NumberType type) {
        const bool is_screen = first_list_ <= place && place < first_result_ &&
                               program_.lists[place - first_list_].is_screen;
        if (place != kNoPlace && !is_screen && of_place_[place] == kNoHolder) {
            of_place_[place] = count();
            holders_.push_back({type, place, &name, is_result});
        }
        return type;
    });
    static_cast<void>(finder.annotation(name.shape, places_of(name, is_result)));
}

std::vector<int> Holders::places_of(const ir::Name& name, bool is_result) const {
    std::vector<int> places;
    places.reserve(name.slots.size());
    for (const ir::Operand& slot : name.slots) {
        places.push_back(
            slot.variable.value_or(is_result ? first_result_ + name.function : kNoPlace));
    }
    return places;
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
    const Annotator writer(first_list_, [&](int place, NumberType present) {
        return place == entry.place ? type : present;
    });
    const ir::Name& name = *entry.name;
    const std::string annotation = writer.annotation(name.shape, places_of(name, entry.is_result));
    return entry.is_result ? fmt::format("def {}(...) -> {}", name.text, annotation)
                           : fmt::format("{}: {}", name.text, annotation);
}

}  // namespace ognivo::wraps
