// What a word of Ognivo or of assembly can be, to the editor's help.
#pragma once

#include <cstdint>

namespace iskra::workbench {

enum class WordKind : std::uint8_t {
    Keyword,
    Builtin,
    Type,
    Variable,  // Or a parameter, of a function or of a macro.
    Constant,
    Function,
    Instruction,
    Directive,
    Register,
    Port,  // Or the screen's address.
    Routine,
    Label,
    Macro,
    File,  // The name after `.include`.
};

}  // namespace iskra::workbench
