// Keeps a loop's variable as `list + i` or `n - i` (forms/form.hpp) if the loop computes that
// anyway. Whatever still needs i gets it back by one subtraction. One more offset is always on
// offer: the one that makes a counter end at 0, so that its INC or DEC is also the test.
#include <algorithm>

#include "ognivo/opt/forms/uses.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

class Chooser {
public:
    Chooser(Function& fn, Context& context, const Flow& flow, const Loop& loop,
            const Ranges& ranges)
        : fn_(fn),
          context_(context),
          flow_(flow),
          loop_(loop),
          ranges_(ranges),
          view_(fn, flow, loop),
          families_(families_of(fn, flow, loop)) {}

    bool choose_offset() {
        exit_ = view_.counted_exit(ranges_);
        std::vector<Option> options;
        int suggested = 0;
        for (const Family& family : families_) {
            const Uses uses = uses_of(fn_, loop_, view_, family, families_, false);
            for (const Form& form : offsets_for(family, uses)) {
                auto option = std::ranges::find(options, form, &Option::form);
                if (option == options.end()) option = options.insert(option, {form});
                option->families.push_back(&family);
                if (suggested == 0 && uses.are_all_in(form)) {
                    suggested = static_cast<int>(option - options.begin()) + 1;
                }
            }
        }
        if (options.empty()) return false;

        Question question = about_loop(Topic::Offset, context_.module, fn_, loop_);
        while (std::ranges::find(context_.acted_on, question) != context_.acted_on.end()) {
            ++question.repeat;
        }
        const int answer =
            context_.choices.pick(question, count_of(options) + 1, suggested, suggested);
        if (answer == 0) return false;
        context_.acted_on.push_back(question);
        take_offset(options[answer - 1]);
        return true;
    }

private:
    // Families that run through the same list change together, so that they can still be compared.
    struct Option {
        Form form;
        std::vector<const Family*> families{};
    };

    [[nodiscard]] bool ends_loop(const Family& family) const {
        return exit_ && family.has(exit_->counter.value);
    }

    [[nodiscard]] std::vector<Form> offsets_for(const Family& family, const Uses& uses) const {
        std::vector<Form> forms;
        const auto add = [&](const Form& form) {
            if (std::ranges::find(forms, form) == forms.end()) forms.push_back(form);
        };
        for (const Uses::Use& use : uses.formed) add(use.computed.form);
        if (ends_loop(family) && exit_->bound != number(0)) {
            // Counting up from below 0 keeps the plain counter in sight of the debugger.
            const Value bound = exit_->bound;
            add(bound.is_number() ? Form{number(-bound.number)} : Form{bound, true});
        }
        return forms;
    }

    // Whether `a < b` is the same as `a + offset < b + offset`. For a list's address that is so if
    // the list lies low enough, which the layout is then obliged to see to.
    bool secure_order(const Form& form, BlockId block, Value a, Value b) {
        constexpr int kLowestPromise = 96;
        const int room = 255 - std::max(ranges_.at(block, a).high, ranges_.at(block, b).high);
        if (form.is_reversed) return false;
        if (form.offset.kind != Value::Kind::Address) {
            return ranges_.at(block, form.offset).high <= room;
        }

        int& highest_start = context_.module.objects[form.offset.object()].highest_start;
        const int needed = room - form.offset.number;
        if (needed < kLowestPromise ||
            !context_.choices.agree({Topic::KeepListLow, 0}, true, true)) {
            return false;
        }
        highest_start = std::min(highest_start, needed);
        return true;
    }

    void take_offset(const Option& option) {
        Replacements formed;
        for (const Family* family : option.families) {
            add_family(fn_, flow_, view_, ranges_, *family, option.form, formed);
            if (ends_loop(*family)) leave_when_equal(fn_, *exit_, exit_->tested, exit_->bound);
        }
        for (const BlockId block : loop_.blocks) test_with_offset(block, option.form, formed);
        recompute_plain(option.form, formed);
    }

    void test_with_offset(BlockId block, const Form& form, const Replacements& formed) {
        Condition& test = fn_.blocks[block].exit.condition;
        const auto is_formed = [&](Value value) { return formed(value) != value; };
        const auto can_follow = [&](Value value) {
            return is_formed(value) || view_.is_invariant(value);
        };
        if (test.test == Test::Odd || (!is_formed(test.a) && !is_formed(test.b)) ||
            !can_follow(test.a) || !can_follow(test.b) ||
            (test.test == Test::Less && !secure_order(form, block, test.a, test.b))) {
            return;
        }
        for (Value* operand : {&test.a, &test.b}) {
            Writer before = view_.before_loop();
            *operand = is_formed(*operand) ? formed(*operand) : form.write(before, *operand);
        }
    }

    // Just before each use. Those that only kept the plain family going are dead code now.
    void recompute_plain(const Form& form, const Replacements& formed) {
        pay_for_walk(fn_);
        for (BlockId block{0}; block < count_of(fn_.blocks); ++block) {
            for (const InstructionId id : std::vector(fn_.blocks[block].body)) {
                Instruction user = fn_[id];
                for (Value& operand : user.operands) {
                    if (formed(operand) == operand) continue;
                    Writer writer(fn_, block, position_of(fn_.blocks[block], id), user.origin);
                    operand = form.write_inverse(writer, formed(operand));
                }
                fn_[id] = user;
            }
            Writer writer(fn_, block, fn_.blocks[block].exit.origin);
            for_each_operand(fn_.blocks[block].exit, [&](Value& operand) {
                if (formed(operand) != operand)
                    operand = form.write_inverse(writer, formed(operand));
            });
        }
    }

    Function& fn_;
    Context& context_;
    const Flow& flow_;
    const Loop& loop_;
    const Ranges& ranges_;
    LoopView view_;
    std::vector<Family> families_;
    std::optional<CountedExit> exit_;
};

}  // namespace

bool choose_offsets(Function& fn, Context& context) {
    if (Flow(fn).loops().empty()) return false;
    const Flow flow = give_edges_blocks(fn);
    const Ranges ranges(fn, flow);
    bool changed = false;
    for (auto loop = flow.loops().rbegin(); loop != flow.loops().rend(); ++loop) {
        changed |= Chooser(fn, context, flow, *loop, ranges).choose_offset();
    }
    return changed;
}

}  // namespace ognivo::opt
