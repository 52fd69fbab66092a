// What all the parts of lowering work with.
#pragma once

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/lower/builder.hpp"
#include "ognivo/lower/copies.hpp"
#include "ognivo/lower/memory.hpp"
#include "ognivo/lower/variables.hpp"

namespace ognivo::lower {

using front::Expression;

struct Lowering {
    const front::Module& module;
    const check::Facts& facts;
    Builder& code;
    Memory& memory;
    const Variables& variables;
    Copies& copies;

    /// A number, a truth value or a character.
    [[nodiscard]] bool is_scalar(TypeId type) const {
        return facts.types[type].kind() <= check::ValueKind::Character;
    }
    [[nodiscard]] bool is_scalar(const Expression& value) const {
        return is_scalar(facts.of(value).type);
    }
};

}  // namespace ognivo::lower
