#include "ognivo/opt/choices.hpp"

#include <algorithm>

namespace ognivo::opt {

int Choices::pick(Question question, int options, int for_speed, int for_size) {
    const auto overruled = std::ranges::find(overruled_, question, &Asked::question);
    const int suggestion = goal_ == Goal::Speed ? for_speed : for_size;
    const int answer = overruled != overruled_.end() && overruled->answer < options
                           ? overruled->answer
                           : suggestion;
    if (std::ranges::find(asked_, question, &Asked::question) == asked_.end()) {
        asked_.push_back({question, options, answer});
    }
    return answer;
}

Choices Choices::anew() const {
    Choices next(goal_);
    next.overruled_ = overruled_;
    return next;
}

Choices Choices::overruling(Question question, int answer) const {
    Choices next = anew();
    std::erase_if(next.overruled_, [&](const Asked& old) { return old.question == question; });
    next.overruled_.push_back({.question = question, .answer = answer});
    return next;
}

}  // namespace ognivo::opt
