// The parts of the window, one file each. A panel draws into the area that it is given, and what
// it must remember from frame to frame is in its own struct.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "gui/ui.hpp"

namespace iskra::gui {

/// Remembers what a panel last scrolled to, so that the user can scroll away from it.
template <typename Target>
class Follower {
public:
    bool has_moved(const Target& target) { return std::exchange(last_, target) != target; }

private:
    std::optional<Target> last_;
};

struct EditorPanel {
    Follower<std::tuple<int, int, desktop::Selection>> cursor;  // With its file and revision.
    Follower<float> height;  // Problems that appear must not cover the cursor.
    Follower<SourceLine> running_line;
    Follower<SourceLine> pointed;
    bool is_dragging = false;
};

struct StagesPanel {
    Follower<std::pair<workbench::StageTab, SourceLine>> pointed;
    Follower<std::pair<int, std::uint64_t>> pc;  // With the cycle.

    /// A stage can be long, so its view is asked for only when this changes: the build, the tab and
    /// the language.
    Follower<std::tuple<int, workbench::StageTab, Language>> shown;
    ognivo::StageText lines;
    ognivo::Graph graph;

    /// Whether the view must scroll to the pointed line, which was just chosen elsewhere.
    bool must_follow(const Ui& ui) {
        return pointed.has_moved({ui.desk.stage_tab, ui.pointed.line}) &&
               ui.pointed.from != Pointing::From::Stages;
    }
};

struct OutputPanel {
    Follower<std::pair<std::size_t, bool>> end;  // Its size, and whether input is asked for.
};

struct StackPanel {
    enum class Tab : std::uint8_t { Calls, Stack, Breakpoints };
    Tab tab = Tab::Calls;
    Follower<std::size_t> depth;
};

struct DialogPanel {
    Follower<std::pair<std::string, int>> selected;
};

struct Panels {
    EditorPanel editor;
    StagesPanel stages;
    OutputPanel output;
    StackPanel stack;
    DialogPanel dialog;
};

/// The whole window.
void draw_layout(Ui& ui, Panels& panels);

void draw_menus(Ui& ui);
void draw_toolbar(Ui& ui, Area area);
void draw_banner(Ui& ui, Area& area);  // If there is one, it takes a strip off the bottom.
void draw_timeline(Ui& ui, Area area);
void draw_status_bar(Ui& ui, Area area);
void draw_source(Ui& ui, Area area, EditorPanel& panel);
void draw_editor(Ui& ui, Area area, EditorPanel& panel);
void draw_find_bar(Ui& ui, Area& area);  // If it is open, it takes the top off `area`.
void draw_offers(Ui& ui, Area word);     // Beside the word, in the editor's font.
void draw_stages(Ui& ui, Area area, StagesPanel& panel);
void draw_disassembly(Ui& ui, StagesPanel& panel);  // These two fill the current Scroller.
void draw_graph(Ui& ui, StagesPanel& panel);
void draw_screen(Ui& ui, Area area);
void draw_registers(Ui& ui, Area area);
void draw_memory(Ui& ui, Area area);
void draw_output(Ui& ui, Area area, OutputPanel& panel);
void draw_variables(Ui& ui, Area area);
void draw_stack(Ui& ui, Area area, StackPanel& panel);
void draw_levels(Ui& ui, Area area);
void draw_dialog(Ui& ui, DialogPanel& panel);
void draw_reference(Ui& ui, Area area, desktop::ReferenceBrowser& browser, DialogPanel& panel);

}  // namespace iskra::gui
