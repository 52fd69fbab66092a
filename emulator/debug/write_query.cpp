#include "emulator/debug/write_query.hpp"

namespace iskra {
namespace {

// `OR R0, R0` is how a program sets the flags by a value.
bool only_tests(const Instruction& instruction) {
    return (instruction.op == Op::Or || instruction.op == Op::And) &&
           instruction.a == instruction.b;
}

}  // namespace

Message name_writer(Writer writer, const std::string& name) {
    switch (writer) {
        case Writer::NextInstruction: return say("the next instruction writes {name}", name);
        case Writer::User: return say("you edited {name} here", name);
        default: return say("nothing has written {name} since the start", name);
    }
}

Message name_pixel_writer(Writer writer) {
    switch (writer) {
        case Writer::NextInstruction: return say("the next instruction writes this pixel");
        case Writer::User: return say("you edited this pixel here");
        default: return say("nothing has written this pixel since the start");
    }
}

bool WriteQuery::is_written_next(const Moment& now) const {
    const Machine& machine = *now.machine();
    const std::optional<Write> write = next_write(machine);
    if (!write || write->target != place) return false;
    if (only_tests(*next_instruction(machine))) return false;
    if (depth && place.kind == Place::Kind::Memory && now.depth() > *depth) return false;
    if (!pixel || !write->source) return true;
    return ((value_at(*write->source, machine) ^ value_at(place, machine)) & *pixel) != 0;
}

std::optional<std::uint64_t> WriteQuery::latest_edit(const std::vector<Edit>& edits) const {
    std::optional<std::uint64_t> latest;
    for (const Edit& edit : edits) {
        const bool is_deeper = depth && place.kind == Place::Kind::Memory && edit.owner > *depth;
        const bool changes_it = (edit.changed_bits & pixel.value_or(0xFF)) != 0;
        if (edit.place == place && changes_it && !is_deeper) latest = edit.cycle;
    }
    return latest;
}

std::optional<WriteQuery> WriteQuery::before_move(const Moment& now) const {
    if (homes == nullptr) return std::nullopt;
    const Instruction instruction = *next_instruction(*now.machine());
    const std::optional<Place> source = write_of(instruction, now.machine()->cpu)->source;
    if (!source) return std::nullopt;

    const bool is_restored = instruction.op == Op::Pop;
    const bool is_saved = instruction.op == Op::Push && is_saved_copy;
    const bool is_moved = now.storage(now.depth()).place_of(*homes, 0) == source;
    if (!is_restored && !is_saved && !is_moved) return std::nullopt;
    return WriteQuery{subject, *source,     std::nullopt,
                      homes,   is_restored, is_restored ? std::nullopt : depth};
}

}  // namespace iskra
