#include "ognivo/check/declarations.hpp"

#include <algorithm>
#include <set>

namespace ognivo::check {

using front::Expression;
using iskra::NumberType;

Declarations::Declarations(const Checking& checking, const TypeGraph& graph)
    : module_(checking.module), facts_(checking.facts), graph_(graph) {
    // A table is declared by any one of its names. A variable's is the plainest.
    for (const bool parameters : {false, true}) {
        for (int index = 0; index < std::ssize(facts_.symbols); ++index) {
            const Symbol& symbol = facts_.symbols[index];
            if (symbol.kind == Symbol::Kind::Variable && !symbol.is_screen() &&
                symbol.is_parameter == parameters)
                add(symbol.type, {.symbol = index});
        }
    }
    for (int function = kTopLevel + 1; function < std::ssize(facts_.functions); ++function)
        add(facts_.functions[function].result, {.function = function});
}

void Declarations::add(TypeId type, Owner owner) {
    if (const Table* table = facts_.table(type)) {
        for (const TypeId item : table->item_types()) add(item, owner);
    } else if (facts_.types[type].is_numeric()) {
        owners_.emplace(type, owner);
    }
}

std::optional<TypeId> Declarations::destination_of(const Expression& value) const {
    std::vector<TypeId> reached{facts_.of(value).type};
    std::set<TypeId> seen;
    if (reached[0] <= kBrokenType) return std::nullopt;  // Many expressions share it.
    for (std::size_t next = 0; next < reached.size(); ++next) {
        if (is_place(reached[next])) return reached[next];
        for (const TypeGraph::Edge& edge : graph_.edges_from(reached[next])) {
            if ((edge.carried & trait::kNumber) != 0 && seen.insert(edge.to).second)
                reached.push_back(edge.to);
        }
    }
    return std::nullopt;
}

std::optional<TypeId> Declarations::source_in(const Expression& expression) const {
    if (facts_.constant(expression)) return std::nullopt;
    const TypeId type =
        expression.kind == Expression::Kind::Item && facts_.table(expression.operands[0]) != nullptr
            ? facts_.item_type(facts_.of(expression.operands[0]).type)
            : facts_.of(expression).type;
    if (is_place(type)) return type;
    for (const Expression& operand : expression.operands) {
        if (const std::optional<TypeId> source = source_in(operand)) return source;
    }
    return std::nullopt;
}

std::string Declarations::write(const std::vector<TypeId>& places, NumberType type) const {
    std::vector<std::string> lines;
    for (const TypeId place : places) {
        const Owner& owner = owners_.at(place);
        const Symbol* symbol = owner.symbol != kNone ? &facts_.symbols[owner.symbol] : nullptr;
        const std::string line =
            symbol == nullptr || symbol->is_parameter
                ? header(symbol != nullptr ? symbol->owner : owner.function, places, type)
                : symbol->name + ": " + annotation(symbol->type, places, type);
        if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
    std::string text;
    for (const std::string& line : lines) text += (text.empty() ? "" : "\n") + line;
    return text;
}

std::string Declarations::annotation(TypeId type, const std::vector<TypeId>& places,
                                     NumberType declared) const {
    const Table* table = facts_.table(type);
    if (table == nullptr) {
        if (!facts_.types[type].is_numeric()) return "str";
        const NumberType number =
            std::ranges::count(places, type) > 0 ? declared : facts_.types[type].number_type();
        return number == NumberType::Byte || number == NumberType::Exact
                   ? "int"
                   : std::string(info(number).name);
    }
    std::string items;
    for (const TypeId item : table->item_types())
        items += (items.empty() ? "" : ", ") + annotation(item, places, declared);
    if (!table->has_tuple) return "list[" + items + "]";
    return "tuple[" + items + (table->is_in_memory() ? ", ...]" : "]");
}

std::string Declarations::header(int function, const std::vector<TypeId>& places,
                                 NumberType declared) const {
    const auto annotate = [&](const char* sign, TypeId type) {
        const bool matters = facts_.has_within(type, [&](TypeId part) {
            return facts_.types[part].has(trait::kDeclared) || std::ranges::count(places, part) > 0;
        });
        return matters ? sign + annotation(type, places, declared) : "";
    };
    const Function& declaring = facts_.functions[function];
    std::string parameters;
    for (const Expression& parameter : module_.body[declaring.statement].targets) {
        parameters += (parameters.empty() ? "" : ", ") + parameter.text +
                      annotate(": ", facts_.symbol(parameter)->type);
        for (const Expression& value : parameter.operands) {
            const bool is_word =
                value.kind == Expression::Kind::Number || value.kind == Expression::Kind::Name;
            const std::optional<Constant>& constant = facts_.constant(value);
            parameters += " = " + (is_word    ? value.text
                                   : constant ? std::to_string(constant->unwrapped)
                                              : "...");
        }
    }
    return "def " + facts_.symbols[declaring.symbol].name + "(" + parameters + ")" +
           annotate(" -> ", declaring.result) + ":";
}

}  // namespace ognivo::check
