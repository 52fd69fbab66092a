// Prints each text in one of three ways: letter by letter (four bytes and two cycles a letter), by
// a loop over a table (a byte and five cycles), or by a call of such a loop.
#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/library.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

bool prints_by_loop(Context& context, const Instruction& print) {
    constexpr std::size_t kShortest = 3;  // That a loop could make smaller.
    constexpr std::size_t kLongestSpelt = 12;
    const std::size_t length = context.module.texts[print.subject].size();
    return length >= kShortest && context.choices.agree({Topic::PrintByLoop, print.subject},
                                                        length > kLongestSpelt, length > kShortest);
}

}  // namespace

bool expand_text(Context& context) {
    Module& module = context.module;
    const std::vector<Site> prints = find_sites(
        module, [](const Instruction& instruction) { return instruction.op == Op::Print; });
    const auto loop_count = std::ranges::count_if(
        prints, [&](const Site& site) { return prints_by_loop(context, site.in(module)); });
    const Question sharing{Topic::ShareOperation, static_cast<int>(Op::Print)};
    const bool shares_loop = loop_count > 1 && context.choices.agree(sharing, true, true);

    for (const Site& site : prints) {
        const Instruction print = site.in(module);
        const std::string& text = module.texts[print.subject];
        Expansion expansion(module.functions[site.function], site.instruction);
        Writer& writer = expansion.writer();
        if (prints_by_loop(context, print)) {
            const Value start = table_of(module, "text", {text.begin(), text.end()});
            const Value end = start.plus(count_of(text));
            if (shares_loop) {
                writer.call(library_routine(module, Routine::Print, print.origin),
                            std::array{start, end});
            } else {
                write_print_loop(writer, start, end);
            }
        } else {
            for (const char letter : text) {
                writer.emit(Op::Out, number(letter), {}, iskra::port::kChar);
            }
        }
        expansion.finish({});
    }
    for (const FunctionId id : module.callees_first) {
        if (prints.empty()) break;
        promote_variables(module.functions[id]);
        guess_chances(module.functions[id]);
    }
    return !prints.empty();
}

}  // namespace ognivo::opt
