// The core as the page's worker sees it: a session, with the files and the queue of work that a
// host must give it.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include "common/file_system.hpp"
#include "wasm/project.hpp"
#include "workbench/session.hpp"

namespace iskra::wasm {

class Bench {
public:
    Bench();

    /// Takes `{"service", "language", ...}`, and answers as `view_json` does. The services "start"
    /// and "change" hand over the files; the others are in services.cpp.
    [[nodiscard]] std::string answer(std::string_view request);

    /// Does the oldest job that the session has started. False if there is none.
    bool work();

    [[nodiscard]] workbench::Session& session() { return *session_; }

private:
    [[nodiscard]] std::optional<Failure> start(const Project& project);
    [[nodiscard]] std::optional<Failure> change(const Sources& files);
    void renew_session(const workbench::Setup& setup);

    MemoryFiles files_;
    std::deque<workbench::Work> jobs_;
    std::minstd_rand seeds_;
    std::unique_ptr<workbench::Session> session_;
};

}  // namespace iskra::wasm
