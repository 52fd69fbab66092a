#include "assembler/vocabulary.hpp"

#include <algorithm>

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

}  // namespace iskra::assembler
