// The bytes are MessagePack, which unlike JSON can hold output that is not UTF-8. A record is the
// list of its fields, since names would take longer to pack than a short case takes to run.
#include "grader/packing.hpp"

#include <algorithm>
#include <concepts>
#include <tuple>

#include <nlohmann/json.hpp>

#include "grader/messages.hpp"

namespace iskra::grader {
namespace {

using Packed = nlohmann::ordered_json;

template <typename Type, typename Record>
concept MaybeConst = std::same_as<const Type, const Record>;

// These bind every field, so that a new one does not compile until it is listed.

auto fields_of(MaybeConst<Points> auto& points) {
    auto& [hundredths] = points;
    return std::tie(hundredths);
}

auto fields_of(MaybeConst<Terms> auto& terms) {
    auto& [points, is_rule, is_hidden, hint] = terms;
    return std::tie(points, is_rule, is_hidden, hint);
}

auto fields_of(MaybeConst<Mismatch> auto& mismatch) {
    auto& [aspect, expected, actual, is_only_white_space] = mismatch;
    return std::tie(aspect, expected, actual, is_only_white_space);
}

auto fields_of(MaybeConst<Check> auto& check) {
    auto& [name, input, cycles, mismatches, stop, wrap_note, terms] = check;
    return std::tie(name, input, cycles, mismatches, stop, wrap_note, terms);
}

auto fields_of(MaybeConst<CycleCounts> auto& counts) {
    auto& [runs, total, worst, worst_input] = counts;
    return std::tie(runs, total, worst, worst_input);
}

auto fields_of(MaybeConst<Grade> auto& grade) {
    auto& [path, verdict, error, bytes, cycles, checks, files_read, student, file, warnings, earned,
           max_score, breaks_rule] = grade;
    return std::tie(path, verdict, error, bytes, cycles, checks, files_read, student, file,
                    warnings, earned, max_score, breaks_rule);
}

auto fields_of(MaybeConst<Request> auto& request) {
    auto& [kind, entrant, first, end, images] = request;
    return std::tie(kind, entrant, first, end, images);
}

auto fields_of(MaybeConst<CaseResults> auto& results) {
    auto& [grade, image, cycles, failures] = results;
    return std::tie(grade, image, cycles, failures);
}

auto fields_of(MaybeConst<Tally> auto& tally) {
    auto& [first_failure, total_cycles, worst_cycles, worst_input] = tally;
    return std::tie(first_failure, total_cycles, worst_cycles, worst_input);
}

template <typename Type>
concept HasFields = requires(Type& record) { fields_of(record); };

}  // namespace
}  // namespace iskra::grader

template <iskra::grader::HasFields Record>
struct nlohmann::adl_serializer<Record> {
    using Packed = iskra::grader::Packed;

    static void to_json(Packed& list, const Record& record) {
        std::apply([&](const auto&... fields) { list = Packed::array({Packed(fields)...}); },
                   iskra::grader::fields_of(record));
    }

    static void from_json(const Packed& list, Record& record) {
        std::size_t index = 0;
        std::apply([&](auto&... fields) { (list[index++].get_to(fields), ...); },
                   iskra::grader::fields_of(record));
    }
};

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    using Packed = iskra::grader::Packed;

    static void to_json(Packed& packed, const std::optional<Value>& value) {
        if (value) packed = *value;
    }

    static void from_json(const Packed& packed, std::optional<Value>& value) {
        if (!packed.is_null()) packed.get_to(value.emplace());
    }
};

// As one text, since a class has thousands.
template <>
struct nlohmann::adl_serializer<iskra::Image> {
    using Packed = iskra::grader::Packed;

    static void to_json(Packed& text, const iskra::Image& image) {
        text = iskra::to_file_contents(image);
    }

    static void from_json(const Packed& text, iskra::Image& image) {
        std::ranges::copy(text.get_ref<const std::string&>(), image.bytes.begin());
    }
};

namespace iskra::grader {

template <typename Value>
std::string pack(const Value& value) {
    std::string bytes;
    Packed::to_msgpack(Packed(value), bytes);
    return bytes;
}

template <typename Value>
Value unpack(const std::string& bytes) {
    return Packed::from_msgpack(bytes).get<Value>();
}

template std::string pack(const Request&);
template std::string pack(const CaseResults&);
template std::string pack(const std::vector<Tally>&);
template std::string pack(const Check&);

template Request unpack(const std::string&);
template CaseResults unpack(const std::string&);
template std::vector<Tally> unpack(const std::string&);
template Check unpack(const std::string&);

}  // namespace iskra::grader
