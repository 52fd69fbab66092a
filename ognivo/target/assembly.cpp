#include "ognivo/target/assembly.hpp"

namespace ognivo::target {

int size_of(const Line& line) {
    if (line.kind == Line::Kind::Instruction) return iskra::size_of(line.op);
    return static_cast<int>(line.data.size());
}

int size_of(const Assembly& assembly) {
    int size = 0;
    for (const Line& line : assembly.lines) size += size_of(line);
    return size;
}

}  // namespace ognivo::target
