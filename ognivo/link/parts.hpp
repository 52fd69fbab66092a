// Adds up a program's bytes by what they belong to.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ognivo/link/room.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

class PartCounter {
public:
    /// Counts all of the generated code and data, which were made from `program`.
    void add_compiled(const target::Assembly& assembly, const ir::Program& program);

    /// Counts a statement of an assembly file or of the runtime library.
    void add_assembled(const iskra::Placement& placement);

    /// The parts, in the order in which they first came. They add up to `size`.
    [[nodiscard]] std::vector<Part> finish(int size);

private:
    void add(const Part& part);

    std::vector<Part> parts_;
    std::map<std::pair<Part::Kind, std::string>, std::size_t> indexes_;
    int total_ = 0;
};

}  // namespace ognivo::link
