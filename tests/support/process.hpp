// Running the built commands as a user would.
#pragma once

#include <string>

#include "tests/support/files.hpp"

namespace iskra::test {

struct Finished {
    int status = 0;  // 128 and up after a signal.
    std::string out;
    std::string err;
};

/// Runs a shell command in `folder`, with the built commands first on PATH and no standard input.
[[nodiscard]] Finished shell(const ScratchFolder& folder, const std::string& command);

/// `word` as one word of a shell command.
[[nodiscard]] std::string shell_word(const std::string& word);

}  // namespace iskra::test
