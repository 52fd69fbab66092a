// The slots that the source's variables, and its functions' results, have become.
#pragma once

#include <map>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/lower/builder.hpp"
#include "ognivo/lower/memory.hpp"

namespace ognivo::lower {

class Variables {
public:
    /// Declares every function and variable. The functions have no code yet.
    Variables(const front::Module& module, const check::Facts& facts, Builder& builder,
              Memory& memory);

    /// Its slots are constants where it always has the same.
    [[nodiscard]] const Value& of(int symbol) const { return values_[symbol]; }
    /// One slot is on the stack, unless all are constants. The others are globals.
    [[nodiscard]] const Value& result_of(int function) const { return results_[function]; }

    /// Tells the program which slots make up each name of the source. For when all code is made.
    void add_names();

private:
    void add_results();
    [[nodiscard]] Value declare(const check::Symbol& symbol);
    void declare(const check::Function& checked);

    const check::Facts& facts_;
    Builder& builder_;
    Memory& memory_;
    std::vector<Value> values_;   // By symbol.
    std::vector<Value> results_;  // By function.
};

}  // namespace ognivo::lower
