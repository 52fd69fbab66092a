#include "ognivo/front/annotation_parser.hpp"

#include <algorithm>
#include <array>

namespace ognivo::front {
namespace {

using iskra::NumberType;
using iskra::say;

constexpr auto kPlainTypes =
    std::to_array<std::string_view>({"int", "u8", "bool", "str", "None", "list", "tuple"});

// items = "[" annotation ("," "..." | {"," annotation}) "]"
void parse_items(TokenReader& reader, bool is_tuple, Annotation& table) {
    table.kind = is_tuple ? Annotation::Kind::Tuple : Annotation::Kind::Table;
    table.items.push_back(parse_annotation(reader, table.target));
    while (table.kind == Annotation::Kind::Tuple && reader.accept(",")) {
        if (table.items.size() == 1 && reader.accept("...")) {
            table.kind = Annotation::Kind::Table;
        } else {
            table.items.push_back(parse_annotation(reader, table.target));
        }
    }
    reader.expect("]");
}

}  // namespace

// annotation = NAME | "None" | ("list" | "tuple") items
Annotation parse_annotation(TokenReader& reader, int target) {
    const Token& word = reader.peek();
    Annotation annotation{.span = word.span, .target = target};
    for (const NumberType type : {NumberType::I8, NumberType::I16, NumberType::U16}) {
        if (word.text == info(type).name) annotation.type = type;
    }
    const bool is_known =
        annotation.type != NumberType::Byte || std::ranges::count(kPlainTypes, word.text) > 0;
    if (!is_known || word.kind == Token::Kind::Text) {
        reader.fail(word.span, say("this is not one of Ognivo's types"),
                    say("i8, i16 and u16 declare a number, and list[i8] or tuple[u16, i8] a "
                        "table\nint, u8, bool, str and None change nothing"));
    }
    reader.take();
    if ((word.text == "list" || word.text == "tuple") && reader.accept("["))
        parse_items(reader, word.text == "tuple", annotation);
    annotation.span = reader.span_since(word.span);
    return annotation;
}

}  // namespace ognivo::front
