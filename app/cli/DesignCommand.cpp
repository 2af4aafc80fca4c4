#include "authoring/document/Forms.h"
#include "cli/Command.h"
#include "cli/Outputs.h"
#include "designer/Designer.h"
#include "designer/ScreenCapture.h"
#include "designer/ScreenTemplates.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/Termination.h"
#include "shell/GameChecks.h"
#include "shipping/UsedFiles.h"
#include "studio/EditorWindow.h"

#include <QGuiApplication>

#include <iostream>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 11> designFlags{{
    {"scenario", "NAME", "Shows the screen with this of the game's scenarios"},
    {"display", "NAME", "desktop, tv, handheld, phone or portrait (default: desktop)"},
    {"input", "NAME", "keyboard, gamepad or touch (default: keyboard)"},
    {"language", "CODE", "Such as de, or pseudo for stretched English (default: en)"},
    {"scale", "N", "The UI scale, 0.75 to 1.5"},
    {"high-contrast", nullptr, "As with that setting"},
    {"size", "WxH", "The window's size, or with the next four the screen's"},
    {"time", "SECONDS", "Of a scenario that changes"},
    {"frames", "N", "Draws the screen alone, and N frames more, and exits"},
    {"screenshot", "PNG", "Saves the screen alone and exits"},
    {"audit", nullptr, "Prints what the audits find and exits, with status 1 if they find anything"},
}};

/// The index among the names of the one that a flag gives, or 0 without the flag.
std::size_t choiceOf(const Arguments& arguments, const char* flag, const std::vector<std::string>& names)
{
    const std::string given =
        arguments.has(flag) ? lowerCase(arguments.path(flag).toStdString()) : names.front();
    const auto found = std::ranges::find(names, given);
    if (found == names.end())
        throw UsageError("--" + std::string(flag) + ": " + noSuch(flag, given, names));
    return found - names.begin();
}

ViewOptions viewingOf(const Arguments& arguments)
{
    std::vector<std::string> names;
    std::ranges::transform(displays, std::back_inserter(names), &Display::name);
    return {.display = choiceOf(arguments, "display", names),
            .input =
                static_cast<Device>(choiceOf(arguments, "input", {inputDevices.begin(), inputDevices.end()})),
            .language =
                arguments.has("language") ? arguments.path("language").toLower() : ViewOptions().language,
            .uiScale = arguments.numbers("scale", {{0.75, 1.5}}).value_or(std::vector{1.0}).front(),
            .highContrast = arguments.has("high-contrast")};
}

void drawAlone(const ScreenCapture::Plan& plan, const Arguments& arguments)
{
    const ScreenCapture still(plan);
    for (const Diagnostic& warning : still.warnings)
        std::cerr << warning.text() << '\n';
    if (arguments.has("screenshot"))
        saveScreenshot(still.picture, arguments.path("screenshot"));
    if (arguments.has("audit") && !still.findings.empty())
        throw FaultList(joined(still.findings, "\n"));
}

void design(const Arguments& arguments, Process& process)
{
    constexpr int maxFrames = 10'000'000;
    const bool interactive = std::ranges::none_of(std::array{"time", "frames", "screenshot", "audit"},
                                                  [&](const char* flag) { return arguments.has(flag); });
    const std::optional size = sizeOf(arguments);
    ScreenCapture::Plan plan{
        .game = {},
        .screen = arguments.operand(1).isEmpty() ? "Hud" : arguments.operand(1).toStdString(),
        .scenario = arguments.path("scenario").toStdString(),
        .viewOptions = viewingOf(arguments),
        .seconds =
            arguments.numbers("time", {{0, Scenario::longestSeconds}}).value_or(std::vector{0.0}).front(),
        .frames = arguments.integer("frames", 0, maxFrames).value_or(0)};
    std::filesystem::path file;
    // A wrong name is reported whether or not there is a display.
    {
        const QCoreApplication application(process.argc, process.argv);
        Game names;
        names.folder = plan.game =
            std::filesystem::weakly_canonical(std::filesystem::absolute(locateGame(arguments.operand())));
        file = fileOfScreen(plan.screen, names);
        const std::string path = relativeText(std::filesystem::path(file).replace_extension(), plan.game);
        plan.screen = screensShowing(path.substr(path.find('/') + 1), names).front();
        Mocks().choose(plan.scenario, names);
        if (arguments.has("screenshot"))
            checkOutputs({"screenshot"}, arguments, process, filesUsedBy(plan.game));
    }

    const auto application = openDisplay(process.argc, process.argv, interactive);
    if (!interactive) {
        plan.viewOptions.size = size;
        return drawAlone(plan, arguments);
    }
    catchTermination();
    EditorWindow editor({plan.game, file, std::nullopt, size});
    editor.designer().settings.viewOptions = plan.viewOptions;
    editor.designer().chooseScenario(plan.scenario);
    QGuiApplication::exec();
}

} // namespace

Command designCommand()
{
    return {"design", "GAME [SCREEN]", "Opens a screen in the designer, or draws it alone", designFlags,
            design};
}

} // namespace lapidary
