#include "emulator/debug/write_query.hpp"

#include "emulator/debug/value.hpp"

namespace iskra {

bool WriteQuery::is_written_next(const Machine& machine) const {
    const std::optional<Write> write = next_write(machine);
    if (!write || write->target != place) return false;
    if (!pixel || !write->source) return true;
    return ((value_at(*write->source, machine) ^ value_at(place, machine)) & *pixel) != 0;
}

std::optional<std::uint64_t> WriteQuery::latest_edit(const std::vector<Edit>& edits,
                                                     std::uint64_t cycle) const {
    std::optional<std::uint64_t> latest;
    for (const Edit& edit : edits) {
        const bool concerns =
            edit.place == place && (edit.changed_bits & pixel.value_or(0xFF)) != 0;
        if (concerns && edit.cycle <= cycle) latest = edit.cycle;
    }
    return latest;
}

std::optional<WriteQuery> WriteQuery::before_move(const Machine& machine) const {
    if (homes == nullptr) return std::nullopt;
    const Instruction instruction = *next_instruction(machine);
    const std::optional<Place> source = write_of(instruction, machine.cpu)->source;
    if (!source) return std::nullopt;

    const bool is_restored = instruction.op == Op::Pop;
    const bool is_saved = instruction.op == Op::Push && is_saved_copy;
    if (!is_restored && !is_saved && place_of(*homes, 0, machine) != source) return std::nullopt;
    return WriteQuery{subject, *source, std::nullopt, homes, is_restored};
}

Message WriteQuery::answer(Writer writer) const {
    if (writer == Writer::NextInstruction) {
        return pixel ? say("the next instruction writes this pixel")
                     : say("the next instruction writes {name}", subject);
    }
    if (writer == Writer::User) {
        return pixel ? say("you edited this pixel here") : say("you edited {name} here", subject);
    }
    return pixel ? say("nothing has written this pixel since the start")
                 : say("nothing has written {name} since the start", subject);
}

}  // namespace iskra
