// The code that chooses where a site makes its next table; see check/storage.hpp.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/lower/builder.hpp"
#include "ognivo/lower/memory.hpp"
#include "ognivo/lower/variables.hpp"

namespace ognivo::lower {

class Copies {
public:
    Copies(const check::Facts& facts, Builder& builder, Memory& memory, const Variables& variables);

    /// Gives the start of a new table of a site that is not preset.
    [[nodiscard]] Slot take(int site);

    /// To be called when a variable has been assigned, and when an expression has been worked out.
    /// A local or a value that waits is out of a site's sight, so a global records what it holds.
    void record(int symbol, const Value& value) { record_for({symbol, nullptr}, value); }
    void record(const front::Expression& expression, const Value& value) {
        record_for({check::kNone, &expression}, value);
    }
    [[nodiscard]] bool is_recorded(const front::Expression& expression) const {
        return holds_.contains({check::kNone, &expression});
    }

private:
    using HolderKey = std::pair<int, const front::Expression*>;

    /// One table in a holder's value.
    struct Hold {
        const check::Table* table;
        std::size_t position;  // Of its start among the value's slots.
        Slot start;            // A global.
    };

    void add_holds(TypeId type, std::size_t position, std::vector<Hold>& holds) const;
    void record_for(HolderKey holder, const Value& value);
    void choose_copy(const check::Family& family);
    /// How much of the site's room is taken.
    [[nodiscard]] Slot used_by(int site);
    [[nodiscard]] Slot add_global(const std::string& name);

    const check::Facts& facts_;
    Builder& builder_;
    Memory& memory_;
    std::map<HolderKey, std::vector<Hold>> holds_;
    std::map<int, Slot> used_;  // By site.
};

}  // namespace ognivo::lower
