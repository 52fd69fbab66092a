#include "workbench/examples.hpp"

#include <string>

#include "common/paths.hpp"

namespace iskra::workbench {

std::vector<ExampleGroup> example_groups() {
    ExampleGroup ognivo{phrase("Ognivo")};
    ExampleGroup games{phrase("Games")};
    ExampleGroup assembly{phrase("Assembly")};
    for (const EmbeddedFile& file : example_files()) {
        const std::string name(file.name);
        ExampleGroup& group = name.starts_with("games/")          ? games
                              : syntax_of(name) == Syntax::Ognivo ? ognivo
                                                                  : assembly;
        group.programs.emplace_back(file_name_of(name), std::string(file.contents));
    }
    return {ognivo, games, assembly};
}

SourceFile new_program(Syntax syntax) {
    if (syntax == Syntax::Ognivo) return {"untitled.py", ""};
    return {"untitled.asm", "        LDI R0, 42\n        ST R0, [OUT]\n        HLT\n"};
}

}  // namespace iskra::workbench
