// A front end that has only JSON, files in memory, no threads and a clock of its own making.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "workbench/json.hpp"

namespace iskra::test {

using Json = nlohmann::json;

class Client {
public:
    /// By default at -O0, so that every line and variable is there.
    explicit Client(const workbench::Setup& setup = {.options = {.level = ognivo::Level::O0},
                                                     .is_level_given = true})
        : session({.files = &files}, setup) {}

    /// The refusal, or empty. Then the machine runs for as long as it has anything to do.
    std::string try_to(const std::string& command, Json request = Json::object()) {
        request["command"] = command;
        const Json response = Json::parse(execute_json(session, request.dump()));
        for (int slice = 0; slice < 100 && session.next_work(); ++slice) {
            session.tick(*session.next_work());
        }
        return response.value("error", "");
    }

    void send(const std::string& command, const Json& request = Json::object()) {
        REQUIRE(try_to(command, request).empty());
    }

    void open(const std::string& name, const std::string& text) {
        send("open", {{"sources", {{{"name", name}, {"text", text}}}}});
    }

    void go(const std::string& motion) { send("go", {{"motion", motion}}); }

    [[nodiscard]] Json view(const std::string& name, Json request = Json::object()) const {
        request["view"] = name;
        return Json::parse(view_json(session, request.dump())).at("view");
    }

    [[nodiscard]] std::string state() const { return view("run")["state"]; }

    /// The rows that were printed, without the echo of input.
    [[nodiscard]] Json output(int columns = 80) const {
        const Json shown = view("output", {{"columns", columns}});
        Json rows = Json::array();
        for (const Json& row : shown["rows"]) {
            if (row["printed"] != "" || row["read"] == "") rows.push_back(row["printed"]);
        }
        return rows;
    }

    MemoryFiles files;
    workbench::Session session;
};

}  // namespace iskra::test
