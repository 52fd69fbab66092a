#include "assembler/vocabulary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assembler/instruction.hpp"
#include "assembler/lexer.hpp"
#include "assembler/statement.hpp"
#include "common/memory_map.hpp"

namespace iskra::assembler {

WordKind kind_of_word(std::string_view word) {
    if (is_mnemonic(word)) return WordKind::Instruction;
    if (find_directive(word) != Directive::None) return WordKind::Directive;
    if (register_of({.kind = Token::Kind::Name, .text = word})) return WordKind::Register;
    if (std::ranges::count(kNamedAddresses, word, &NamedAddress::name) > 0) {
        return WordKind::Address;
    }
    return WordKind::Other;
}

SourceFile file_of(const runtime::Routine& routine) {
    return {fmt::format("<runtime-lib>/{}.asm", routine.name.substr(2)),
            std::string(runtime::source_of(routine))};
}

}  // namespace iskra::assembler
