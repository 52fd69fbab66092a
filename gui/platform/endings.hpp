// The ways in which the system ends the program without asking the user.
#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace iskra::gui {

/// While one exists, the window gets to keep its text first. Signals and `exit` belong to the whole
/// process, so there can be only one at a time.
class Endings {
public:
    /// `last_words` runs if a library calls `exit`, as Xlib does when it loses the display.
    explicit Endings(std::function<void()> last_words);
    Endings(const Endings&) = delete;
    Endings& operator=(const Endings&) = delete;
    ~Endings();

    /// Whether SIGTERM, SIGHUP or SIGINT has come.
    [[nodiscard]] bool has_signal() const;

    /// Lets that signal, if there is one, end the process, so that its parent learns why it ended.
    void obey_signal() const;

private:
    std::function<void()> last_words_;
    std::vector<std::pair<int, void (*)(int)>> former_handlers_;
};

}  // namespace iskra::gui
