// Prints each text in one of three ways: letter by letter (four bytes and two cycles a letter), by
// a loop over a table (a byte and five cycles), or by a call of such a loop.
#include <algorithm>
#include <iterator>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/merge_arms.hpp"
#include "ognivo/opt/passes/text_tables.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

bool prints_by_loop(Context& context, const Instruction& print) {
    constexpr std::size_t kShortest = 2;  // That a loop could make smaller.
    constexpr std::size_t kLongestSpelt = 12;
    const std::size_t length = print.a().exists() ? 0 : context.module.texts[print.subject].size();
    return length >= kShortest && context.choices.agree({Topic::PrintByLoop, print.subject},
                                                        length > kLongestSpelt, length > kShortest);
}

// Gives those that a loop will print their addresses as operands.
void make_tables(Context& context, std::vector<Site> prints) {
    Module& module = context.module;
    const auto text_at = [&](const Site& site) -> const std::string& {
        return module.texts[site.in(module).subject];
    };
    std::erase_if(prints,
                  [&](const Site& site) { return !prints_by_loop(context, site.in(module)); });
    // A short text may be found inside a longer one.
    std::ranges::stable_sort(prints, std::greater{},
                             [&](const Site& site) { return text_at(site).size(); });
    std::vector<std::string> texts;
    std::ranges::transform(prints, std::back_inserter(texts), text_at);
    const Routine loop = loop_for(context, texts);
    for (const Site& site : prints) {
        site.in(module) = print_from_table(module, loop, text_at(site), site.in(module).origin);
    }
}

std::optional<Routine> loop_of(const Instruction& print) {
    return print.a().exists() ? std::optional(static_cast<Routine>(print.subject)) : std::nullopt;
}

}  // namespace

bool expand_text(Context& context) {
    Module& module = context.module;
    const auto is_print = [](const Instruction& instruction) {
        return instruction.op == Op::Print;
    };
    std::vector<Site> prints = find_sites(module, is_print);
    if (prints.empty()) return false;
    make_tables(context, prints);
    if (context.merges_lines && prints.size() > 1) {
        for (const FunctionId id : module.callees_first) {
            merge_last_steps(module.functions[id], module, [&](const Instruction& step) {
                return is_print(step) && loop_of(step);
            });
        }
        prints = find_sites(module, is_print);
    }
    std::vector<std::optional<Routine>> loops;
    loops.reserve(prints.size());
    for (const Site& site : prints) loops.push_back(loop_of(site.in(module)));

    for (const Site& site : prints) {
        const Instruction print = site.in(module);
        const std::optional<Routine> loop = loop_of(print);
        Expansion expansion(module.functions[site.function], site.instruction);
        Writer& writer = expansion.writer();
        if (!loop) {
            for (const char letter : module.texts[print.subject]) {
                writer.emit(Op::Out, number(letter), {}, iskra::port::kChar);
            }
        } else if (std::ranges::count(loops, loop) > 1 &&
                   context.choices.agree({Topic::ShareOperation, static_cast<int>(*loop)}, true,
                                         true)) {
            writer.call(library_routine(module, *loop, print.origin), print.operands);
        } else {
            write_routine(writer, *loop, print.a(), print.b());
        }
        expansion.finish({});
    }
    for (const FunctionId id : module.callees_first) {
        promote_variables(module.functions[id]);
        guess_chances(module.functions[id]);
    }
    return true;
}

}  // namespace ognivo::opt
