#include "ognivo/check/describe.hpp"

namespace ognivo::check {

using iskra::NumberType;

iskra::Message describe_kind(const Type& type) {
    if (type.has(trait::kTable)) return iskra::say_in("kind", "a table");
    return type.is_numeric() ? iskra::say_in("kind", "a number") : iskra::say_in("kind", "a text");
}

NumberType narrowest_type_for(Integer low, Integer high) {
    for (const NumberType type : {NumberType::I8, NumberType::U16, NumberType::I16}) {
        if (iskra::fits(low, type) && iskra::fits(high, type)) return type;
    }
    return NumberType::Exact;
}

}  // namespace ognivo::check
