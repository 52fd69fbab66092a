#include "ognivo/target/labels.hpp"

#include <cctype>

#include "common/memory_map.hpp"

namespace ognivo::target {

Labels::Labels(const ir::Program& program) : functions_(program.functions.size()) {
    for (const iskra::NamedAddress& address : iskra::kNamedAddresses) {
        uses_.emplace(address.name, 1);
    }
    // Assembly routines choose first, so that they keep their names unless those mean something
    // else to compiled code. Every routine of the runtime library starts with two underscores.
    for (const bool assembly : {true, false}) {
        for (std::size_t i = ir::kMain + 1; i < functions_.size(); ++i) {
            const ir::Function& function = program.functions[i];
            if (function.is_assembly != assembly) continue;
            const bool keeps_name = assembly && !function.name.starts_with("__");
            functions_[i] = fresh(keeps_name ? function.name : "f_" + function.name);
        }
    }
    for (const ir::List& list : program.lists) {
        lists_.push_back(list.is_screen ? "SCREEN" : fresh("v_" + list.name));
    }
    for (const ir::Variable& variable : program.variables) {
        std::string stem = variable.is_temporary ? "t_" : "v_";
        if (variable.function != ir::kMain) {
            stem.append(program.functions[variable.function].name).append("_");
        }
        variables_.push_back(fresh(stem + variable.name));
    }
}

std::string Labels::fresh(std::string_view stem) {
    std::string plain;
    for (const char c : stem) {
        plain += std::isalnum(static_cast<unsigned char>(c)) != 0 ? c : '_';
    }
    std::string label = plain;
    while (!uses_.emplace(label, 1).second) label = plain + "_" + std::to_string(++uses_[plain]);
    return label;
}

}  // namespace ognivo::target
