// A front end that has only JSON, files in memory, no threads and a clock of its own making.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "common/debug_file.hpp"
#include "tests/support/catch.hpp"
#include "workbench/json.hpp"

namespace iskra::test {

using Json = nlohmann::json;

[[nodiscard]] inline bool is_blank(const Json& text) {
    return text.get<std::string>().empty();
}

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

    /// Stores the program as "a.bin" and "a.dbg", and opens that.
    void open_image(const Program& program) {
        files.put("a.bin", to_file_contents(program.image));
        files.put("a.dbg", to_debug_file(program));
        send("open_image", {{"path", "a.bin"}});
    }

    /// A level such as "O1", or "interpreter".
    void run_on(const std::string& engine) {
        if (engine == "interpreter") return send("step_as_written");
        send("set_options", {{"options", {{"level", engine}}}});
    }

    void toggle_breakpoint(int line, const std::string& file = "a.py") {
        send("toggle_breakpoint", {{"file", file}, {"line", line}});
    }

    void go(const std::string& motion) { send("go", {{"motion", motion}}); }

    [[nodiscard]] Json view(const std::string& name, Json request = Json::object()) const {
        request["view"] = name;
        return Json::parse(view_json(session, request.dump())).at("view");
    }

    [[nodiscard]] std::string state() const { return view("run")["state"]; }

    [[nodiscard]] int line() const { return view("run")["line"]["line"]; }
    [[nodiscard]] std::string notice() const { return view("run")["notice"]; }
    [[nodiscard]] std::string banner() const { return view("banner")["text"]; }

    /// Its row; null if it has none.
    [[nodiscard]] Json variable(const std::string& name) const {
        return row_with("name", name, view("variables")["rows"]);
    }

    [[nodiscard]] Json margin(int line, const std::string& file = "a.py") const {
        return row_with("line", line, view("margin", {{"file", file}})["lines"]);
    }

    [[nodiscard]] static Json row_with(const char* key, const Json& value, const Json& rows) {
        for (const Json& row : rows) {
            if (row[key] == value) return row;
        }
        return nullptr;
    }

    /// The rows that were printed, without the echo of input.
    [[nodiscard]] Json output(int columns = 80) const {
        const Json shown = view("output", {{"columns", columns}});
        Json rows = Json::array();
        for (const Json& row : shown["rows"]) {
            if (!is_blank(row["printed"]) || is_blank(row["read"])) rows.push_back(row["printed"]);
        }
        return rows;
    }

    MemoryFiles files;
    workbench::Session session;
};

}  // namespace iskra::test
