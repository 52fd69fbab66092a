#include "emulator/debug/variable_watch.hpp"

#include <cstddef>
#include <utility>

#include "emulator/debug/value_text.hpp"

namespace iskra {
namespace {

constexpr int kMostWatchedParts = 70'000;  // More than any one list has.

}  // namespace

std::optional<WatchedChange> VariableWatch::update(const Storage& storage) {
    last_fingerprint_.swap(fingerprint_);
    take_fingerprint(*variable_, storage, fingerprint_);
    if (fingerprint_ == last_fingerprint_) return std::nullopt;

    const Value value(*variable_, storage);
    const std::optional<std::string> whole = to_text(value);
    if (!whole) return std::nullopt;
    WatchedChange of_whole{variable_->name, std::exchange(last_whole_, whole), whole};

    const std::vector<Part> parts = parts_of(value, kMostWatchedParts);
    const bool has_same_parts = of_whole.before && parts.size() == last_parts_.size();
    last_parts_.resize(parts.size());
    std::optional<WatchedChange> of_part;
    int changed_parts = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<std::string> text = to_text(parts[i].value);
        if (!text || text == last_parts_[i]) continue;
        of_part = {variable_->name + parts[i].subscripts, std::exchange(last_parts_[i], text),
                   text};
        ++changed_parts;
    }
    if (has_same_parts && changed_parts <= 1) return of_part;
    return of_whole;
}

}  // namespace iskra
