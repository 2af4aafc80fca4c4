#include "authoring/document/DocumentKinds.h"
#include "authoring/renaming/References.h"
#include "cli/Command.h"
#include "cli/Outputs.h"
#include "core/Files.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/Termination.h"
#include "shell/GameShell.h"
#include "shipping/UsedFiles.h"
#include "studio/EditorWindow.h"

#include <QGuiApplication>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr std::array<Arguments::Flag, 4> editFlags{{
    {"size", "WxH", "The window's size (default: as it was left, or 1280x720)"},
    {"quality", "NAME", "low, medium or high (default: as in the settings)"},
    {"frames", "N", "Waits for the view to load, draws N frames without vsync, and exits"},
    {"screenshot", "PNG", "Saves the last frame and exits"},
}};

/// Finds a document from a path, a path in the game, or the name of a level, a structure or a prefab.
fs::path findDocument(const fs::path& game, const std::string& name)
{
    std::error_code ignored;
    fs::path file = fileInGame(game, name);
    if (!fs::is_regular_file(file, ignored))
        file = fs::weakly_canonical(fs::absolute(pathFromText(name)), ignored);
    std::vector<std::string> names;
    for (const fs::path& other :
         fs::is_regular_file(file, ignored) ? std::vector<fs::path>() : filesOfGame(game)) {
        const auto [subject, called] = thingOfFile(other, game);
        if (subject.empty() || !kindOfFile(other, game))
            continue;
        names.push_back(called);
        file = sameName(called, name) && !liesInside(file, game / "levels") ? other : file;
    }
    if (!fs::is_regular_file(file, ignored))
        throw Error(noSuch("file or level", name, names));
    if (!liesInside(file, game))
        throw Error(name, "is not a file of the game; `lapidary import` brings it in");
    if (!kindOfFile(file, game))
        throw Error(name, "is not a kind of file that the editor opens");
    return file;
}

void runEdit(const Arguments& arguments, Process& process)
{
    constexpr int maxFrames = 10'000'000;
    const QString screenshot = arguments.path("screenshot");
    int frames = arguments.integer("frames", 0, maxFrames).value_or(1);
    EditorOptions options{.game = {},
                          .size = sizeOf(arguments),
                          .interactive = screenshot.isEmpty() && !arguments.has("frames"),
                          .quality = qualityOf(arguments)};
    {
        const QCoreApplication application(process.argc, process.argv);
        options.game = fs::weakly_canonical(fs::absolute(locateGame(arguments.operand())));
        if (!arguments.operand(1).isEmpty())
            options.file = findDocument(options.game, arguments.operand(1).toStdString());
        if (!screenshot.isEmpty())
            checkOutputs({"screenshot"}, arguments, process, filesUsedBy(options.game));
    }

    const auto application = openDisplay(process.argc, process.argv, options.interactive);
    catchTermination();
    EditorWindow editor(options);
    bool loaded = false;
    const auto count = [&] {
        loaded = loaded || editor.isLoaded();
        if (loaded && --frames < 0)
            QGuiApplication::exit();
        editor.window().update();
    };
    if (!options.interactive)
        QObject::connect(&editor.window(), &QQuickWindow::frameSwapped, &editor, count, Qt::QueuedConnection);
    QGuiApplication::exec();
    if (!options.interactive && !editor.bench().editor())
        throw Error(editor.bench().state().questionText.toStdString());
    if (!screenshot.isEmpty())
        saveScreenshot(editor.window().grabWindow(), screenshot);
}

} // namespace

void runEditor(const EditRequest& request)
{
    EditorOptions options{fs::weakly_canonical(fs::absolute(request.game))};
    if (!request.level.empty())
        options.file = findDocument(options.game, request.level);
    if (request.camera)
        options.pose = {request.camera->eye, request.camera->yaw, request.camera->pitch};
    const EditorWindow editor(options);
    QGuiApplication::exec();
}

Command editCommand()
{
    return {"edit", "GAME [FILE]", "Opens a game in the editor, and in it a file or a level", editFlags,
            runEdit};
}

} // namespace lapidary
