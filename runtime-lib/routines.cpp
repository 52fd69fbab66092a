#include "runtime-lib/routines.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

namespace iskra::runtime {
namespace {

struct EmbeddedFile {
    std::string_view routine;
    std::string_view text;
};

constexpr EmbeddedFile kFiles[] = {
#include "embedded_routines.inc"
};
static_assert(std::size(kFiles) == kRoutines.size(), "every .asm file needs a row in kRoutines");

}  // namespace

std::string_view source_of(const Routine& routine) {
    const EmbeddedFile* file = std::ranges::find(kFiles, routine.name, &EmbeddedFile::routine);
    assert(file != std::end(kFiles));
    return file->text;
}

}  // namespace iskra::runtime
