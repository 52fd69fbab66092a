// Finding variables and items of a wanted type, and making new variables for a loop or unpacking.

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {
namespace {

// The way from a variable to something inside it: at each step, an index into `Type::items`.
using Path = std::vector<int>;

struct Search {
    std::function<bool(const Type&)> wanted;
    bool is_written = false;
    std::vector<Path> found{};

    // A row is never replaced, since the compiler may have no room to keep every new one.
    void look_into(const Type& type, bool is_writable, Path& path) {
        if (wanted(type) && (is_writable || !is_written)) found.push_back(path);
        for (int part = 0; part < std::ssize(type.items); ++part) {
            const Type& item = type.items[part];
            path.push_back(part);
            look_into(item, type.kind == Type::Kind::List && !item.has_table(), path);
            path.pop_back();
        }
    }
};

}  // namespace

std::optional<Generator::Place> Generator::place(const Wanted& wanted, int depth, bool is_written) {
    Search search{wanted, is_written};
    for (int i = 0; i < std::ssize(variables_); ++i) {
        Path path{i};
        search.look_into(variables_[i].type, variables_[i].is_writable, path);
    }
    if (search.found.empty()) return std::nullopt;

    // The latest are the likeliest to be a parameter or a loop's variable.
    const Path path = dice_.percent(30) ? search.found.back() : dice_.pick(search.found);
    const Variable& variable = variables_[path[0]];
    Place found{{variable.name, kAtom, variable.may_be_constant}, variable.type};
    for (std::size_t step = 1; step < path.size(); ++step)
        found = item_of(found, path[step], depth);
    return found;
}

Generator::Place Generator::item_of(const Place& whole, int part, int depth) {
    const Code index = whole.type.kind == Kind::Record ? decimal(part) : index_into(whole, depth);
    return {{whole.code.at(kAtom) + "[" + index.text + "]", kAtom,
             whole.type.kind != Kind::List && index.may_be_constant},
            whole.type.items[part]};
}

Code Generator::index_into(const Place& table, int depth) {
    const int length = table.type.length;
    if (dice_.percent(10)) return decimal(-dice_.between(1, length));
    if (depth <= 0) return decimal(dice_.between(0, length - 1));
    return apart(Exactness::Open, [&] {
        if (dice_.percent(uses(Feature::Traps) ? 50 : 3)) {
            // Python would count a negative index from the end.
            if (!is_all_declared() && dice_.percent(50)) return varying(number(depth - 1));
            return combine({varying(kept_exact(leaf())), "&", decimal(7)});
        }
        if (!table.type.may_be_longer || dice_.percent(60)) return below(length, depth - 1);
        const Code size{"len(" + table.code.text + ")", kAtom, true};
        return dice_.percent(50) ? combine({size, "-", decimal(1)})
                                 : combine({kept_exact(leaf()), "%", size});
    });
}

// Returns the target. Any declarations are written at once, so they come before its statement.
std::string Generator::bind(const Type& type, Binding binding, bool must_unpack) {
    if (type.kind == Kind::Record && (must_unpack || dice_.percent(80))) {
        Listing parts;
        for (const Type& item : type.items) {
            const std::string part = bind(item, binding, must_unpack);
            parts.add(part.find(',') == std::string::npos ? part : "(" + part + ")");
        }
        return parts.text;
    }
    variables_.push_back({new_name(), type, !in_clause_});
    if (binding == Binding::Declaring && type.is_declared()) {
        line(fmt::format("{}: {}", variables_.back().name, type.annotation()));
    }
    return variables_.back().name;
}

}  // namespace iskra::differential
