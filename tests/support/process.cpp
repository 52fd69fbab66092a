#include "tests/support/process.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

namespace iskra::test {

Finished shell(const ScratchFolder& folder, const std::string& command) {
    const ScratchFolder streams;
    const std::string script =
        fmt::format("cd {} && PATH={}:$PATH && ({}\n) </dev/null >{} 2>{}",
                    shell_word(folder.path()), shell_word(ISKRA_BINARY_DIR), command,
                    shell_word(streams.path("out")), shell_word(streams.path("err")));
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            contents_of(streams.path("out")), contents_of(streams.path("err"))};
}

std::string shell_word(const std::string& word) {
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

}  // namespace iskra::test
