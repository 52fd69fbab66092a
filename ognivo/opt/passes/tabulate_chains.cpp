// A chain of tests of one value, whose arms differ only in constants, becomes a look-up in tables:
// one for each number that the arms assign, return or print, and one for their texts.
#include <algorithm>
#include <map>
#include <optional>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/passes/text_tables.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

constexpr int kFewestArms = 3;
constexpr int kMostRows = 32;
constexpr int kRowsForGuard = 6;  // About the bytes of a test that the value is in the table.

// All that happens for one value, from the end of the tests to where the arms meet.
struct Row {
    std::string text{};
    int port = kNone;  // That the first of the `values` goes to.
    std::vector<Value> values{};
    Exit exit{};  // A jump or a return. Its operands are the rest of the `values`.
    std::map<int, Value> assigned{};

    [[nodiscard]] bool is_like(const Row& other) const {
        const auto fit_one_column = [](Value a, Value b) {
            return a == b || (a.is_number() && b.is_number());
        };
        return text.empty() == other.text.empty() && port == other.port &&
               exit.kind == other.exit.kind && exit.edges[0].target == other.exit.edges[0].target &&
               std::ranges::equal(values, other.values, fit_one_column);
    }
};

// The arm must lie in the same inlined `call` as the tests, whose variables the debugger will show.
std::optional<Row> row_of_arm(const Module& module, const Function& fn, const Block& arm,
                              OriginId call) {
    if (!arm.parameters.empty() ||
        (arm.exit.kind != Exit::Kind::Jump && arm.exit.kind != Exit::Kind::Return)) {
        return std::nullopt;
    }
    Row row{.exit = arm.exit};
    for (const InstructionId id : arm.body) {
        const Instruction& step = fn[id];
        fn.meter.spend(kStepsToCopy);
        if (step.op == Op::Assign) {
            row.assigned[step.subject] = step.b() == number(0) ? step.a() : Value{};
        } else if (module.origins[step.origin].call != call || row.port != kNone ||
                   (step.op != Op::Out && step.op != Op::Print) ||
                   (step.op == Op::Print && step.a().exists())) {
            return std::nullopt;
        } else if (step.op == Op::Print) {
            fn.meter.spend(module.texts[step.subject].size());
            row.text += module.texts[step.subject];
        } else if (step.subject == iskra::port::kChar && step.a().is_number()) {
            row.text += static_cast<char>(step.a().number);
        } else {
            row.port = step.subject;
            row.values.push_back(step.a());
        }
    }
    return row;
}

bool tests_with_number(const Exit& exit) {
    return exit.kind == Exit::Kind::Branch && exit.condition.a.is_result() &&
           exit.condition.b.is_number();
}

bool is_further_test(const Block& block, Value tested) {
    return block.parameters.empty() && block.body.empty() && tests_with_number(block.exit) &&
           block.exit.condition.a == tested;
}

class Chain {
public:
    Chain(Function& fn, Context& context, const Flow& flow, BlockId head)
        : fn_(fn),
          context_(context),
          flow_(flow),
          head_(head),
          x_(fn.blocks[head].exit.condition.a) {}

    bool tabulate(Range range) {
        if (!choose_rows(range)) return false;
        const Question question = context_.about(Topic::Tabulate, fn_.blocks[head_].exit.origin);
        const bool pays = !stores_text_twice();
        if (!context_.choices.agree(question, pays && count_of(rows_) > kFewestArms, pays)) {
            return false;
        }
        write();
        promote_variables(fn_);
        return true;
    }

private:
    // The edge by which a value leaves the tests.
    [[nodiscard]] const Edge& way_out(int value) const {
        for (BlockId block = head_;;) {
            fn_.meter.spend(1);
            const Exit& exit = fn_.blocks[block].exit;
            const bool passes = holds(exit.condition.test, to_byte(value), exit.condition.b.number);
            const Edge& edge = exit.edges[passes ? 0 : 1];
            if (flow_.is_header(edge.target) || !is_further_test(fn_.blocks[edge.target], x_))
                return edge;
            block = edge.target;
        }
    }

    [[nodiscard]] Row row_along(const Edge& edge) const {
        Row row{.exit = {.kind = Exit::Kind::Jump, .edges = {edge, Edge{}}}};
        if (!flow_.is_header(edge.target)) {
            const OriginId call = context_.module.origins[fn_.blocks[head_].exit.origin].call;
            row = row_of_arm(context_.module, fn_, fn_.blocks[edge.target], call).value_or(row);
        }
        for_each_operand(row.exit, [&](Value value) { row.values.push_back(value); });
        return row;
    }

    bool take_rows(int low, int high) {
        rows_.clear();
        lowest_ = low;
        if (high - low >= kMostRows) return false;
        for (int value = low; value <= high; ++value) rows_.push_back(row_along(way_out(value)));
        std::size_t letters = 0;
        for (const Row& row : rows_) letters += row.text.size();
        return letters <= kLongestChoiceOfTexts &&
               std::ranges::all_of(rows_, [&](const Row& row) { return row.is_like(rows_[0]); });
    }

    // The whole range, or else the values round those that do not go the commonest way.
    bool choose_rows(Range range) {
        std::map<const Edge*, int> takers;
        for (int value = range.low; value <= range.high; ++value) ++takers[&way_out(value)];
        if (count_of(takers) < kFewestArms) return false;
        const Edge* commonest = &way_out(range.high);
        for (int value = range.low; value <= range.high; ++value) {
            if (takers[&way_out(value)] > takers[commonest]) commonest = &way_out(value);
        }
        int low = range.low;
        int high = range.high;
        while (way_out(low) == *commonest && low < high) ++low;
        while (way_out(high) == *commonest && low < high) --high;

        const int spare_rows = (range.high - range.low) - (high - low);
        if (spare_rows <= kRowsForGuard && take_rows(range.low, range.high)) return true;
        otherwise_ = *commonest;
        return count_of(takers) > kFewestArms && take_rows(low, high);
    }

    [[nodiscard]] std::vector<std::string> row_texts() const {
        std::vector<std::string> texts;
        texts.reserve(rows_.size());
        for (const Row& row : rows_) texts.push_back(row.text);
        return texts;
    }

    // Rows can share a text only if it is packed.
    [[nodiscard]] bool stores_text_twice() const {
        std::vector<std::string> texts = row_texts();
        std::ranges::sort(texts);
        return std::ranges::adjacent_find(texts) != texts.end() &&
               loop_for(context_, texts) == Routine::Print;
    }

    Value look_up(Writer& writer, const std::vector<Byte>& column) const {
        const Value table = table_of(context_.module, {.name = "table", .initial = column});
        return writer.emit(Op::Load, writer.emit(Op::Add, index_, table), {}, kTables);
    }

    Value write_column(Writer& writer, std::size_t column) const {
        const Value first = rows_.front().values[column];
        std::vector<Byte> numbers;
        numbers.reserve(rows_.size());
        for (const Row& row : rows_) numbers.push_back(row.values[column].number);
        const auto is_same = [&](const Row& row) { return row.values[column] == first; };
        return std::ranges::all_of(rows_, is_same) ? first : look_up(writer, numbers);
    }

    void write_text(Writer& writer) const {
        std::vector<Byte> letters;
        for (const Row& row : rows_) {
            letters.insert(letters.end(), row.text.begin(), row.text.end());
        }
        if (letters.size() == rows_.size()) {
            writer.emit(Op::Out, look_up(writer, letters), {}, iskra::port::kChar);
        } else if (!letters.empty()) {
            print_one_of(context_, writer, row_texts(), index_);
        }
    }

    // The column that has the variable's new value in every row, if any does.
    [[nodiscard]] Value value_assigned(int variable, const std::vector<Value>& columns) const {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const auto assigns_it = [&](const Row& row) {
                const auto found = row.assigned.find(variable);
                return found != row.assigned.end() && found->second == row.values[i];
            };
            if (std::ranges::all_of(rows_, assigns_it)) return columns[i];
        }
        return {};
    }

    void write() {
        const OriginId origin = fn_.blocks[head_].exit.origin;
        Writer writer(fn_, head_, origin);
        index_ = writer.emit(Op::Add, x_, number(-lowest_));
        if (otherwise_) {
            const BlockId inside = writer.new_block();
            writer.branch({Test::Less, index_, number(count_of(rows_))}, inside, kNone, 0.75);
            fn_.blocks[head_].exit.edges[1] = *otherwise_;
            writer.enter(inside);
        }
        writer.set_origin(without_statement(context_.module, origin));
        std::map<int, Value> assigned;
        for (const Row& row : rows_) assigned.insert(row.assigned.begin(), row.assigned.end());
        for (const auto& [variable, value] : assigned) {
            writer.emit(Op::Assign, {}, number(0), variable);
        }

        write_text(writer);
        const Row& first = rows_.front();
        std::vector<Value> columns;
        for (std::size_t i = 0; i < first.values.size(); ++i) {
            columns.push_back(write_column(writer, i));
        }
        auto next = columns.begin();
        if (first.port != kNone) writer.emit(Op::Out, *next++, {}, first.port);
        for (const auto& [variable, value] : assigned) {
            writer.emit(Op::Assign, value_assigned(variable, columns), number(0), variable);
        }
        Exit exit = first.exit;
        for_each_operand(exit, [&](Value& operand) { operand = *next++; });
        writer.finish(std::move(exit));
    }

    Function& fn_;
    Context& context_;
    const Flow& flow_;
    BlockId head_;
    Value x_;
    int lowest_ = 0;
    std::vector<Row> rows_;
    std::optional<Edge> otherwise_;  // For the values that have no row.
    Value index_;
};

bool tabulate_one(Function& fn, Context& context) {
    const Flow flow(fn);
    std::optional<Ranges> ranges;
    for (BlockId head{0}; head < count_of(fn.blocks); ++head) {
        const Exit& exit = fn.blocks[head].exit;
        const auto goes_on = [&](const Edge& edge) {
            return is_further_test(fn.blocks[edge.target], exit.condition.a);
        };
        if (!tests_with_number(exit) || std::ranges::none_of(exit.edges, goes_on)) continue;
        if (!ranges) ranges.emplace(fn, flow);
        const Range range = ranges->at(head, exit.condition.a);
        if (!range.is_empty() && Chain(fn, context, flow, head).tabulate(range)) return true;
    }
    return false;
}

}  // namespace

bool tabulate_chains(Function& fn, Context& context) {
    bool changed = false;
    while (tabulate_one(fn, context)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
