// Prints each text in one of three ways: letter by letter (four bytes and two cycles a letter), by
// a loop over a table (a byte and five cycles), or by a call of such a loop.
#include <algorithm>
#include <iterator>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/calls.hpp"
#include "ognivo/opt/passes/expansion.hpp"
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

// Whether the block's last act is to print by a loop.
bool ends_in_loop(const Function& fn, const Block& block) {
    return !block.body.empty() && fn[block.body.back()].op == Op::Print &&
           loop_of(fn[block.body.back()]) &&
           (block.exit.kind == Exit::Kind::Jump || block.exit.kind == Exit::Kind::Halt);
}

// Arms that end by printing, and go on the same way, pass their texts to one loop.
void merge_last_prints(Function& fn, Module& module) {
    std::vector<BlockId> arms;
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        if (ends_in_loop(fn, fn.blocks[id])) arms.push_back(id);
    }
    fn.meter.spend(arms.size(), arms.size());
    while (!arms.empty()) {
        const Exit exit = fn.blocks[arms.front()].exit;
        const Instruction print = fn[fn.blocks[arms.front()].body.back()];
        // A loop's entry and its latch must stay apart, or it could get a second way in.
        const auto goes_back = [&](BlockId id) { return exit.edges[0].target <= id; };
        const bool first_goes_back = goes_back(arms.front());
        const auto differs = [&](BlockId id) {
            const Block& arm = fn.blocks[id];
            return arm.exit.kind != exit.kind || arm.exit.edges != exit.edges ||
                   goes_back(id) != first_goes_back ||
                   loop_of(fn[arm.body.back()]) != loop_of(print) ||
                   module.origins[fn[arm.body.back()].origin].call !=
                       module.origins[print.origin].call;
        };
        const auto alike = std::ranges::stable_partition(arms, differs);
        if (alike.size() > 1) {
            Writer writer(fn, arms.front(), without_statement(module, print.origin));
            const BlockId shared = writer.new_block();
            writer.enter(shared);
            const Value start = add_parameter(fn, shared);
            writer.emit(Op::Print, start, print.b().exists() ? add_parameter(fn, shared) : Value{},
                        print.subject);
            writer.finish(exit);
            for (const BlockId id : alike) {
                const Instruction own = fn[fn.blocks[id].body.back()];
                fn.blocks[id].body.pop_back();
                Writer(fn, id, own.origin).jump(shared);
                fn.blocks[id].exit.edges[0].arguments.assign(
                    own.operands.begin(), own.operands.begin() + (own.b().exists() ? 2 : 1));
            }
        }
        arms.erase(alike.begin(), alike.end());
    }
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
        for (const FunctionId id : module.callees_first)
            merge_last_prints(module.functions[id], module);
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
