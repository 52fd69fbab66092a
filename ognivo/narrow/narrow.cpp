#include "ognivo/narrow/narrow.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/ir/statements.hpp"
#include "ognivo/narrow/temporaries.hpp"
#include "ognivo/narrow/translate.hpp"

namespace ognivo::narrow {
namespace {

Bytes to_bytes(const std::vector<int>& indexes, Range range) {
    return {.low = indexes[0],
            .high = indexes.size() > 1 ? std::optional(indexes[1]) : std::nullopt,
            .is_signed = range.low < 0};
}

class Narrowing {
public:
    Narrowing(const ir::Program& whole, BackEnd back_end)
        : whole_(whole), back_end_(back_end), survey_(survey(whole)) {}

    Narrowed run() && {
        ir::Program& program = narrowed_.program;
        program.texts = whole_.texts;
        choose_sizes();
        add_lists();
        add_variables(false);
        add_high_results();
        const int first_temporary = static_cast<int>(program.variables.size());
        add_variables(true);
        add_functions();

        const int first_of_ours = static_cast<int>(program.variables.size());
        Writer out(program, first_free_label());
        Printing printing(out, whole_, survey_, back_end_);
        for (int function = 0; function < std::ssize(whole_.functions); ++function)
            translate(whole_, function, survey_, back_end_, layout_, printing, out);
        bypass_temporaries(program, first_of_ours);
        share_temporaries(program, first_temporary);
        ir::mark_statement_starts(program);
        return std::move(narrowed_);
    }

private:
    [[nodiscard]] int first_free_label() const {
        return static_cast<int>(ir::label_positions(whole_).size());
    }

    void choose_sizes() {
        Sizes& sizes = layout_.sizes;
        for (std::size_t i = 0; i < whole_.variables.size(); ++i) {
            const Range range = survey_.variables[i];
            sizes.variables.push_back(whole_.variables[i].is_temporary ? width(range)
                                                                       : plain_width(range));
        }
        for (const Range range : survey_.lists) sizes.lists.push_back(plain_width(range));
        for (const Range range : survey_.results) sizes.results.push_back(width(range));
        for (std::size_t function = 0; function < whole_.functions.size(); ++function) {
            const std::vector<ir::Instruction>& code = whole_.functions[function].code;
            for (std::size_t i = 0; i < code.size(); ++i) {
                if (code[i].opcode != ir::Opcode::CountTest) continue;
                const ir::Count& count = whole_.counts[code[i].count];
                const CountingLoop loop(count, survey_.facts[function][i]);
                int& size = sizes.variables[count.counter];
                size = std::max(size, loop.counter_size());
                layout_.loops.emplace(code[i].count, loop);
            }
        }
    }

    void add_lists() {
        std::vector<ir::List>& lists = narrowed_.program.lists;
        for (std::size_t index = 0; index < whole_.lists.size(); ++index) {
            std::vector<int>& parts = layout_.lists.emplace_back();
            const int size = layout_.sizes.lists[index];
            for (int i = 0; i < size; ++i) {
                parts.push_back(static_cast<int>(lists.size()));
                ir::List& part = lists.emplace_back(whole_.lists[index]);
                part.name = name_of_byte(part.name, i, size);
                part.type = ir::NumberType::Byte;
                for (int& item : part.initial) item = iskra::to_byte(item >> (8 * i));
            }
            narrowed_.lists.push_back(to_bytes(parts, survey_.lists[index]));
        }
    }

    void add_variables(bool temporaries) {
        std::vector<ir::Variable>& variables = narrowed_.program.variables;
        layout_.variables.resize(whole_.variables.size());
        narrowed_.variables.resize(whole_.variables.size());
        for (std::size_t index = 0; index < whole_.variables.size(); ++index) {
            if (whole_.variables[index].is_temporary != temporaries) continue;
            std::vector<int> parts;
            const int size = layout_.sizes.variables[index];
            for (int i = 0; i < size; ++i) {
                parts.push_back(static_cast<int>(variables.size()));
                layout_.variables[index].push_back({parts.back()});
                ir::Variable& part = variables.emplace_back(whole_.variables[index]);
                part.name = temporaries ? "" : name_of_byte(part.name, i, size);
                part.type = ir::NumberType::Byte;
            }
            if (!temporaries)
                narrowed_.variables[index] = to_bytes(parts, survey_.variables[index]);
        }
    }

    void add_high_results() {
        std::vector<ir::Variable>& variables = narrowed_.program.variables;
        const int size = std::ranges::max(layout_.sizes.results);
        for (int i = 1; i < size; ++i) {
            layout_.high_results.push_back({static_cast<int>(variables.size())});
            variables.push_back({.name = name_of_byte("return", i, size)});
        }
        for (const Range range : survey_.results) {
            narrowed_.results.push_back(
                {static_cast<int>(range.low), static_cast<int>(range.high),
                 width(range) > 1 ? layout_.high_results[0].variable : std::nullopt});
        }
    }

    void add_functions() {
        for (const ir::Function& whole : whole_.functions) {
            ir::Function function{.name = whole.name,
                                  .returns_value = whole.returns_value,
                                  .is_assembly = whole.is_assembly,
                                  .span = whole.span};
            for (const int parameter : whole.parameters) {
                for (const Cell byte : layout_.variables[parameter])
                    function.parameters.push_back(*byte.variable);
            }
            narrowed_.program.functions.push_back(std::move(function));
        }
    }

    const ir::Program& whole_;
    const BackEnd back_end_;
    const Survey survey_;
    Layout layout_;
    Narrowed narrowed_;
};

}  // namespace

bool Narrowed::has_high_bytes() const {
    const auto is_wide = [](const std::optional<Bytes>& bytes) { return bytes && bytes->high; };
    return std::ranges::any_of(variables, is_wide) || std::ranges::any_of(lists, is_wide);
}

Narrowed narrow(const ir::Program& whole, BackEnd back_end) {
    return Narrowing(whole, back_end).run();
}

}  // namespace ognivo::narrow
