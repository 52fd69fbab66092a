// The numbers of blocks, instructions and functions. Each kind is a type of its own, so that one
// cannot be passed or compared in place of another. All serve as indexes.
#pragma once

#include <concepts>

namespace ognivo::opt {

/// No id, or no index.
enum None : int { kNone = -1 };

template <typename Kind>
class Id {
public:
    constexpr Id() = default;
    constexpr Id(None none) : index_(none) {}
    constexpr explicit Id(int index) : index_(index) {}
    template <typename Other>
    Id(Id<Other>) = delete;

    constexpr operator int() const { return index_; }

    template <typename Other>
        requires(!std::same_as<Other, Kind>)
    bool operator==(Id<Other>) const = delete;

    constexpr Id& operator++() {
        ++index_;
        return *this;
    }
    constexpr Id& operator+=(int distance) {
        index_ += distance;
        return *this;
    }
    constexpr Id& operator--() {
        --index_;
        return *this;
    }

private:
    int index_ = kNone;
};

using BlockId = Id<struct BlockKind>;
using InstructionId = Id<struct InstructionKind>;  // And of the value that it defines.
using FunctionId = Id<struct FunctionKind>;

/// The id that the next item to be added will have.
template <typename IdType, typename Items>
[[nodiscard]] constexpr IdType next_id(const Items& items) {
    return IdType(static_cast<int>(items.size()));
}

}  // namespace ognivo::opt
