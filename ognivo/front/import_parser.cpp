#include "ognivo/front/import_parser.hpp"

#include <utility>

#include "ognivo/front/attribute_hints.hpp"

namespace ognivo::front {
namespace {

using iskra::say;

[[noreturn]] void reject_module(TokenReader& reader, const Expression& module) {
    const std::string attribute = reader.at("import") ? reader.peek(1).text : "";
    const iskra::Phrase hint = hint_for_module(module.text, attribute);
    reader.fail(module.span, say("the module '{name}' is not part of Ognivo", module.text),
                hint.empty()
                    ? say("remove the line: plot(), keys(), frame() and the rest are built in")
                    : hint);
}

// names = "*" | NAME {"," NAME}
void parse_imported_names(TokenReader& reader, ExpressionParser& expressions,
                          Statement& statement) {
    const bool binds = statement.name == "random";
    if (reader.accept("*")) {
        if (!binds) return;
        for (const char* name : {"random", "randint", "randrange"}) {
            statement.targets.push_back(
                expressions.make(Expression::Kind::Name, reader.previous().span));
            statement.targets.back().text = name;
        }
        return;
    }
    do {
        Expression name = expressions.name(NameOf::Function);
        if (binds && !is_in_random(name.text)) {
            reader.fail(name.span, say("Python's '{name}' is not part of Ognivo", name.text),
                        hint_for_module("random", name.text));
        }
        if (binds) statement.targets.push_back(std::move(name));
    } while (reader.accept(","));
}

}  // namespace

// import = "import" "random" | "from" ("random" | "iskra") "import" names
Statement parse_import(TokenReader& reader, ExpressionParser& expressions) {
    const bool takes_names = reader.take().is("from");
    Expression module = expressions.name(NameOf::Variable);
    Statement statement{.kind = Statement::Kind::Import, .name = module.text};
    if (module.text != "random" && (module.text != "iskra" || !takes_names))
        reject_module(reader, module);
    if (takes_names) {
        reader.expect("import");
        parse_imported_names(reader, expressions, statement);
    } else {
        statement.targets.push_back(std::move(module));
        if (reader.accept(",")) reject_module(reader, expressions.name(NameOf::Variable));
    }
    if (reader.at("as")) {
        reader.fail(reader.peek().span, say("renaming with 'as' is not part of Ognivo"),
                    say("write 'from random import randint', and use that name"));
    }
    return statement;
}

}  // namespace ognivo::front
