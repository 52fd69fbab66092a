// The bytes are MessagePack, which unlike JSON can hold output that is not UTF-8. A record is the
// list of its fields, since names would take longer to pack than a short case takes to run.
#include "grader/packing.hpp"

#include <concepts>
#include <tuple>

#include <nlohmann/json.hpp>

#include "grader/messages.hpp"
#include "grader/submission.hpp"

namespace iskra::grader {
namespace {

using Packed = nlohmann::ordered_json;

template <typename Type, typename Record>
concept MaybeConst = std::same_as<const Type, const Record>;

// These bind every field, so that a new one does not compile until it is listed.

auto fields_of(MaybeConst<Mismatch> auto& mismatch) {
    auto& [aspect, expected, actual] = mismatch;
    return std::tie(aspect, expected, actual);
}

auto fields_of(MaybeConst<Check> auto& check) {
    auto& [name, input, cycles, mismatches, stop] = check;
    return std::tie(name, input, cycles, mismatches, stop);
}

auto fields_of(MaybeConst<CycleCounts> auto& counts) {
    auto& [runs, total, worst, worst_input] = counts;
    return std::tie(runs, total, worst, worst_input);
}

auto fields_of(MaybeConst<Grade> auto& grade) {
    auto& [path, verdict, error, bytes, cycles, checks, files_read] = grade;
    return std::tie(path, verdict, error, bytes, cycles, checks, files_read);
}

auto fields_of(MaybeConst<Submission> auto& submission) {
    auto& [grade, program] = submission;
    return std::tie(grade, program);
}

auto fields_of(MaybeConst<CaseResults> auto& results) {
    auto& [grade, cycles, failures] = results;
    return std::tie(grade, cycles, failures);
}

auto fields_of(MaybeConst<Stretch> auto& stretch) {
    auto& [first, end, players] = stretch;
    return std::tie(first, end, players);
}

auto fields_of(MaybeConst<Tally> auto& tally) {
    auto& [first_failure, difference, error, total_cycles, worst_cycles, worst_input] = tally;
    return std::tie(first_failure, difference, error, total_cycles, worst_cycles, worst_input);
}

// These take only what `describe_stop` needs.

auto fields_of(MaybeConst<Placement> auto& place) {
    return std::tie(place.address, place.size, place.kind, place.origin.file, place.origin.line,
                    place.in_library, place.trap_cause);
}

auto fields_of(MaybeConst<Program> auto& program) {
    return std::tie(program.image.bytes, program.debug.sources, program.debug.placements);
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

// Only the name, since the texts of a class could take hundreds of megabytes.
template <>
struct nlohmann::adl_serializer<iskra::SourceFile> {
    using Packed = iskra::grader::Packed;

    static void to_json(Packed& name, const iskra::SourceFile& source) { name = source.name(); }
    static iskra::SourceFile from_json(const Packed& name) { return {name.get<std::string>(), ""}; }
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

template std::string pack(const CaseResults&);
template std::string pack(const Submission&);
template std::string pack(const Stretch&);
template std::string pack(const std::vector<Tally>&);

template CaseResults unpack(const std::string&);
template Submission unpack(const std::string&);
template Stretch unpack(const std::string&);
template std::vector<Tally> unpack(const std::string&);

}  // namespace iskra::grader
