// The grades of a class, kept small.
//
// 300 programs on 1000 cases make 300,000 checks, which mostly repeat the same names, inputs and
// outputs. So each text and input is kept once, and a report unfolds one grade at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "common/messages/language.hpp"
#include "grader/grade.hpp"

namespace iskra::grader {

enum class Measure : std::uint8_t { Worst, Mean, Bytes, Score };

class Gradebook {
public:
    /// Each of the `size` grades is to be `put`, in any order, and maybe again. Their texts are in
    /// `language`.
    explicit Gradebook(std::size_t size, Language language = Language::English)
        : language_(language), entries_(size) {}
    Gradebook(Gradebook&&) = default;  // A copy would point into the original.
    Gradebook& operator=(Gradebook&&) = default;

    void put(std::size_t index, Grade grade);

    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] std::size_t count(Verdict verdict) const;

    [[nodiscard]] bool is_class() const { return size() > 0 && !summary(0).student.empty(); }

    /// Whether a score says more than the number of checks that passed.
    [[nodiscard]] bool has_points() const;

    [[nodiscard]] Grade grade(std::size_t index) const;

    /// The grade without its checks, which is quick.
    [[nodiscard]] const Grade& summary(std::size_t index) const { return entries_[index].summary; }

    /// Best first: by verdict, then by `measure`, then by the other measures; but a score comes
    /// before the verdict. Ties keep their order.
    void rank(Measure measure);

private:
    using Text = const std::string*;
    using Input = std::optional<std::vector<Byte>>;

    // These point into the sets below.
    struct KeptMismatch {
        Text aspect;
        Text expected;
        Text actual;
        bool is_only_white_space;
    };

    struct KeptCheck {
        Text name;
        const Input* input;
        std::optional<std::uint64_t> cycles;
        std::vector<KeptMismatch> mismatches;
        Text stop;
        Text wrap_note;
        const Terms* terms;
    };

    struct Entry {
        Grade summary{};
        std::vector<KeptCheck> checks{};
    };

    Language language_;
    std::vector<Entry> entries_;
    std::unordered_set<std::string> texts_;
    std::set<Input> inputs_;
    std::set<Terms> terms_;
};

}  // namespace iskra::grader
