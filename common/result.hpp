// A value, or the reason why there is none. Stands in for C++23's std::expected.
#pragma once

#include <utility>
#include <variant>

#include "common/message.hpp"

namespace iskra {

struct Failure {
    Message message;  // For the user: starts in lower case and has no full stop.
};

template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : content_(std::move(value)) {}
    Result(Failure failure) : content_(std::move(failure)) {}

    explicit operator bool() const { return content_.index() == 0; }

    Value& operator*() { return std::get<0>(content_); }
    const Value& operator*() const { return std::get<0>(content_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

    [[nodiscard]] const Failure& failure() const { return std::get<1>(content_); }

private:
    std::variant<Value, Failure> content_;
};

}  // namespace iskra
