#include "shell/ShellContext.h"
#include "platform/GameLocation.h"

#include <iostream>

namespace lapidary {

ShellContext::ShellContext(ShellOptions given, const ActionSink& send, const ShellDriver::CommandSink& post,
                           BindSink bind)
    : options(std::move(given)),
      // One processor is left to the GUI and the simulation.
      workers(std::max(1, WorkerPool::defaultThreads() - 1)), driver(send, post),
      window(hub, theme, options.windowSize.value_or(QSize(1280, 720))),
      input(window.window(), window.stage(), bindings,
            {send, post, std::move(bind), [this](const QString& screen) { return route.isOnTop(screen); },
             [this](QPointF point) { return !tools.isOpen() || window.stage().contains(point); }})
{
    hub.setDriver(&driver);
    window.onScreenError = options.onFault;
}

void ShellContext::report(const Diagnostic& fault) const
{
    if (options.onFault)
        options.onFault(fault);
}

void ShellContext::warn(const std::string& text, const std::filesystem::path& folder)
{
    report(Diagnostic{.message = text}.asWarning());
    show(text, folder);
}

void ShellContext::show(const std::string& text, const std::filesystem::path& folder)
{
    std::cerr << text << '\n';
    tools.tell(text, true);
    presenter.toast(QString::fromStdString(text).remove(fromPath(folder / "")), true);
}

} // namespace lapidary
