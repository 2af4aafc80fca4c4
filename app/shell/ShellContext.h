#pragma once

#include "devtools/Tools.h"
#include "facets/FacetHub.h"
#include "input/InputRouter.h"
#include "shell/Presenter.h"
#include "shell/ScreenRoute.h"
#include "shell/ShellOptions.h"
#include "shell/ShellWindow.h"
#include "theme/Theme.h"

namespace lapidary {

/// What the parts of the shell share: the window, and all that feeds its screens.
struct ShellContext {
    using ActionSink = std::function<void(const Action&)>;
    using BindSink = decltype(InputRouter::Callbacks::bind);

    ShellContext(ShellOptions given, const ActionSink& send, const ShellDriver::CommandSink& post,
                 BindSink bind);

    /// Shows a warning in the terminal and the tools' console, and to the player, who sees paths from
    /// `folder`.
    void show(const std::string& text, const std::filesystem::path& folder = {});
    /// Passes a fault of a playtest to the editor.
    void report(const Diagnostic& fault) const;
    /// Does both.
    void warn(const std::string& text, const std::filesystem::path& folder = {});

    // In order of dependence, so that each is destroyed before what it uses.
    ShellOptions options;
    WorkerPool workers;
    ThemeSource theme;
    FacetHub hub;
    ShellDriver driver;
    Presenter presenter{driver};
    /// Never empty.
    PlayerBindings bindings = PlayerBindings(1);
    /// The game as the route knows it, with the screens that it has now.
    std::shared_ptr<const Game> routed;
    ScreenRoute route;
    Tools tools;
    ShellWindow window;
    InputRouter input;
};

} // namespace lapidary
