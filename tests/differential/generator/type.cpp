#include "tests/differential/generator/type.hpp"

#include <algorithm>
#include <utility>

#include "tests/differential/generator/code.hpp"

namespace iskra::differential {

bool Type::has(Kind wanted) const {
    return kind == wanted ||
           std::ranges::any_of(items, [&](const Type& item) { return item.has(wanted); });
}

bool Type::is_declared() const {
    return number != NumberType::Byte || std::ranges::any_of(items, &Type::is_declared);
}

bool Type::accepts(const Type& other) const {
    if (!may_be_longer) return *this == other;
    return kind == other.kind && items == other.items && length <= other.length;
}

std::string Type::annotation() const {
    Listing inside;
    for (const Type& item : items) inside.add(item.annotation());
    switch (kind) {
        case Kind::Number: return is_declared() ? std::string(info(number).name) : "int";
        case Kind::Step: return "u8";
        case Kind::Truth: return "bool";
        case Kind::List: return "list[" + inside.text + "]";
        case Kind::Tuple: return "tuple[" + inside.text + ", ...]";
        case Kind::Record: return "tuple[" + inside.text + "]";
        default: return "str";
    }
}

Type number_of(NumberType number) {
    return {.number = number};
}

Type text_of(int least_length) {
    Type text = table_of(Type::Kind::Text, {Type::Kind::Character}, least_length);
    text.may_be_longer = true;
    return text;
}

Type table_of(Type::Kind kind, Type item, int length) {
    return {.kind = kind, .length = length, .items = {std::move(item)}};
}

Type record_of(std::vector<Type> items) {
    const int length = static_cast<int>(items.size());
    return {.kind = Type::Kind::Record, .length = length, .items = std::move(items)};
}

}  // namespace iskra::differential
