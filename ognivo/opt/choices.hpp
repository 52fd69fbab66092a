// The decisions that no rule gets right every time.
//
// Whether inlining or hoisting pays depends on what the register allocator makes of it. So a pass
// asks, and suggests an answer; search/search.cpp tries the other answers and measures.
#pragma once

#include <cstdint>
#include <vector>

namespace ognivo::opt {

enum class Goal : std::uint8_t { Speed, Size };

/// In the order in which the search tries them: those that change the most come first.
enum class Topic : std::uint8_t {
    Inline,
    MergeArms,
    Tabulate,
    JoinPixels,
    UseBlankScreen,
    InlineConstant,
    ShareOperation,
    TailCall,
    TestBeforeCall,
    DelayTest,
    Unroll,
    CostlyForm,
    Offset,
    ComputeEarly,
    Rotate,
    OffsetTable,
    PrepareArgument,
    ReuseBranch,
    WalkCounter,
    ShiftByTable,
    ShiftLoop,
    ChainBits,
    MergeTests,
    PrintByLoop,
    PackText,
    Hoist,
    KeepCell,
    SubtractOnce,
    CountFromZero,
    MultiplyByAdding,
    CopyForThreading,
    KeepListLow,
};

struct Question {
    Topic topic = Topic::Inline;
    int subject = 0;  // A function or a source line, whose numbers are the same in every attempt.
    int column = 0;   // In that line.
    int repeat = 0;   // How often it has been acted on before, if it is asked again.

    bool operator==(const Question&) const = default;
};

class Choices {
public:
    struct Asked {
        Question question;
        int options = 2;
        int answer = 0;
    };

    explicit Choices(Goal goal) : goal_(goal) {}

    /// One of `options` answers, counted from 0: the suggestion for the goal, unless overruled.
    [[nodiscard]] int pick(Question question, int options, int for_speed, int for_size);

    [[nodiscard]] bool agree(Question question, bool for_speed, bool for_size) {
        return pick(question, 2, for_speed ? 1 : 0, for_size ? 1 : 0) == 1;
    }

    /// The same choices for a new attempt.
    [[nodiscard]] Choices anew() const;
    /// Likewise, but for one answer.
    [[nodiscard]] Choices overruling(Question question, int answer) const;

    [[nodiscard]] Goal goal() const { return goal_; }
    [[nodiscard]] const std::vector<Asked>& asked() const { return asked_; }

private:
    Goal goal_;
    std::vector<Asked> overruled_;
    std::vector<Asked> asked_;
};

}  // namespace ognivo::opt
