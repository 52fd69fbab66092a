// Generated assembly as the text that the assembler reads and `--emit=asm` prints.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "ognivo/stage_view.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

/// What the labels of generated assembly stand for. It is always laid out first, from address 0.
class Addresses {
public:
    explicit Addresses(const target::Assembly& assembly);

    /// Nothing for the name of a routine that is linked in later.
    [[nodiscard]] std::optional<int> value_of(const target::Operand& operand) const;

private:
    std::unordered_map<std::string, int> labels_;
};

struct Text {
    StageText lines{};
    /// What each line was made from; null for a comment. It points into the assembly.
    std::vector<const target::Line*> makers{};
};

/// Each source line stands as a comment above its instructions.
[[nodiscard]] Text to_text(const target::Assembly& assembly, const iskra::Sources& sources);

}  // namespace ognivo::link
