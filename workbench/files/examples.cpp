#include "workbench/files/examples.hpp"

#include <string>

#include "workbench/files/document.hpp"

namespace iskra::workbench {

std::vector<ExampleGroup> example_groups() {
    ExampleGroup ognivo{"Ognivo"};
    ExampleGroup games{"Games"};
    ExampleGroup assembly{"Assembly"};
    for (const EmbeddedFile& file : example_files()) {
        const std::string name(file.name);
        ExampleGroup& group = name.starts_with("games/")          ? games
                              : syntax_of(name) == Syntax::Ognivo ? ognivo
                                                                  : assembly;
        group.programs.emplace_back(title_of(name), std::string(file.contents));
    }
    return {ognivo, games, assembly};
}

SourceFile new_program(Syntax syntax) {
    if (syntax == Syntax::Ognivo) return {"untitled.py", ""};
    return {"untitled.asm", "        LDI R0, 42\n        ST R0, [OUT]\n        HLT\n"};
}

}  // namespace iskra::workbench
