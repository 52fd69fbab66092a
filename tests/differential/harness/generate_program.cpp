// The generator's part for a program's outline: variables, lists, functions, statements, results.

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "tests/differential/harness/generator.hpp"

namespace iskra::differential {

Generator::Generator(std::uint32_t seed, const Shape& shape)
    : dice_(seed), core_only_(shape.core_only), size_(shape.size), budget_(shape.size) {
    const int count = static_cast<int>(core_only_ ? Feature::Divide : Feature::Count);
    const int chance = core_only_ ? 50 : std::min(6 + shape.size * 3 / 4, 80);
    for (int feature = 0; feature < count; ++feature) {
        if (dice_.percent(chance)) features_.insert(static_cast<Feature>(feature));
    }
    if (dice_.percent(chance))
        features_.erase(Feature::Traps);  // Or few long programs would finish.
    if (dice_.percent(60)) features_.insert(Feature::Loops);
    if (dice_.percent(50)) features_.erase(Feature::Assembly);  // Routines take much of the room.
    if (tries_full(25)) features_.insert(Feature::Lists);
    if (tries_full(15) || uses(Feature::Recursion)) features_.insert(Feature::Functions);
}

Sample Generator::program() && {
    for (int count = dice_.between(1, 2 + size_ / 20); count > 0; --count) define_variable();
    if (uses(Feature::Lists)) {
        for (int count = dice_.between(1, 1 + size_ / 20); count > 0; --count) define_list();
    }
    if (uses(Feature::Screen)) lists_.push_back({"screen", kScreenSize});
    if (uses(Feature::Assembly)) {
        for (int count = dice_.between(1, 2); count > 0; --count) define_routine();
    }
    if (uses(Feature::Functions)) define_functions();

    const bool is_game = tries(Feature::Devices, 25);
    if (is_game) {
        line("while True:");
        ++indent_;
        rounds_ = 5;
    }
    if (!functions_.empty()) {
        const std::string first_call = call(true, 1);
        line(first_call.empty() ? call(false, 1) : "print(" + first_call + ")");
    }
    do {
        statement();
    } while (budget_ > 0);
    show_results();
    if (is_game) line("frame(1)");

    Sample sample{.source = source_, .assembly = assembly_, .twin = twins_.empty() ? "" : source_};
    for (const auto& [declaration, definition] : twins_) {
        sample.twin.replace(sample.twin.find(declaration), declaration.size(), definition);
    }
    return sample;
}

// Some names are those that assembly, or the compiler itself, might want.
std::string Generator::new_name() {
    std::string name(1, static_cast<char>('a' + names_.size() % 26));
    if (dice_.percent(6)) {
        name = dice_.pick(
            {"R0", "OUT", "ADD", "L1", "SCREEN", "v_a", "tmp1", "__mul", "sum", "A", "_"});
    }
    if (names_.contains(name)) name += "_" + std::to_string(names_.size());
    names_.insert(name);
    return name;
}

void Generator::line(const std::string& text) {
    source_.append(static_cast<std::size_t>(indent_) * 4, ' ');
    source_ += text;
    source_ += '\n';
}

void Generator::define_variable() {
    const Code initial = dice_.percent(variables_.empty() ? 75 : 35) ? Code{"read()"} : value(1);
    variables_.push_back({.name = new_name(), .may_be_constant = initial.may_be_constant});
    line(variables_.back().name + " = " + initial.text);
}

void Generator::define_list() {
    List list{.name = new_name(), .length = dice_.pick({1, 2, 3, 4, 4, 5, 8})};
    const auto initial = [&] {
        return dice_.percent(85) ? literal(dice_.byte()).text : value(0).text;
    };
    if (dice_.percent(60)) {
        std::string items = initial();
        for (int i = 1; i < list.length; ++i) items += ", " + initial();
        line(list.name + " = [" + items + "]");
    } else {
        std::string length = std::to_string(list.length);
        if (dice_.percent(40)) {
            variables_.push_back(
                {.name = new_name(), .is_writable = false, .may_be_constant = true});
            line(variables_.back().name + " = " + length);
            length = variables_.back().name;
        }
        line(join({list.name, " = [", initial(), "] * ", length}));
    }
    lists_.push_back(list);
}

// The recursive functions come last, and may all call each other.
void Generator::define_functions() {
    const int recursive = !uses(Feature::Recursion) ? 0 : dice_.percent(30) ? 2 : 1;
    const int plain =
        dice_.between(recursive == 0 ? 1 : 0, recursive == 0 ? 2 + size_ / 40 : size_ / 15);
    for (int i = 0; i < plain + recursive; ++i) {
        functions_.push_back(
            {.name = new_name(),
             .parameters = i < plain ? dice_.pick({0, 1, 1, 2, 2, 3, 5}) : dice_.between(1, 3),
             .returns_value = dice_.percent(70),
             .is_recursive = i >= plain});
    }

    const int share = budget_ * 2 / 3 / (plain + recursive);
    int kept = budget_;
    for (Function& function : std::span(functions_).last(plain + recursive)) {
        budget_ = share;
        write_function(function);
        kept -= share - budget_ + 2;
    }
    budget_ = kept;
    for (Function& function : functions_) {
        if (function.is_recursive) function.rounds = kRoundsAllowed / 8;
    }
}

void Generator::write_function(Function& function) {
    std::vector<Variable> globals = variables_;
    std::string declared;
    for (std::size_t i = 0; i < globals.size(); ++i) {
        variables_[i].is_writable = globals[i].is_writable && dice_.percent(45);
        if (variables_[i].is_writable)
            declared += (declared.empty() ? "global " : ", ") + globals[i].name;
    }

    // The first parameter may hide a global.
    const bool is_annotated = dice_.percent(10);
    std::string parameters;
    std::string first;
    for (int i = 0; i < function.parameters; ++i) {
        const bool hides = i == 0 && !variables_[0].is_writable && dice_.percent(25);
        const std::string name = hides ? variables_[0].name : new_name();
        if (hides) variables_.erase(variables_.begin());
        if (i == 0) first = name;
        variables_.push_back({.name = name, .is_writable = i > 0 || !function.is_recursive});
        parameters += join({i == 0 ? "" : ", ", name, is_annotated ? ": int" : ""});
    }
    const char* result = !is_annotated ? "" : function.returns_value ? " -> int" : " -> None";
    line(fmt::format("def {}({}){}:", function.name, parameters, result));

    ++indent_;
    function_ = &function;
    most_rounds_ = 1;
    if (dice_.percent(5)) line("'''What it does.'''");
    if (!declared.empty()) line(declared);
    if (function.is_recursive) {
        line(join({"if ", first, dice_.pick({" == 0", " < 1"}), ": return ",
                   function.returns_value ? value(0).text : ""}));
        countdown_ = first;
        recursive_calls_ = 0;
    }
    if (!function.returns_value) effect();
    while (budget_ > (function.returns_value ? 3 : 0)) statement();
    if (function.is_recursive && recursive_calls_ == 0) {
        if (const std::string again = call(true, 1); again.empty()) {
            line(call(false, 1));
        } else {
            variables_.push_back({.name = new_name()});
            line(variables_.back().name + " = " + again);
        }
        if (dice_.percent(50)) line("print(" + dice_.pick(variables_).name + ")");
    }
    if (function.returns_value) line("return " + value().text);
    if (!function.is_recursive) function.rounds = most_rounds_;
    countdown_.clear();
    function_ = nullptr;
    --indent_;
    variables_ = std::move(globals);
}

// A wrong value is found only if it is printed.
void Generator::show_results() {
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        if (i == 0 || dice_.percent(55)) line("print(" + variables_[i].name + ")");
    }
    for (const List& list : lists_) {
        if (list.name == "screen") continue;
        line(dice_.percent(40)
                 ? fmt::format("for last in {}: print(last)", list.name)
                 : fmt::format("print({}[{}])", list.name, dice_.between(0, list.length - 1)));
    }
}

RunSettings random_settings(std::uint32_t seed) {
    Dice dice(~seed);
    RunSettings settings{.seed = seed, .max_cycles = 1'000'000, .record_events = true};
    settings.max_frames = dice.between(2, 5);
    settings.input.resize(dice.percent(8) ? dice.between(1, 4) : 40);
    settings.keys.resize(dice.between(1, 5));
    for (Byte& number : settings.input) number = to_byte(dice.byte());
    for (Byte& held : settings.keys) held = to_byte(dice.between(0, 63));
    return settings;
}

Sample random_sample(std::uint32_t seed, const Shape& shape) {
    Sample sample = Generator(seed, shape).program();
    sample.name =
        fmt::format("seed {}, size {}{}", seed, shape.size, shape.core_only ? ", core" : "");
    sample.settings = random_settings(seed);
    return sample;
}

Sources Sample::sources() const {
    Sources files{SourceFile("sample.py", source)};
    if (!assembly.empty()) files.emplace_back("routines.asm", assembly);
    return files;
}

std::string describe(const Sample& sample) {
    const auto listed = [](const std::vector<Byte>& numbers) {
        std::string text;
        for (const Byte number : numbers)
            text += fmt::format("{}{}", text.empty() ? "" : ",", number);
        return text;
    };
    const RunSettings& settings = sample.settings;
    return fmt::format("# {}\n# --seed {} --max-frames {} --keys {} --input {}\n{}{}", sample.name,
                       settings.seed, settings.max_frames, listed(settings.keys),
                       listed(settings.input), sample.source,
                       sample.assembly.empty() ? "" : "; routines.asm\n" + sample.assembly);
}

}  // namespace iskra::differential
